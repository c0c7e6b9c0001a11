package dev.handset.sim.screen.widgets

import dev.handset.device.Bounds
import dev.handset.device.Node
import dev.handset.device.Point
import dev.handset.device.Trait
import dev.handset.sim.apps.ItemStyle
import dev.handset.sim.screen.Behaviour
import dev.handset.sim.screen.paint.AT_END
import dev.handset.sim.screen.paint.CENTRED
import dev.handset.sim.screen.paint.FAINT
import dev.handset.sim.screen.paint.INK
import dev.handset.sim.screen.paint.IconAt
import dev.handset.sim.screen.paint.Patch
import dev.handset.sim.screen.paint.TextIn
import dev.handset.sim.screen.paint.WHITE
import dev.handset.sim.screen.paint.around
import dev.handset.sim.screen.paint.blend
import dev.handset.sim.screen.paint.disc
import dev.handset.sim.screen.paint.inset
import dev.handset.sim.screen.view

/** A text, a button or a switch as the row of a list. */
internal class ListItemWidget(placing: Placing) : Widget(placing) {
    private val trailing = script.fill(item.trailing).trim()
    private val lead = when {
        item.avatar != null -> AVATAR_ROOM
        item.icon != null -> ICON_ROOM
        else -> 0
    }
    private val tail = when {
        item.switch != null -> KNOB
        trailing.isEmpty() -> 0
        else -> roughWidthOf(trailing) + MARGIN
    }

    /** A switch's label is set smaller sooner than it takes another line. */
    private fun roomIn(width: Int) = width - lead - if (item.switch == null) tail else 0

    override fun heightAt(width: Int): Int {
        val lines = linesOf(label, roomIn(width)) + linesOf(detail, roomIn(width))
        return maxOf(rowHeight + LINE * (lines - 1), if (item.avatar == null) 0 else AVATAR_ROOM)
    }

    override fun node(bounds: Bounds): Node {
        val area = bounds.copy(left = bounds.left + lead, right = bounds.right - tail)
        val labelHeight = LINE * linesOf(label, roomIn(bounds.width))
        val detailHeight = LINE * linesOf(detail, roomIn(bounds.width))
        val above = (bounds.height - labelHeight - detailHeight) / 2
        val split = bounds.top + above + labelHeight
        val inner = area.inset(MARGIN)
        paintLead(bounds)
        host.paint(
            labelIn(inner.band(above, labelHeight)),
            TextIn(detail, inner.band(above + labelHeight, detailHeight), FAINT, size = 34),
        )
        if (item.text == null || item.each != null) paintDivider(bounds, from = inner.left)
        val texts = when {
            detail.isEmpty() -> listOf(frame.text(label, area))
            else -> listOf(frame.text(label, area.copy(bottom = split)), frame.text(detail, area.copy(top = split)))
        }
        val end = bounds.copy(left = area.right)
        if (item.switch != null) return switch(bounds, texts, end)
        host.paint(TextIn(trailing, end.copy(right = end.right - MARGIN), size = 37, across = AT_END))
        val last = listOf(trailing).filter { it.isNotEmpty() }.map { frame.text(it, end) }
        return view("LinearLayout", bounds).copy(children = texts + last).acting()
    }

    private fun labelIn(area: Bounds): TextIn {
        val isBareCommand = item.button != null && item.each == null && lead + tail == 0 && detail.isEmpty()
        val plain = ownColor.takeIf { lead == 0 } ?: if (isBareCommand) colors.accent else INK
        return when (item.style) {
            ItemStyle.Heading -> TextIn(label, area, plain, size = 43, isBold = true)
            ItemStyle.Note -> TextIn(label, area, FAINT, size = 34)
            else -> TextIn(label, area, plain)
        }
    }

    private fun paintLead(bounds: Bounds) {
        val centre = Point(bounds.left + MARGIN + (lead - 36) / 2, bounds.centre.y)
        when {
            item.avatar != null -> paintAvatar(centre, radius = 54)
            item.icon != null -> host.paint(IconAt(icon, centre, ownColor ?: colors.accent))
        }
    }

    /** The row takes the tap, and the switch in it only shows the state. */
    private fun switch(bounds: Bounds, texts: List<Node>, end: Bounds): Node {
        val isOn = value == "true"
        host.paint(
            Patch(around(end.centre, 58, 32), if (isOn) colors.accent else blend(FAINT, WHITE, 45), radius = 32),
            disc(end.centre.run { copy(x = x + if (isOn) 26 else -26) }, 24, WHITE),
        )
        val knob = frame.add(view("Switch", end, Trait.Checkable, Trait.Checked.takeIf { isOn }))
        val row = view("LinearLayout", bounds, Trait.Clickable).named().copy(children = texts + knob)
        return frame.add(row, Behaviour(tap = { change("${!isOn}") }))
    }

    private companion object {
        const val AVATAR_ROOM = 144
        const val ICON_ROOM = 104
        const val KNOB = 200
    }
}

/** A message of a chat, at the right if it is the user's own. Its detail stands above it. */
internal class BubbleWidget(placing: Placing) : Widget(placing) {
    private val above = if (detail.isEmpty()) 0 else 48

    private fun textWidthIn(width: Int) = minOf(roughWidthOf(label) + 30, width * 62 / 100)

    override fun heightAt(width: Int) = above + 84 + LINE * maxOf(1, linesOf(label, textWidthIn(width)))

    override fun node(bounds: Bounds): Node {
        val isOwn = item.own != null && script.holds(item.own, unless = null)
        val edge = if (item.avatar == null) MARGIN else 156
        val width = textWidthIn(bounds.width) + 48
        val left = if (isOwn) bounds.right - edge - width else bounds.left + edge
        val bubble = Bounds(left, bounds.top + above + 18, left + width, bounds.bottom - 18)
        val heading = bounds.inset(edge).band(10, above)
        val face = Point(if (isOwn) bounds.right - 82 else bounds.left + 82, bounds.top + 70)
        if (item.avatar != null) paintAvatar(face, radius = 50)
        host.paint(
            TextIn(detail, heading, FAINT, size = 30, across = if (isOwn) AT_END else 0),
            Patch(bubble, if (isOwn) blend(colors.bar, WHITE, 62) else WHITE, radius = 28),
            TextIn(label, bubble.inset(26, 10)),
        )
        val name = listOf(detail).filter { it.isNotEmpty() }.map { frame.text(it, heading) }
        val said = view("TextView", bubble).copy(text = label).acting()
        return frame.add(view("RelativeLayout", bounds).copy(children = name + said))
    }
}

/** An icon over its label, as in a launcher. */
internal class TileWidget(placing: Placing) : Widget(placing) {
    override fun heightAt(width: Int) = 290

    override fun node(bounds: Bounds): Node {
        val below = bounds.band(200, 84)
        paintAvatar(Point(bounds.centre.x, bounds.top + 118), radius = 76)
        host.paint(TextIn(label, below.inset(8), size = 33, across = CENTRED))
        return view("LinearLayout", bounds).copy(children = listOf(frame.text(label, below))).acting()
    }
}
