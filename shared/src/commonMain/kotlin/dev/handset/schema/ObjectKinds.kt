package dev.handset.schema

import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive

/** What is wrong with [value] as an object of one of these kinds. */
internal fun OneKindOf.problemOf(value: JsonObject, place: Place): Problem? {
    val keysByKind = kinds.map { it.split(' ') }.associateBy { it.first() }
    val given = value.filterValues { it !in SAYS_NOTHING }.keys
    val named = keysByKind.keys.filter { it in given }
    val kind = named.firstOrNull() ?: return problemAt(place, "needs one of ${keysByKind.keys.joinToString()}")
    if (named.size > 1) return problemAt(place, "has ${named.joinToString(" and ")}, and can have only one")
    val keys = keysByKind.getValue(kind)
    val stray = given.find { it !in keys && "$it?" !in keys }
    if (stray != null) return problemAt(place + stray, "does not go with $kind")
    val missing = keys.find { !it.endsWith('?') && it !in value } ?: return null
    return problemAt(place + missing, "is required with $kind", Mistakes.blank)
}

/** Models fill in every key of a schema. */
private val SAYS_NOTHING = setOf(JsonPrimitive(false), JsonArray(emptyList()), JsonObject(emptyMap()))
