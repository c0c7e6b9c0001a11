package dev.handset.rules

import dev.handset.capability.Meaning
import dev.handset.capability.destinationAt
import dev.handset.policy.Scope
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonPrimitive

/** Among a pin's values, it leaves the argument open. */
internal val ANY = JsonPrimitive("{any}")

private const val ALL_UNDER = "/*"

internal fun valuesOf(pin: JsonElement): List<JsonElement> = pin as? JsonArray ?: listOf(pin)

/** The folder or the start of an address, with its slash, if this value allows all that is under it. */
internal fun prefixIn(value: JsonElement, meaning: Meaning?): String? = (value as? JsonPrimitive)?.content
    ?.takeIf { it.endsWith(ALL_UNDER) && (meaning == Meaning.Path || meaning == Meaning.Url) }?.dropLast(1)

/** Null if data has a say in it. */
internal fun Placeholders.fixedDestinationOf(template: String): Scope? {
    fun filledWith(word: String) = destinationAt(replaceIn(template) { word })
    return filledWith("a").takeIf { it == filledWith("b") && it.id.isNotEmpty() }
}

/**
 * What one argument may be in one run. What is open and what is a prefix is read from the pin as it is [written], so
 * that no [data] can make it so. A value that the data does not fit allows nothing.
 */
internal class Pin(
    name: String,
    written: JsonElement,
    private val meaning: Meaning?,
    data: RunData,
    private val isSamePerson: ((String, String) -> Boolean)?,
) {
    private class Allowed(val value: JsonElement, val isPrefix: Boolean, val destination: Scope?)

    private val isOpen = ANY in valuesOf(written)

    private val allowed = (valuesOf(written) + listOf(written)).distinct().filter { it != ANY }.mapNotNull { value ->
        val prefix = prefixIn(value, meaning)?.let(::JsonPrimitive)
        val address = (value as? JsonPrimitive)?.content?.takeIf { meaning == Meaning.Url }
        try {
            val destination = address?.let(data.placeholders::fixedDestinationOf)
            Allowed(data.fill(name, prefix ?: value, meaning), prefix != null, destination)
        } catch (_: UnusableData) {
            null
        }
    }

    /** A flag that is left out is off. A call that [onlyLooks] may name the folder of a prefix too. */
    fun allows(given: JsonElement?, onlyLooks: Boolean) = isOpen || fixes(given ?: JsonPrimitive(false), onlyLooks)

    /** Whether it allows [given] by naming it, and not by being open. */
    fun fixes(given: JsonElement, onlyLooks: Boolean): Boolean {
        val each = if (meaning == Meaning.Path) valuesOf(given) else listOf(given)
        return each.isNotEmpty() && each.all { one -> allowed.any { it.fits(one, onlyLooks) } }
    }

    fun fixesDestinationOf(given: JsonElement): Boolean {
        val destination = destinationAt((given as? JsonPrimitive ?: return false).content)
        return allowed.any { it.destination == destination && it.fits(given, onlyLooks = true) }
    }

    private fun Allowed.fits(given: JsonElement, onlyLooks: Boolean): Boolean {
        if (value !is JsonPrimitive || given !is JsonPrimitive) return value == given
        if (meaning == Meaning.Person && isSamePerson?.invoke(value.content, given.content) == true) return true
        // 5 and "5" are the same to a tool.
        if (!isPrefix) return value.content == given.content
        val path = if (onlyLooks) "${given.content}/" else given.content
        if (!path.startsWith(value.content)) return false
        val rest = path.removePrefix(value.content)
        if (meaning == Meaning.Url) return !CLIMBS.containsMatchIn(rest.takeWhile { it !in "?#" })
        val names = rest.split('/').filter { it != "" && it != "." }
        return ".." !in names && (onlyLooks || names.isNotEmpty())
    }
}

/** Browsers decode the dots, and drop tabs and line breaks between them. */
private val CLIMBS = Regex("""(?:\.|%2[eE])[\t\r\n]*(?:\.|%2[eE])""")
