package dev.handset.rules.wording

import dev.handset.rules.inBrackets
import dev.handset.rules.triggers.NotificationTrigger
import dev.handset.rules.triggers.SmsTrigger
import dev.handset.rules.triggers.Trigger
import dev.handset.schema.asciiRegex
import dev.handset.words.Words
import dev.handset.words.joined
import dev.handset.words.words

/** Its `matches`, if it has one. */
val Trigger.pattern: String? get() = (this as? SmsTrigger)?.matches ?: (this as? NotificationTrigger)?.matches

/** Null where it is only a count of digits, which [patternInWords] says in full. */
fun Trigger.exactPatternInWords(): Words? = pattern?.takeUnless(DIGITS::matches)?.let {
    words("rule_pattern", "The exact pattern for the text is: {pattern}", "pattern" to it.replace('\n', '↵'))
}

/**
 * What each text that fits [pattern] has in it, such as `"code", then 4 digits in a row`. It leaves out case, the
 * edges of words and what may stand between the parts. Null unless the pattern is made of texts, digits and choices.
 */
internal fun patternInWords(pattern: String): Words? = PatternReader(pattern.removePrefix("(?i)")).whole()

private class PatternReader(private var rest: String) {
    fun whole(): Words? = choices()?.takeIf { rest.isEmpty() }

    private fun take(token: Regex) = token.matchAt(rest, 0)?.also { rest = rest.drop(it.value.length) }

    private fun choices(): Words? {
        val all = mutableListOf(row() ?: return null)
        while (take(BAR) != null) all += row() ?: return null
        return all.bracketing("pattern_then")
            .joined { first, rest -> words("pin_or", "{first} or {rest}", "first" to first, "rest" to rest) }
    }

    private fun row(): Words? {
        val parts = mutableListOf<Words>()
        while (rest.isNotEmpty() && rest.first() !in "|)") {
            if (take(BETWEEN_PARTS) == null) parts += digits() ?: text() ?: group() ?: return null
        }
        return parts.ifEmpty { return null }.bracketing("pin_or")
            .joined { first, rest -> words("pattern_then", "{first}, then {rest}", "first" to first, "rest" to rest) }
    }

    private fun List<Words>.bracketing(key: String) = map { if (size > 1 && it.key == key) it.inBrackets() else it }

    private fun digits(): Words? {
        val (plus, least, comma, most) = take(DIGITS)?.destructured ?: return null
        val count = "count" to least
        return when {
            plus.isNotEmpty() -> words("pattern_number", "a number")
            most.isNotEmpty() -> words(
                "pattern_digits_within",
                "{count} to {most} digits in a row",
                count,
                "most" to most,
            )
            comma.isNotEmpty() -> words("pattern_digits_least", "{count} or more digits in a row", count)
            least.isEmpty() || least == "1" -> words("pattern_digit", "a digit")
            else -> words("pattern_digits", "{count} digits in a row", count)
        }
    }

    private fun text(): Words? = take(TEXT)?.let { textInWords(it.value.replace(ESCAPED, "$1").trim(' ')) }

    private fun group(): Words? {
        take(OPENING) ?: return null
        return choices()?.takeIf { take(CLOSING) != null }
    }
}

private const val UNREPEATED = """(?![*+?\{])"""
private val BAR = asciiRegex("""\|""")
private val BETWEEN_PARTS = asciiRegex("""\\b|(?:\\[sD]|[. :：,-])[*?]\??|(?:\\[sD]|[. ])\+\??|(?:\\s| )$UNREPEATED""")
private val DIGITS = asciiRegex("""(?:\\d|\[0-9\])(?:(\+)|\{([1-9][0-9]*)(?:(,)([0-9]*))?\})?""")
private val TEXT = asciiRegex("""(?:(?:[^\\.\[\]()\{\}|*+?^$]|\\[^A-Za-z0-9])$UNREPEATED)+""")
private val ESCAPED = asciiRegex("""\\(.)""")
private val OPENING = asciiRegex("""\((?:\?:|\?P?<\w+>|(?!\?))""")
private val CLOSING = asciiRegex("""\)$UNREPEATED""")
