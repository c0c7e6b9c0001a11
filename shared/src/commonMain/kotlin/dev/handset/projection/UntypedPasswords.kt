package dev.handset.projection

import dev.handset.log.SCREEN_STEPS
import dev.handset.schema.asciiRegex
import dev.handset.schema.at
import dev.handset.schema.parseJsonOrNull
import dev.handset.schema.textAt
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonElement

/**
 * Finds what a model aimed at a password field, in a call that may never have got there. No phone has then said what
 * the field is, so this goes by the screens that the model was shown, and by the label.
 */
class UntypedPasswords {
    /** Their ids and labels. */
    private val fields = mutableSetOf<String>()
    private val aimed = mutableSetOf<String>()
    private val typed = mutableSetOf<String>()

    val all: Set<String> get() = aimed - typed

    fun noteResult(text: String) {
        if (" password " !in text) return
        for (line in PASSWORD_LINE.findAll(text)) fields += line.groupValues.drop(1).map { it.lowercase() }
    }

    fun noteCall(tool: String, args: JsonElement?) {
        val actions = if (tool == SCREEN_STEPS) actionsIn(args) else listOfNotNull(args.takeIf { tool == TYPE })
        var focused: List<String> = emptyList()
        for (action in actions) {
            val verb = if (tool == TYPE) "type" else action.textAt("do").orEmpty().lowercase().removePrefix("screen_")
            if (verb == "tap") focused = action.aimsBy("text")
            if (verb != "type") continue
            val isPassword = action.aimsBy("field").ifEmpty { focused }.any { it in fields || it.contains(NAMED_SO) }
            if (isPassword) action.textAt("text")?.let(aimed::add)
        }
    }

    /** The phone has said what kind of field took this [text]. */
    fun noteTyped(text: String) {
        typed += text
    }

    private fun actionsIn(args: JsonElement?) =
        (args.at("steps")?.decoded() as? JsonArray).orEmpty().map { it.decoded() }

    /** Models often write JSON inside a string. */
    private fun JsonElement.decoded() = textAt()?.let(::parseJsonOrNull) ?: this

    private fun JsonElement.aimsBy(label: String) =
        listOfNotNull(at("id")?.toString()?.trim('"'), textAt(label)?.lowercase()) - setOf("", "0", "null")

    private companion object {
        const val TYPE = "screen_type"
        val PASSWORD_LINE = asciiRegex("""(?m)^[ +~]*(\d+) password (?:empty|filled)(?: "([^"\n]*)")?""")
        val NAMED_SO = Regex("pass(?:word|code|wort|phrase)|mot de passe|contraseña|密[码碼]|口令")
    }
}
