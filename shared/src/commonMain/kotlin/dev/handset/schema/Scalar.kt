package dev.handset.schema

import dev.handset.words.Words
import kotlinx.serialization.descriptors.PrimitiveKind
import kotlinx.serialization.descriptors.SerialDescriptor
import kotlinx.serialization.descriptors.SerialKind
import kotlinx.serialization.descriptors.elementNames
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonNull
import kotlinx.serialization.json.JsonPrimitive

/** Reads one text, number, switch or choice, and says what was expected when it cannot. */
class Scalar(private val type: SerialDescriptor, rules: List<Annotation>, private val typedByHand: Boolean) {
    private val within = rules.find<Within>()
    private val length = rules.find<Length>()
    private val matches = rules.find<Matches>()
    private val form = rules.find<Written>()?.form
    private val choices =
        if (type.kind == SerialKind.ENUM) type.elementNames.toList() else rules.find<OneOf>()?.choices?.toList()

    fun read(value: JsonElement): JsonPrimitive? {
        if (value !is JsonPrimitive || value is JsonNull) return null
        // A model may quote a number or leave text unquoted. A pattern is stricter, since 0155 has lost its zero.
        if (!typedByHand && !value.isString && (matches != null || form != null)) return null
        val text = value.content
        if (form != null) return form.read(text)?.let(::JsonPrimitive)
        if (choices != null) return choices.find { it.equals(text, ignoreCase = true) }?.let(::JsonPrimitive)
        return when (type.kind) {
            PrimitiveKind.STRING -> text.takeIf { fitsLength(it) && fitsPattern(it) }?.let(::JsonPrimitive)
            PrimitiveKind.BOOLEAN -> SWITCHES[text.lowercase()]?.let(::JsonPrimitive)
            PrimitiveKind.DOUBLE -> number(text)?.let(::JsonPrimitive)
            else -> number(text)?.takeIf(::isWhole)?.let { JsonPrimitive(it.toLong()) }
        }
    }

    fun expectation(value: JsonElement): String {
        if (choices != null) return "one of ${choices.joinToString()}"
        val range = within?.let { " from ${it.min} to ${it.max}" }.orEmpty()
        return when (type.kind) {
            PrimitiveKind.STRING -> when {
                matches != null && (value as? JsonPrimitive)?.isString == true -> matches.expected
                form != null && (value as? JsonPrimitive)?.isString == true -> form.expected
                length != null -> "text of ${length.range} characters"
                else -> "text"
            }
            PrimitiveKind.BOOLEAN -> "true or false"
            PrimitiveKind.DOUBLE -> "a number$range"
            else -> "a whole number$range"
        }
    }

    /** The same for a form. */
    val mistake: Words?
        get() = when {
            form != null -> form.mistake
            choices != null || type.kind == PrimitiveKind.BOOLEAN -> Mistakes.choose
            type.kind == PrimitiveKind.STRING -> null
            within != null -> Mistakes.outside(within.min.toLong(), within.max.toLong())
            type.kind == PrimitiveKind.DOUBLE -> Mistakes.number
            else -> Mistakes.wholeNumber
        }

    private fun fitsLength(text: String) =
        length == null || text.count { !it.isLowSurrogate() } in length.min..length.max

    private fun fitsPattern(text: String) = matches == null || asciiRegex(matches.regex).matches(text)

    private fun number(text: String) = text.takeIf(DECIMAL::matches)?.toDouble()
        ?.takeIf { it.isFinite() && (within == null || it in within.min.toDouble()..within.max.toDouble()) }

    private fun isWhole(number: Double) =
        number == (if (type.kind == PrimitiveKind.INT) number.toInt().toDouble() else number.toLong().toDouble())

    companion object {
        val DECIMAL = asciiRegex("""[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?""")
        val SWITCHES = mapOf(
            "true" to true,
            "yes" to true,
            "on" to true,
            "false" to false,
            "no" to false,
            "off" to false,
        )
    }
}
