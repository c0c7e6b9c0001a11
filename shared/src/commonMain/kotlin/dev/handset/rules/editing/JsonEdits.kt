package dev.handset.rules.editing

import dev.handset.schema.Place
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonObject

/** Such as `action.steps.0.args`. */
fun placeAt(path: String) = Place(path.split('.').map { it.toIntOrNull() ?: it })

fun Place.isWithin(other: Place) = steps.take(other.steps.size) == other.steps

internal fun JsonElement.valueAt(place: Place): JsonElement? = place.steps.fold<Any, JsonElement?>(this) { it, step ->
    if (step is Int) (it as? JsonArray)?.getOrNull(step) else (it as? JsonObject)?.get("$step")
}

/** Makes what leads to the place. A null [value] takes it away, and with it a list that has nothing else. */
internal fun JsonElement?.edited(steps: List<Any>, value: JsonElement?): JsonElement? {
    val step = steps.firstOrNull() ?: return value
    if (this == null && value == null) return null
    if (step is Int) {
        val items = (this as? JsonArray).orEmpty()
        val item = items.getOrNull(step).edited(steps.drop(1), value)
        return (items.take(step) + listOfNotNull(item) + items.drop(step + 1)).ifEmpty { null }?.let(::JsonArray)
    }
    val keys = (this as? JsonObject).orEmpty()
    val entry = keys["$step"].edited(steps.drop(1), value)
    return JsonObject(if (entry == null) keys - "$step" else keys + ("$step" to entry))
}

internal fun objectOf(vararg entries: Pair<String, JsonElement>) = JsonObject(entries.toMap())
