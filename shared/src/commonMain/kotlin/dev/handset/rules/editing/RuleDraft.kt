package dev.handset.rules.editing

import dev.handset.rules.Rule
import dev.handset.schema.Place
import dev.handset.schema.at
import dev.handset.schema.decodeChecked
import dev.handset.schema.textAt
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.Json
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.jsonObject

internal val TRIGGERS = placeAt("trigger")
internal val STEPS = placeAt("action.steps")
internal val PROMPT = placeAt("action.agent")
internal val ALLOWED = placeAt("allowedTools")
internal val PINNED = placeAt("pinned")
val RULE_NAME = placeAt("name")

/**
 * A rule while it is edited: the keys of its file, which may hold anything that was typed. A JSON null is a blank that
 * is still to be filled in. It keeps both steps and a prompt, so that trying the other loses nothing.
 */
@Serializable
data class RuleDraft(
    val json: JsonObject = JsonObject(emptyMap()),
    val usesAgent: Boolean = false,
    /** What the rule granted, though none of its steps used it. */
    private val spareTools: Set<String> = emptySet(),
) {
    val name: String get() = (this[RULE_NAME] as? JsonPrimitive)?.takeIf { it.isString }?.content.orEmpty()

    operator fun get(place: Place): JsonElement? = json.valueAt(place)

    internal fun itemsAt(place: Place): List<JsonElement> = (this[place] as? JsonArray).orEmpty()

    fun with(place: Place, value: JsonElement?) = copy(json = checkNotNull(json.edited(place.steps, value)).jsonObject)

    fun with(changes: Map<Place, JsonElement?>) = changes.entries.fold(this) { draft, (place, value) ->
        draft.with(place, value)
    }

    /** Swaps an item of a list with the one that is [by] places further on. */
    fun moved(place: Place, by: Int): RuleDraft {
        val other = place.parent + (place.steps.last() as Int + by)
        return with(mapOf(place to (this[other] ?: return this), other to (this[place] ?: return this)))
    }

    /** The places of all steps, through all branches, in the order in which they are written. */
    internal fun stepPlaces(list: Place = STEPS): List<Place> = itemsAt(list).indices.map { list + it }.flatMap {
        listOf(it) + stepPlaces(it + "then") + stepPlaces(it + "else")
    }

    internal val stepTools: List<String> get() = stepPlaces().mapNotNull { this[it].textAt("tool") }.distinct()

    /** Steps are granted their own tools, so a step that is taken away takes its grant and its pins with it. */
    internal val grantedTools: List<String>
        get() {
            val listed = itemsAt(ALLOWED).mapNotNull { it.textAt() }
            if (usesAgent) return listed
            val used = stepTools
            return (listed.filter { it in used || it in spareTools } + used).distinct()
        }

    /** Throws `InvalidValue`. */
    fun toRule(): Rule {
        val granted = grantedTools
        val pins = (this[PINNED] as? JsonObject).orEmpty().filter { (tool, pin) ->
            tool in granted && pin != objectOf()
        }
        val finished = with(if (usesAgent) STEPS else PROMPT, null)
            .with(ALLOWED, JsonArray(granted.map(::JsonPrimitive)))
            .with(PINNED, JsonObject(pins))
            .with(emptyBranches())
        return Rule.serializer().decodeChecked(finished.json, whole = "The rule", typedByHand = true)
    }

    /** An `if` must have its `then`, even where only the other branch has steps. */
    private fun emptyBranches() = stepPlaces()
        .filter { !usesAgent && this[it + "if"] != null && this[it + "then"] == null }
        .associate { it + "then" to JsonArray(emptyList()) }

    companion object {
        fun of(rule: Rule) = of(Json.encodeToJsonElement(Rule.serializer(), rule).jsonObject)

        fun of(json: JsonObject): RuleDraft {
            val triggers = json.at("trigger")?.let { it as? JsonArray ?: JsonArray(listOf(it)) }
            val draft = RuleDraft(json, usesAgent = json.valueAt(PROMPT) != null).with(TRIGGERS, triggers)
            if (draft.usesAgent) return draft
            val listed = draft.itemsAt(ALLOWED).mapNotNull { it.textAt() }.toSet()
            return draft.copy(spareTools = listed - draft.stepTools.toSet())
        }
    }
}
