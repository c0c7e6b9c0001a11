package dev.handset.sim.screen.widgets

import dev.handset.device.Bounds
import dev.handset.device.Node
import dev.handset.device.Point
import dev.handset.device.Trait
import dev.handset.sim.screen.Behaviour
import dev.handset.sim.screen.paint.CENTRED
import dev.handset.sim.screen.paint.FAINT
import dev.handset.sim.screen.paint.HAIRLINE
import dev.handset.sim.screen.paint.Patch
import dev.handset.sim.screen.paint.TextIn
import dev.handset.sim.screen.paint.WHITE
import dev.handset.sim.screen.paint.around
import dev.handset.sim.screen.paint.inset
import dev.handset.sim.screen.view

/** Items side by side. Those with no width of their own share what is left. */
internal class RowWidget(placing: Placing) : Widget(placing) {
    override val inner = host.widgetsOf(item.row.orEmpty(), script, Surround.Group)

    /** A text brings its own margin. */
    private fun marginAt(end: Widget?) = if (end?.ownWidth == null) 0 else 22
    private val before = marginAt(inner.firstOrNull())
    private val after = marginAt(inner.lastOrNull())

    private fun widthsIn(whole: Int): List<Int> {
        val width = whole - before - after
        val given = inner.map { widget -> widget.item.width?.let { it * width / 100 } ?: widget.ownWidth }
        val left = width - given.sumOf { it ?: 0 }
        val sharers = given.count { it == null }
        val wanted = given.map { it ?: maxOf(NARROWEST, left / sharers) }
        val sum = wanted.sum()
        return if (sum > width || sharers == 0) wanted.map { it * width / sum } else wanted
    }

    override fun heightAt(width: Int): Int {
        val tallest = inner.zip(widthsIn(width)) { widget, own -> widget.heightAt(own) }.maxOrNull() ?: return 0
        return tallest + if (surround == Surround.Page) 28 else 0
    }

    override fun node(bounds: Bounds): Node {
        val lefts = widthsIn(bounds.width).runningFold(bounds.left + before, Int::plus)
        val children = inner.mapIndexed { index, widget ->
            val height = widget.heightAt(lefts[index + 1] - lefts[index])
            widget.node(
                bounds.copy(left = lefts[index], right = lefts[index + 1]).band((bounds.height - height) / 2, height),
            )
        }
        if (item.each != null) paintDivider(bounds)
        return view("LinearLayout", bounds).copy(children = children).acting()
    }

    private companion object {
        const val NARROWEST = 120
    }
}

internal class CardWidget(placing: Placing) : Widget(placing) {
    override val inner = host.widgetsOf(item.card.orEmpty(), script, Surround.Group)

    override fun heightAt(width: Int) = WidgetStack(inner, width - 2 * SIDE).length + 4 * GAP

    override fun node(bounds: Bounds): Node {
        val card = bounds.inset(SIDE, GAP)
        host.paint(Patch(card.band(3, card.height).inset(-1), HAIRLINE, 32), Patch(card, WHITE, 32))
        val children = WidgetStack(inner, card.width).nodes(card.inset(0, GAP))
        return Node(handle = 0, "androidx.cardview.widget.CardView", card, children = children).acting()
    }

    private companion object {
        const val SIDE = 28
        const val GAP = 14
    }
}

/** As in Material's TabLayout, the tab that is selected takes no tap. */
internal class TabsWidget(placing: Placing) : Widget(placing) {
    override fun heightAt(width: Int) = 132

    override fun node(bounds: Bounds): Node {
        val names = item.tabs.orEmpty().map(script::fill)
        host.paint(Patch(bounds, WHITE), Patch(bounds.copy(top = bounds.bottom - 2), HAIRLINE))
        val tabs = names.mapIndexed { index, name -> tab(name, bounds.column(index, names.size)) }
        val strip = frame.add(view("LinearLayout", bounds).copy(children = tabs))
        val id = host.idOf(item.id.ifEmpty { "tab_layout" })
        return frame.add(view("HorizontalScrollView", bounds).copy(resourceId = id, children = listOf(strip)))
    }

    private fun tab(name: String, bounds: Bounds): Node {
        val isChosen = name == value
        val indicator = around(Point(bounds.centre.x, bounds.bottom - 5), bounds.width / 3, 5)
        host.paint(
            TextIn(name, bounds.inset(10), if (isChosen) colors.accent else FAINT, 36, CENTRED, isBold = isChosen),
            Patch(indicator, colors.accent, radius = 5).takeIf { isChosen },
        )
        val text = frame.add(view("TextView", bounds, Trait.Selected.takeIf { isChosen }).copy(text = name))
        val node = view("LinearLayout", bounds, if (isChosen) Trait.Selected else Trait.Clickable)
        val choose = Behaviour(tap = {
            host.changeVisit { rewound() }
            change(name)
        })
        return frame.add(node.copy(description = name, children = listOf(text)), choose.takeUnless { isChosen })
    }
}
