package dev.handset.sim.screen.widgets

import dev.handset.device.Bounds
import dev.handset.device.Node
import dev.handset.device.Point
import dev.handset.sim.apps.ItemStyle
import dev.handset.sim.screen.paint.CENTRED
import dev.handset.sim.screen.paint.FAINT
import dev.handset.sim.screen.paint.HAIRLINE
import dev.handset.sim.screen.paint.IconAt
import dev.handset.sim.screen.paint.Patch
import dev.handset.sim.screen.paint.Rim
import dev.handset.sim.screen.paint.TextIn
import dev.handset.sim.screen.paint.WHITE
import dev.handset.sim.screen.paint.around
import dev.handset.sim.screen.paint.blend
import dev.handset.sim.screen.paint.disc
import dev.handset.sim.screen.paint.inkOn
import dev.handset.sim.screen.paint.inset
import dev.handset.sim.screen.view

/** A button with a shape. One that has a line of the page to itself is a layout that takes the tap, as a row is. */
internal class PillWidget(placing: Placing) : Widget(placing) {
    override val ownWidth get() = maxOf(roughWidthOf(label) + 110, 200)

    override fun heightAt(width: Int) = if (surround == Surround.Page) ROW else 140

    override fun node(bounds: Bounds): Node {
        val isAlone = surround == Surround.Page
        val shape = around(bounds.centre, bounds.width / 2 - if (isAlone) MARGIN else 18, if (isAlone) 60 else 48)
        val fill = ownColor ?: colors.bar
        val ink = when {
            surround == Surround.TopBar -> colors.onBar
            item.style == ItemStyle.Filled -> inkOn(fill)
            else -> ownColor ?: colors.accent
        }
        when {
            surround == Surround.TopBar -> Unit
            item.style == ItemStyle.Filled -> host.paint(Patch(shape, fill, shape.height / 2))
            else -> host.paint(Rim(shape, ink, shape.height / 2))
        }
        host.paint(TextIn(label, shape.inset(16), ink, size = 36, across = CENTRED, isBold = true))
        if (isAlone) return view("LinearLayout", bounds).copy(children = listOf(frame.text(label, bounds))).acting()
        return view(if (item.button == null) "TextView" else "Button", shape).copy(text = label).acting()
    }
}

/** It has no text. Without a description or an id, only a screenshot says what it is. */
internal class IconWidget(placing: Placing) : Widget(placing) {
    private val isControl = item.steps.isNotEmpty()

    override val ownWidth get() = when {
        item.floats -> 220
        isControl -> 128
        else -> 84
    }

    override fun heightAt(width: Int) = INNER_ROW

    override fun node(bounds: Bounds): Node {
        val centre = bounds.centre
        val area = around(centre, if (item.floats) 80 else minOf(ownWidth, INNER_ROW) / 2)
        if (item.floats) {
            val fill = ownColor ?: colors.bar
            val shadow = around(centre.copy(y = centre.y + 6), 83)
            host.paint(Patch(shadow, HAIRLINE, 48), Patch(area, fill, 44), IconAt(icon, centre, inkOn(fill), size = 72))
        } else {
            host.paint(IconAt(icon, centre, ownColor ?: if (surround == Surround.TopBar) colors.onBar else FAINT))
        }
        val kind = if (isControl && (item.floats || surround == Surround.TopBar)) "ImageButton" else "ImageView"
        return view(kind, area).copy(description = script.fill(item.description)).acting()
    }
}

/** A banner, a ticket or a photo. Its text is in no node. */
internal class PictureWidget(placing: Placing) : Widget(placing) {
    private val text = script.fill(item.picture.orEmpty())

    override fun heightAt(width: Int) = 200 + 70 * linesOf(text, width * 2 / 3) + if (item.icon == null) 0 else 150

    override fun node(bounds: Bounds): Node {
        val area = bounds.inset(MARGIN, 20)
        val fill = ownColor ?: colors.tint
        val sign = if (item.icon == null) 0 else 170
        host.paint(Patch(area, fill, radius = 28))
        host.cropped(area.inset(28, 0)) {
            host.paint(disc(Point(area.right - 190, area.bottom + 20), 150, blend(fill, WHITE, 14)))
            emptyList()
        }
        val signAt = if (text.isEmpty()) area.centre else Point(area.centre.x, area.top + 115)
        host.paint(
            IconAt(icon, signAt, inkOn(fill), size = 130),
            TextIn(text, area.copy(top = area.top + sign).inset(30, 20), inkOn(fill), 52, CENTRED, isBold = true),
        )
        return view("ImageView", area).copy(description = script.fill(item.description)).acting()
    }
}
