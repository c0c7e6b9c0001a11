package dev.handset.rules.wording

import dev.handset.rules.Arguments
import dev.handset.rules.inBrackets
import dev.handset.tools.quoted
import dev.handset.words.Words
import dev.handset.words.joined
import dev.handset.words.listed
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonNull
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.booleanOrNull
import kotlin.time.Duration.Companion.seconds

/** A call with each of its arguments in full. Those that its sentence has no place for follow in brackets. */
fun callInWords(tool: String, args: Arguments): Words {
    val given = args.filter { (name, value) -> value != JsonNull && !(isFlag(tool, name) && value.says("false")) }
    val raised = given.filter { (name, value) -> isFlag(tool, name) && value.says("true") }.keys
    val flag = raised.find { CALL_SENTENCES["$tool $it"]?.fits(given) == true }
    val sentence = CALL_SENTENCES[listOfNotNull(tool, flag).joinToString(" ")]?.takeIf { it.fits(given) }
    val said = sentence?.slots.orEmpty()
    val main = sentence?.copy(args = said.associateWith { valueInWords(tool, it, given.getValue(it)) }) ?: titleOf(tool)
    val details = (given - said - setOfNotNull(flag)).map { (name, value) ->
        val label = labelOf(tool, name)
        if (name in raised) label else labelled(label, valueInWords(tool, name, value))
    }
    if (details.isEmpty()) return main
    return words("call_details", "{call} ({details})", "call" to main, "details" to details.separated())
}

private fun JsonElement.says(text: String) = (this as? JsonPrimitive)?.content == text

private val SLOT = Regex("""\{([a-z]+)\}""")

private val Words.slots get() = SLOT.findAll(template).map { it.groupValues[1] }.toSet()

private fun Words.fits(given: Arguments) = given.keys.containsAll(slots)

internal fun valueInWords(tool: String, argument: String, value: JsonElement): Words = when (value) {
    is JsonPrimitive -> choiceOf(tool, argument, value.content) ?: scalarInWords(labelOf(tool, argument), value)
    is JsonArray -> value.map { valueInWords(tool, argument, it) }.ifEmpty { listOf(NONE) }.listed()
    is JsonObject -> {
        val parts = value.map { (name, part) -> labelled(verbatim(quoted(name)), valueInWords(tool, "", part)) }
        parts.ifEmpty { listOf(NONE) }.separated().inBrackets()
    }
}

private fun scalarInWords(label: Words, value: JsonPrimitive): Words {
    val text = value.content
    val isSeconds = label.key == "label_time_span"
    return when {
        value is JsonNull -> NONE
        isSeconds -> text.toIntOrNull()?.let { spanInWords(it.seconds) } ?: secondsInWords(textInWords(text))
        !value.isString -> value.booleanOrNull?.let(::yesOrNo) ?: verbatim(text)
        label.key != "label_text" && NUMBER_OR_TIME.matches(text) -> verbatim(text)
        else -> textInWords(text)
    }
}

private val NUMBER_OR_TIME = Regex("""\+?[0-9][0-9:-]*""")

/** In quotes and on one line, so that it cannot pass for another step. */
internal fun textInWords(text: String) = verbatim(quoted(text.replace('\n', '↵')))

internal fun labelled(label: Words, value: Words) =
    words("call_detail", "{label}: {value}", "label" to label, "value" to value)

internal fun List<Words>.separated() =
    joined { first, rest -> words("lack_more", "{first}; {rest}", "first" to first, "rest" to rest) }

internal val NONE = words("choice_none", "none")
