package dev.handset.sim.screen.widgets

import dev.handset.device.Bounds
import dev.handset.device.Node

/** Widgets one under another, but for neighbouring wheels and an item's tiles, which share a line. */
internal class WidgetStack(widgets: List<Widget>, width: Int) {
    private val lines = mutableListOf<List<Widget>>().apply {
        for (widget in widgets) {
            if (lastOrNull()?.takes(widget) == true) this[lastIndex] = last() + widget else add(listOf(widget))
        }
    }

    private val tops = lines.runningFold(0) { top, line -> top + line.maxOf { it.heightAt(width / line.columns) } }

    val length = tops.last()

    /** From the top of the line with the cursor to its bottom. */
    val focused: IntRange?
        get() = lines.indexOfFirst { line -> line.any { it.isFocused } }.takeIf { it >= 0 }
            ?.let { tops[it]..tops[it + 1] }

    /** Only those that show in [area]. */
    fun nodes(area: Bounds, scroll: Int = 0): List<Node> = lines.flatMapIndexed { index, line ->
        val across = area.band(tops[index] - scroll, tops[index + 1] - tops[index])
        line.takeUnless { (across intersect area).isEmpty }.orEmpty()
            .mapIndexed { column, widget -> widget.node(across.column(column, line.columns)) }
    }

    private fun List<Widget>.takes(next: Widget) = (next.item.wheel != null && last().item.wheel != null) ||
        (next.item === last().item && size < (next.item.columns ?: 1))

    private val List<Widget>.columns get() = first().item.columns ?: size
}
