package dev.handset.rules.wording

import dev.handset.words.Words
import dev.handset.words.words

/** One sentence of a rule. A step has a [number], and lies [depth] branches deep. */
data class RuleLine(val text: Words, val number: String? = null, val depth: Int = 0) {
    /** For plain text, which has no margin. */
    val withMargin: Words
        get() {
            val margin = "   ".repeat(depth) + number?.let { "$it. " }.orEmpty()
            return words("sentence_parts", "{start}{rest}", "start" to margin, "rest" to text)
        }
}

internal fun Words.withFullStop() = words("full_stop", "{sentence}.", "sentence" to this)

internal fun Words.withColon() = words("with_colon", "{sentence}:", "sentence" to this)
