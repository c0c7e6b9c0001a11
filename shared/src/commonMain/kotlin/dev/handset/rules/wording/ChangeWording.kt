package dev.handset.rules.wording

import dev.handset.words.Words
import dev.handset.words.words

/** The lines of one part of a rule that a change takes away and brings. A step that is only renumbered is the same. */
internal fun differencesOf(old: List<RuleLine>, new: List<RuleLine>): List<Words> = buildList {
    var oldStart = 0
    var newStart = 0
    for ((oldEnd, newEnd) in sharedLines(old, new) + (old.size to new.size)) {
        addAll(replacing(old.subList(oldStart, oldEnd), new.subList(newStart, newEnd)))
        oldStart = oldEnd + 1
        newStart = newEnd + 1
    }
}

private fun replacing(gone: List<RuleLine>, come: List<RuleLine>): List<Words> {
    fun List<RuleLine>.each(mark: (Pair<String, Words>) -> Words) =
        map { mark("line" to it.copy(depth = 0).withMargin) }
    return when {
        gone.isEmpty() -> come.each { words("change_added", "Added: {line}", it) }
        come.isEmpty() -> gone.each { words("change_removed", "Removed: {line}", it) }
        else -> gone.each { words("change_before", "Before: {line}", it) } +
            come.each { words("change_after", "After: {line}", it) }
    }
}

/** Where the lines of their longest common subsequence stand in each. */
private fun sharedLines(old: List<RuleLine>, new: List<RuleLine>): List<Pair<Int, Int>> {
    fun isSame(i: Int, j: Int) = old[i].depth == new[j].depth && old[i].text == new[j].text
    val longest = Array(old.size + 1) { IntArray(new.size + 1) }
    for (i in old.indices.reversed()) {
        for (j in new.indices.reversed()) {
            longest[i][j] = if (isSame(i, j)) longest[i + 1][j + 1] + 1 else maxOf(longest[i + 1][j], longest[i][j + 1])
        }
    }
    var i = 0
    var j = 0
    return buildList {
        while (i < old.size && j < new.size) {
            when {
                isSame(i, j) -> add(i++ to j++)
                longest[i + 1][j] >= longest[i][j + 1] -> i++
                else -> j++
            }
        }
    }
}
