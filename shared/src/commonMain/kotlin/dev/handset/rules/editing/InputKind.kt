package dev.handset.rules.editing

import dev.handset.rules.daysInWords
import dev.handset.rules.texts
import dev.handset.schema.Scalar
import dev.handset.schema.dayNamed
import dev.handset.words.Words
import kotlinx.datetime.DayOfWeek
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonNull
import kotlinx.serialization.json.JsonPrimitive

/** The control that fits a value. */
sealed interface InputKind {
    /** One that [isProse] may have several lines, and keeps its spaces. */
    data class Text(
        val isProse: Boolean = false,
        val mayBeEmpty: Boolean = false,
        val maxLength: Int? = null,
        val known: KnownValues? = null,
    ) : InputKind

    data class Number(val isWhole: Boolean, val range: LongRange?, val unit: NumberUnit? = null) : InputKind

    /** [implied] is what holds while none is chosen. */
    data class Choice(val options: Map<JsonPrimitive, Words>, val implied: JsonPrimitive? = null) : InputKind

    data class Switch(val isOnByDefault: Boolean = false) : InputKind

    data object Days : InputKind

    data object TimeOfDay : InputKind

    /** A date with a time. */
    data object Moment : InputKind

    /** A length of time, such as `10m`. */
    data object Span : InputKind
}

/** What the phone can offer for a text. */
enum class KnownValues { Apps, Numbers, Names }

/** What the draft holds for [typed]. What cannot be read is kept as text, to be complained of and not lost. */
fun FormPart.Input.valueOf(typed: String): JsonElement? {
    val asText = control as? InputKind.Text
    val text = if (asText?.isProse == true) typed else typed.trim()
    return when {
        text.isEmpty() && !isRequired -> null
        text.isEmpty() -> if (asText?.mayBeEmpty == true) JsonPrimitive("") else JsonNull
        control is InputKind.Number -> control.read(text)?.let(::JsonPrimitive) ?: JsonPrimitive(text)
        else -> JsonPrimitive(text)
    }
}

/** What a field shows of its value. */
val FormPart.Input.text: String get() = textOf(value)

private fun textOf(value: JsonElement?): String = when (value) {
    null, JsonNull -> ""
    is JsonPrimitive -> value.content
    else -> texts(value).joinToString()
}

/** The option of a [InputKind.Choice] that holds, however a file spelt it. */
val FormPart.Input.chosen: JsonPrimitive?
    get() {
        val choice = control as? InputKind.Choice ?: return null
        if (value == null) return choice.implied
        val spelt = listOfNotNull(text, Scalar.SWITCHES[text.lowercase()]?.toString())
        return choice.options.keys.find { option -> spelt.any { it.equals(option.content, ignoreCase = true) } }
    }

val FormPart.Input.isOn: Boolean
    get() = Scalar.SWITCHES[text.lowercase()] ?: (control == InputKind.Switch(isOnByDefault = true))

val FormPart.Input.days: Set<DayOfWeek> get() = value?.let(::texts).orEmpty().mapNotNull(::dayNamed).toSet()

fun FormPart.Input.valueOf(days: Set<DayOfWeek>): JsonElement? = when {
    days.isNotEmpty() -> JsonArray(days.sorted().map { JsonPrimitive(it.name.take(3)) })
    else -> JsonNull.takeIf { isRequired }
}

fun dayLabelOf(day: DayOfWeek): Words = daysInWords(listOf(day.name))
