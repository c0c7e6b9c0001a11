package dev.handset.rules

import dev.handset.words.Words
import dev.handset.words.joined
import dev.handset.words.words

// Phrases that follow "if", joined so that they can be read in only one way.

internal fun List<Words>.allOfThem(): Words = keptApart(by = setOf("condition_either"))
    .joined { first, rest -> words("condition_and", "{first} and {rest}", "first" to first, "rest" to rest) }

internal fun List<Words>.oneOfThem(): Words {
    val any = keptApart(by = setOf("condition_and", "days_and", "days_or"))
        .joined { first, rest -> words("condition_or", "{first} or {rest}", "first" to first, "rest" to rest) }
    return words("condition_either", "either {any}", "any" to any)
}

/**
 * One that is joined [by] another word gets brackets. One that opens with "not" goes last, where that cannot seem to
 * reach over the others.
 */
private fun List<Words>.keptApart(by: Set<String>): List<Words> {
    if (size < 2) return this
    return map { part -> if (part.key in by || part.args.values.any { it.key in by }) part.inBrackets() else part }
        .sortedBy { it.template.startsWith("not ") }
}

internal fun Words.inBrackets() = words("in_brackets", "({parts})", "parts" to this)
