package dev.handset.tools.screen

import kotlin.math.abs

/**
 * Joins the sights of a list into its rows. Android does not say how far a list has moved, and equal rows may be
 * one row seen twice or two that are alike. So a sight is laid over the last as a whole, and never row by row.
 */
internal class ListStitching(first: List<SeenRow>) {
    private val collected = first.mapTo(mutableListOf()) { it.parts }
    private var last = first

    /** Where [last] starts in [collected]. */
    private var start = 0

    val rows: List<List<String>> get() = collected

    /** Whether some sights could be joined in more than one way, or in none. */
    var isUnsure = false
        private set

    /** One way to lay [next] over the last sight: its first row is that one's row number [offset]. */
    private inner class Overlay(val next: List<SeenRow>, val offset: Int) {
        val pairs = next.mapIndexedNotNull { index, row -> last.getOrNull(index + offset)?.let { it to row } }
        val alike = pairs.filter { (old, new) -> old.mayBe(new) }
        val kinds get() = alike.filter { (old, new) -> old.isWhole || new.isWhole }.distinctBy { it.first.parts }.size

        /** In pixels. Null if no edge of a row is in both sights. */
        val shift: Int?
            get() = alike.firstNotNullOfOrNull { (old, new) ->
                when {
                    !old.isAtTop && !new.isAtTop -> old.top - new.top
                    !old.isAtBottom && !new.isAtBottom -> old.bottom - new.bottom
                    else -> null
                }
            }
    }

    /** After a scroll by about a page. False, with nothing added, if there is any doubt of how it goes on. */
    fun addIfPlain(next: List<SeenRow>): Boolean {
        val exact = last.indices.map { Overlay(next, it) }.filter { it.alike.size == it.pairs.size }
        val only = exact.singleOrNull()
        val offset = when {
            only != null && only.pairs.distinctBy { it.first.parts }.size > 1 -> only.offset
            exact.all { it.offset == last.lastIndex } && isOneRowCut(next) -> last.lastIndex
            else -> return false
        }
        add(next, offset)
        return true
    }

    /** After a move by about [expected] pixels, and by no more than [most]. Returns whether the list has moved. */
    fun addNearest(next: List<SeenRow>, expected: Int, most: Int): Boolean {
        if (next.isEmpty()) return false
        val all = (1 - next.size..last.lastIndex).map { Overlay(next, it) }.filter { abs(it.shift ?: 0) <= most }
        val exact = all.filter { it.alike.size == it.pairs.size && it.pairs.isNotEmpty() }
        // A row may have changed meanwhile, as a time or a footer does.
        val fitting = exact.filter { it.shift != null }
            .ifEmpty { all.filter { it.kinds >= 2 && it.alike.size * 2 > it.pairs.size } }.ifEmpty { exact }
        val best = fitting.minByOrNull { abs((it.shift ?: expected) - expected) }
        if (fitting.size != 1 && last.isNotEmpty()) isUnsure = true
        val hasMoved = best == null || best.offset != 0 || (best.shift?.let { it != 0 } ?: (next != last))
        add(next, best?.offset ?: last.size)
        return hasMoved
    }

    /** A list that moves by exactly its height shows the top of a row in one sight, and the rest in the next. */
    private fun isOneRowCut(next: List<SeenRow>): Boolean {
        val upper = last.lastOrNull()?.takeIf { it.isAtBottom } ?: return false
        val lower = next.firstOrNull()?.takeIf { it.isAtTop } ?: return false
        val heights = (last + next).filter { it.isWhole }.map { it.height }
        val isGrid = last.count { it.isAtBottom } > 1
        return !isGrid && heights.any { abs(upper.height + lower.height - it) <= SLACK }
    }

    private fun add(next: List<SeenRow>, offset: Int) {
        val before = maxOf(0, -(start + offset))
        // Only the very first sight has nothing collected above it.
        val shown = next.drop(before)
        start += offset + before
        for ((index, row) in shown.withIndex()) {
            val known = collected.getOrNull(start + index)
            when {
                known == null -> collected += row.parts
                row.isWhole -> collected[start + index] = row.parts
                known.containsAll(row.parts) -> Unit
                row.parts.containsAll(known) -> collected[start + index] = row.parts
                else -> collected[start + index] = known + (row.parts - known)
            }
        }
        last = shown
    }

    private companion object {
        const val SLACK = 4
    }
}

private fun SeenRow.mayBe(other: SeenRow) = parts == other.parts || isPartOf(other) || other.isPartOf(this)

private fun SeenRow.isPartOf(other: SeenRow) = !isWhole && other.parts.containsAll(parts)
