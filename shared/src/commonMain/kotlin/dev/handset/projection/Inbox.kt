package dev.handset.projection

import dev.handset.schema.listAt
import dev.handset.schema.longAt
import dev.handset.schema.textAt
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonElement

/** A message of the user's that the model has yet to see. One that [isHeld] was queued when the engine ended. */
@Serializable
data class Queued(val id: String, val text: String, val isHeld: Boolean = false, val hasImages: Boolean = false)

/** Follows one of the engine's inboxes. A message that the engine takes stays queued until it is in the history. */
internal fun Transcript.splice(data: JsonElement?): Transcript {
    val target = data.textAt("target").orEmpty()
    val inbox = inboxes[target].orEmpty()
    fun position(key: String) = (data.longAt(key) ?: 0).coerceIn(0, inbox.size.toLong()).toInt()
    val (start, count) = position("start") to position("removedCount")
    val inserted = data.listAt("inserted")
    val ids = inserted.map { it.textAt("id").orEmpty() }
    // A new engine empties the inbox, which must not lose what is held.
    val cancelled = if (data.textAt("outcome") == "canceled") inbox.drop(start).take(count) else emptyList()
    return copy(
        inboxes = inboxes + (target to inbox.take(start) + ids + inbox.drop(start + count)),
        queued = queued.filter { it.id !in ids && (it.isHeld || it.id !in cancelled) } +
            inserted.filter(::isFromUser).map {
                Queued(it.textAt("id").orEmpty(), it.textOf("text"), hasImages = it.imageIds().isNotEmpty())
            },
    )
}

internal fun Transcript.unqueue(id: String?) = copy(queued = queued.filter { it.id != id })

internal fun Transcript.holdQueue() = copy(queued = queued.map { it.copy(isHeld = true) })

/** For the end of a turn that was stopped just as it took a message. */
internal fun Transcript.dropTaken() = copy(queued = queued.filter { it.isHeld || it.id in inboxes.values.flatten() })
