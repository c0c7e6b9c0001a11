package dev.handset.rules

import dev.handset.capability.Meaning
import dev.handset.capability.ToolFacts
import dev.handset.words.WordedException
import dev.handset.words.Words
import dev.handset.words.words
import io.ktor.http.encodeURLParameter
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive

/** What `{trigger.NAME}` stands for in one firing. */
typealias TriggerData = Map<String, String>

/** With this firing's data, an argument would name something else than the rule means. */
internal class UnusableData(why: Words) : WordedException(why)

/** What the [placeholders] stand for at one moment of a run. [results] are by placeholder, as `here.latitude`. */
internal class RunData(
    val trigger: TriggerData,
    val placeholders: Placeholders = Placeholders.TRIGGERS,
    private val results: Map<String, String> = emptyMap(),
) {
    /** As a pin sees it. */
    val withoutResults get() = RunData(trigger)

    private fun valueOf(name: String) =
        (if (name.startsWith(OF_ITS_TRIGGER)) trigger[name.removePrefix(OF_ITS_TRIGGER)] else results[name]).orEmpty()

    fun fill(template: String, escape: (String) -> String = { it }) =
        placeholders.replaceIn(template) { escape(valueOf(it)) }

    /** A step's arguments. Those that [pins] holds to fixed values may come wholly from the data. */
    fun fill(args: Arguments, tool: ToolFacts, pins: Arguments): JsonObject = JsonObject(
        args.mapValues { (name, value) -> fill(name, value, tool.arguments[name], isHeld = pins.holdsFixed(name)) },
    )

    /** Data cannot change where an address, a path or a command leads. Throws [UnusableData]. */
    fun fill(argument: String, value: JsonElement, meaning: Meaning?, isHeld: Boolean = false) =
        mapText(value) { template ->
            val isWhole = placeholders.isAllOf(template)
            placeholders.replaceIn(template) { name ->
                val text = valueOf(name)
                val names = arrayOf("placeholder" to "{$name}", "argument" to argument)
                if (meaning?.namesTarget == true && text.all(::isUnseen)) {
                    throw UnusableData(
                        words("data_empty", "{placeholder} is empty, so {argument} names nothing.", *names),
                    )
                }
                if (isWhole && isHeld) return@replaceIn text
                escaped(text, meaning, isWhole) ?: throw UnusableData(
                    words("data_widens", "{placeholder} would make {argument} lead elsewhere.", *names),
                )
            }
        }
}

internal fun Arguments.holdsFixed(name: String) =
    this[name]?.let { texts(it).none(Placeholders.TRIGGERS::occurIn) } == true

/** Null if no escape can keep [text] in its place. */
private fun escaped(text: String, meaning: Meaning?, isWhole: Boolean): String? {
    val namesNoFile = text.all { it in "./" || isUnseen(it) }
    return when (meaning) {
        Meaning.Url -> if (isWhole) text else text.encodeURLParameter().takeUnless { namesNoFile }
        Meaning.Path -> {
            val name = text.replace(PATH_SYNTAX, "_")
            name.takeUnless { namesNoFile || (isWhole && name != text) }
        }
        // Nothing says how the command quotes it, so it must be a word that needs no quotes.
        Meaning.Command -> text.takeIf {
            it.first().isLetterOrDigit() &&
                it.all { c -> c.isLetterOrDigit() || c in "._:+-" }
        }
        else -> text
    }
}

private val PATH_SYNTAX = Regex("""^\.+|^~|/""")

private fun isUnseen(char: Char) = char.isWhitespace() || char.isISOControl() || char.category == CharCategory.FORMAT

/** All the text in a value. */
internal fun texts(value: JsonElement): List<String> = when (value) {
    is JsonObject -> value.values.flatMap(::texts)
    is JsonArray -> value.flatMap(::texts)
    is JsonPrimitive -> listOf(value.content)
}

internal fun mapText(value: JsonElement, change: (String) -> String): JsonElement = when (value) {
    is JsonObject -> JsonObject(value.mapValues { mapText(it.value, change) })
    is JsonArray -> JsonArray(value.map { mapText(it, change) })
    is JsonPrimitive -> if (value.isString) JsonPrimitive(change(value.content)) else value
}
