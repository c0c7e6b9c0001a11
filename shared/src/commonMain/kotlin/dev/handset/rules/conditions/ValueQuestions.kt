package dev.handset.rules.conditions

import dev.handset.device.Device
import dev.handset.rules.wording.dataInWords
import dev.handset.schema.PhoneNumbers
import dev.handset.schema.asciiRegex
import dev.handset.schema.forSearch
import dev.handset.schema.numberIn
import dev.handset.tools.quoted
import dev.handset.words.Words
import dev.handset.words.verbatim
import dev.handset.words.words

/** A run's data answers it. */
internal sealed interface ValueQuestion : Inquiry {
    /** The [device] says how its owner writes numbers. Throws [NoAnswer]. */
    fun holdsFor(fill: (template: String) -> String, device: Device): Boolean
}

internal class ValueIs(private val value: String, private val wanted: String) : ValueQuestion {
    private val what get() = "value" to templateInWords(value)
    private val other get() = "other" to templateInWords(wanted)

    override val words
        get() = when {
            wanted.isBlank() -> words("condition_empty", "{value} is empty", what)
            else -> words("condition_is", "{value} is {other}", what, other)
        }

    override val opposite
        get() = when {
            wanted.isBlank() -> words("condition_not_empty", "{value} is not empty", what)
            else -> words("condition_is_not", "{value} is not {other}", what, other)
        }

    override fun holdsFor(fill: (String) -> String, device: Device): Boolean {
        val given = fill(value).bare()
        val expected = fill(wanted).bare()
        return when {
            given == expected -> true
            expected in YES || expected in NO -> yesOrNo(given) == (expected in YES)
            PHONE_NUMBER.matches(expected) && PHONE_NUMBER.matches(given) ->
                PhoneNumbers(device.telephony.region()).isSame(given, expected)
            QUANTITY.matches(expected) && QUANTITY.matches(given) ->
                device.readingsOf(expected).singleOrNull()?.let { listOf(it) == device.readingsOf(given) } == true
            else -> false
        }
    }
}

internal class ValueContains(private val value: String, private val part: String) : ValueQuestion {
    private val what get() = "value" to templateInWords(value)
    private val other get() = "other" to templateInWords(part)

    override val words get() = words("condition_contains", "{value} contains {other}", what, other)
    override val opposite get() = words("condition_lacks", "{value} does not contain {other}", what, other)

    override fun holdsFor(fill: (String) -> String, device: Device): Boolean {
        val sought = fill(part).folded()
        if (sought.isBlank()) throw NoAnswer(words("unknown_part", "What it looks for is empty"))
        return sought in fill(value).folded()
    }
}

internal class ValueWithin(private val value: String, private val min: Double?, private val max: Double?) :
    ValueQuestion {
    private val what get() = "value" to templateInWords(value)
    private val low get() = "min" to shown(min)
    private val high get() = "max" to shown(max)

    override val words
        get() = when {
            max == null -> words("condition_at_least", "{value} is {min} or more", what, low)
            min == null -> words("condition_at_most", "{value} is {max} or less", what, high)
            else -> words("condition_within", "{value} is {min} to {max}", what, low, high)
        }

    override val opposite
        get() = when {
            max == null -> words("condition_under", "{value} is under {min}", what, low)
            min == null -> words("condition_over", "{value} is over {max}", what, high)
            else -> words("condition_not_within", "{value} is not {min} to {max}", what, low, high)
        }

    override fun holdsFor(fill: (String) -> String, device: Device): Boolean {
        val readings = device.readingsOf(fill(value))
        if (readings.isEmpty()) throw NoAnswer(words("unknown_number", "The value is not one number"))
        return readings.map { it >= (min ?: it) && it <= (max ?: it) }.distinct().singleOrNull()
            ?: throw NoAnswer(words("unknown_reading", "The number can be read in two ways"))
    }

    private fun shown(limit: Double?) = if (limit == limit?.toLong()?.toDouble()) "${limit?.toLong()}" else "$limit"
}

private fun Device.readingsOf(text: String) = numberIn(text, locale = status.hardware().locale)

private fun String.folded() = forSearch().replace(SPACES, " ")

/** Without the quotes, the Markdown and the full stop that a model puts around an answer. */
private fun String.bare(): String {
    val whole = folded().trim()
    return whole.trimStart { it in WRAPPING }.trimEnd { it in WRAPPING || it in ".!。" }.ifEmpty { whole }
}

private const val WRAPPING = " \"'*_「」"
private val SPACES = asciiRegex("""[\s\u00a0\u202f]+""")

/** With a leading zero or many digits it is a code, which only the same digits fit. */
private val QUANTITY = asciiRegex("""(?!-?0\d)(?!.*\d{13})-?\d[\d., ]{0,24}""")
private val PHONE_NUMBER = asciiRegex("""(?=(?:[+ ()-]*\d){7})[+(0][\d ()-]{6,24}""")

private val YES = setOf("yes", "y", "true", "yeah", "yep", "是", "是的", "对", "对的")
private val NO = setOf("no", "n", "false", "nope", "否", "不", "不是", "不是的", "不对")

/** "Yes, it will rain" is a yes and "No it won't" a no. "No idea" and "yesterday" are neither. */
private fun yesOrNo(answer: String): Boolean? = when (OPENING_WORD.matchAt(answer, 0)?.groupValues?.get(1)) {
    in YES -> true
    in NO -> false
    else -> null
}

private val OPENING_WORD = asciiRegex(
    """(?:(?:the )?answer(?: is)?[: *"']+|答案[:是 *"]+)?([a-z]{2,5}|[\u4e00-\u9fff]{1,3})[*_"']*""" +
        """(?:$|[.,!;:。、]| ?- | ?\(| (?:i|it|there|they|this|that|the|we|you|because)(?![a-z]))""",
)

/** Named as in a step where it is one placeholder, and otherwise its text. */
private fun templateInWords(template: String): Words =
    ONE_PLACEHOLDER.matchEntire(template.trim())?.let { dataInWords(it.groupValues[1]) } ?: verbatim(quoted(template))

private val ONE_PLACEHOLDER = asciiRegex("""\{(\w+(?:\.\w+)?)\}""")
