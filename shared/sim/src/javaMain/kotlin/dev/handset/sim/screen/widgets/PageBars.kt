package dev.handset.sim.screen.widgets

import dev.handset.device.Bounds
import dev.handset.device.Node
import dev.handset.device.Point
import dev.handset.device.Trait
import dev.handset.sim.screen.Behaviour
import dev.handset.sim.screen.paint.CENTRED
import dev.handset.sim.screen.paint.FAINT
import dev.handset.sim.screen.paint.HAIRLINE
import dev.handset.sim.screen.paint.INK
import dev.handset.sim.screen.paint.IconAt
import dev.handset.sim.screen.paint.Patch
import dev.handset.sim.screen.paint.TextIn
import dev.handset.sim.screen.paint.WHITE
import dev.handset.sim.screen.paint.around
import dev.handset.sim.screen.view

internal const val TOOLBAR = 160
internal const val BOTTOM_BAR = 190

/** [isColored] is false in a dialog or a sheet. */
internal fun WidgetHost.toolbar(
    bounds: Bounds,
    title: String,
    actions: List<Widget>,
    isColored: Boolean,
    goUp: (() -> Unit)?,
): Node {
    val ink = if (isColored) colors.onBar else INK
    if (isColored) paint(Patch(bounds.copy(top = 0), colors.bar))
    val up = goUp?.let {
        val area = bounds.copy(right = TOOLBAR)
        paint(IconAt("back", area.centre, ink))
        val node = view("ImageButton", area, Trait.Clickable).copy(description = inLanguage("Navigate up", "返回"))
        frame.add(node, Behaviour(tap = { goUp() }))
    }
    val widths = actions.map { minOf(it.ownWidth ?: bounds.width, bounds.width * 2 / 3 / actions.size) }
    val lefts = widths.runningFold(bounds.right - widths.sum() - if (actions.isEmpty()) 0 else 16, Int::plus)
    val area = bounds.copy(left = up?.bounds?.right ?: bounds.left, right = lefts.first())
    val inner = area.copy(left = area.left + if (up == null) MARGIN else 0, right = area.right - 20)
    paint(TextIn(title, inner, ink, size = 48, isBold = true))
    val heading = frame.text(title, area)
    val others = actions.mapIndexed { at, action -> action.node(bounds.copy(left = lefts[at], right = lefts[at + 1])) }
    return frame.group(bounds, listOfNotNull(up, heading) + others)
}

/** As in Material's BottomNavigationView, the entry that is selected takes no tap. */
internal fun WidgetHost.bottomBar(bounds: Bounds, switchTo: (String) -> Unit): Node {
    paint(Patch(bounds, WHITE), Patch(bounds.band(0, 2), HAIRLINE))
    val entries = app.bar.mapIndexed { index, entry ->
        val area = bounds.column(index, app.bar.size)
        val isChosen = entry.page == visit.page
        val centre = if (entry.label.isEmpty()) area.centre else Point(area.centre.x, area.top + 66)
        val below = area.band(114, 52)
        val ink = if (isChosen) colors.accent else FAINT
        paint(
            Patch(around(centre, 80, 42), colors.tint, radius = 42).takeIf { isChosen },
            IconAt(entry.icon, centre, ink, size = 60),
            TextIn(entry.label, below, ink, size = 30, across = CENTRED, isBold = isChosen),
        )
        val parts = listOf(frame.add(view("ImageView", around(centre, 30)))) +
            listOf(entry.label).filter { it.isNotEmpty() }.map { frame.text(it, below) }
        val node = view("FrameLayout", area, if (isChosen) Trait.Selected else Trait.Clickable)
            .copy(description = entry.label, children = parts)
        frame.add(node, Behaviour(tap = { switchTo(entry.page) }).takeUnless { isChosen })
    }
    return frame.group(bounds, entries).copy(resourceId = idOf("bottom_navigation"))
}

internal fun WidgetHost.spinner(bounds: Bounds): Node {
    paint(IconAt("spinner", bounds.centre, colors.accent, size = minOf(120, bounds.height / 2)))
    return frame.add(view("ProgressBar", bounds))
}

/** Stands for the rows that a list has not loaded yet. [onShown] asks for them. */
internal class LoadingWidget(placing: Placing, private val onShown: () -> Unit) : Widget(placing) {
    override fun heightAt(width: Int) = ROW

    override fun node(bounds: Bounds) = host.spinner(bounds).also { onShown() }
}
