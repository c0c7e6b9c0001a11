package dev.handset.rules.editing

import dev.handset.schema.parseSpan
import dev.handset.schema.typedAmount
import dev.handset.schema.typedCount

enum class SpanUnit(internal val letter: Char, internal val seconds: Int) {
    Seconds('s', 1),
    Minutes('m', 60),
    Hours('h', 3_600),
    Days('d', 86_400),
}

/** A length of time as a form has it: what was typed for a number, and a unit. */
data class TypedSpan(val count: String, val unit: SpanUnit) {
    /** A unit that was typed counts, and not the one that is chosen. */
    val written: String
        get() = when {
            count.isBlank() -> ""
            parseSpan(count) != null -> count.trim()
            else -> "${typedCount(count) ?: typedAmount(count) ?: count.trim()}${unit.letter}"
        }

    companion object {
        /** In the largest unit that makes its number whole. */
        fun of(written: String): TypedSpan {
            val seconds = parseSpan(written)?.inWholeSeconds
            if (seconds == null || seconds == 0L) {
                val unit = SpanUnit.entries.find { it.letter == written.lastOrNull() } ?: SpanUnit.Minutes
                return TypedSpan(written.removeSuffix("${unit.letter}"), unit)
            }
            val unit = SpanUnit.entries.last { seconds % it.seconds == 0L }
            return TypedSpan("${seconds / unit.seconds}", unit)
        }
    }
}
