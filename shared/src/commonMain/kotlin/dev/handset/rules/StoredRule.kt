package dev.handset.rules

import dev.handset.rules.triggers.BootTrigger
import dev.handset.schema.InvalidValue
import dev.handset.schema.at
import dev.handset.schema.decodeChecked
import dev.handset.schema.parseJsonOrNull
import dev.handset.schema.textAt
import dev.handset.tools.quoted
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.datetime.TimeZone
import kotlinx.serialization.json.Json
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.jsonObject

/** With [damage], [rule] is only a stand-in for lists. It is switched off, and is never stored. */
data class StoredRule(
    val id: String,
    val rule: Rule,
    val damage: RuleDamage? = null,
    /** It was approved when rules could read, touch and add arguments with less leave than they need now. */
    val predatesCommitments: Boolean = false,
    /** Why such a rule was switched off, until the person grants what it needs. */
    val pause: Shortfall? = null,
) {
    internal fun paused(why: Shortfall) = copy(rule = rule.copy(enabled = false), pause = why)

    /** What [readStoredRule] reads. [json] must write defaults, since an older rule is told by a missing key. */
    internal fun encodedBy(json: Json): JsonObject {
        val keys = json.encodeToJsonElement(Rule.serializer(), rule).jsonObject.toMutableMap()
        if (predatesCommitments) keys -= COMMITMENTS_KEY
        if (pause != null) keys[PAUSE_KEY] = json.encodeToJsonElement(Shortfall.serializer(), pause)
        return JsonObject(keys)
    }
}

/** The stored [text] is no rule that could run. It is kept as it is, to be mended or read by a later version. */
data class RuleDamage(val text: String, val name: String?, val cause: String) {
    fun inWords(): Words {
        val why = "cause" to cause
        if (name == null) return words("rule_damaged", "It is damaged, and does not run: {cause}", why)
        return words("rule_damaged_named", "{name} is damaged, and does not run: {cause}", "name" to quoted(name), why)
    }
}

/** Reads what a database or a backup holds, whatever that is. */
internal fun readStoredRule(id: String, text: String): StoredRule {
    val json = parseJsonOrNull(text)
    fun damaged(cause: String) = StoredRule(
        id,
        Rule("Damaged rule $id", enabled = false, listOf(BootTrigger)),
        RuleDamage(text, json.textAt("name")?.take(MAX_SHOWN_NAME), cause),
    )
    if (json == null) return damaged("It is not JSON.")
    return try {
        val rule = decodeRule(json).also { it.inShape(TimeZone.UTC) }
        StoredRule(id, rule, predatesCommitments = json.at(COMMITMENTS_KEY) == null, pause = pauseIn(json))
    } catch (invalid: InvalidValue) {
        damaged(invalid.message.orEmpty())
    }
}

private fun decodeRule(json: JsonElement): Rule = try {
    TOLERANT.decodeFromJsonElement(Rule.serializer(), json)
} catch (_: IllegalArgumentException) {
    // This way says what is wrong, in a sentence.
    Rule.serializer().decodeChecked(json, whole = "The rule")
}

/** Without one that cannot be read, the rule is only switched off. */
private fun pauseIn(json: JsonElement): Shortfall? = try {
    json.at(PAUSE_KEY)?.let { TOLERANT.decodeFromJsonElement(Shortfall.serializer(), it) }
} catch (_: IllegalArgumentException) {
    null
}

private const val COMMITMENTS_KEY = "commitments"
private const val PAUSE_KEY = "pause"
private val TOLERANT = Json { ignoreUnknownKeys = true }
private const val MAX_SHOWN_NAME = 80
