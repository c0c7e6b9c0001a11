package dev.handset.rules

import dev.handset.schema.InvalidValue
import dev.handset.schema.Place
import dev.handset.schema.WALL_TIME_EXAMPLE
import dev.handset.schema.at
import dev.handset.schema.dayNamed
import dev.handset.schema.parseWallTime
import dev.handset.schema.textAt
import dev.handset.tools.quoted
import dev.handset.tools.word
import kotlinx.datetime.TimeZone
import kotlinx.serialization.json.Json
import kotlinx.serialization.json.encodeToJsonElement
import kotlinx.serialization.json.jsonObject

/** Checks what a schema cannot. Throws [InvalidValue], with the place and the way to mend it. */
fun Trigger.checked(zone: TimeZone): Trigger {
    val place = Place() + "trigger"
    val given = Json.encodeToJsonElement(Trigger.serializer(), this).jsonObject
    val kind = given.textAt("type")
    val fields = type.needs + type.takes + listOfNotNull("event".takeIf { type.events.isNotEmpty() })
    (given.keys - fields - "type").firstOrNull()?.let {
        reject(place + it, "does not go with type $kind, which takes ${fields.joinToString().ifEmpty { "nothing" }}")
    }
    (type.needs - given.keys).firstOrNull()?.let { reject(place + it, "is required for type $kind") }
    if (event != null && event !in type.events) {
        reject(place + "event", "must be ${type.events.joinToString(" or ") { it.word }} for type $kind")
    }
    for ((name, text) in listOf("at" to at, "anchor" to anchor)) {
        if (text != null && parseWallTime(text, zone) == null) reject(place + name, "must be $WALL_TIME_EXAMPLE")
    }
    return copy(time = time?.padStart(5, '0'), days = days?.let { checkedDays(it, place + "days") }, at = at?.trim())
}

internal fun checkedDays(names: List<String>, place: Place): List<String> {
    if (names.isEmpty()) reject(place, "needs at least one day")
    return names.mapIndexed { index, name ->
        dayNamed(name) ?: reject(place + index, "must be a day such as mon or Monday, not ${quoted(name.take(40))}")
    }.distinct().sorted().map { it.name.take(3) }
}
