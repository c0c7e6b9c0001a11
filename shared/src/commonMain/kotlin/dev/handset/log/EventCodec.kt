package dev.handset.log

import dev.handset.schema.at
import dev.handset.schema.textAt
import dev.handset.words.KEEPING_WORDS
import kotlinx.serialization.KSerializer
import kotlinx.serialization.descriptors.elementNames
import kotlinx.serialization.json.Json
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.jsonObject

/** An event's type lies beside its data. A sealed serializer wants it inside, under a key that no data has. */
private const val TYPE_KEY = "#type"

private const val TASK_TYPE = "app/task"

private val eventJson = Json {
    classDiscriminator = TYPE_KEY
    ignoreUnknownKeys = true
    // A kind that a later dsh adds reads as the field's default.
    coerceInputValues = true
    serializersModule = KEEPING_WORDS
}

/** A sealed class is described by two elements: the type's name, and then the subclasses. */
private fun <T : EventData> byType(sealed: KSerializer<T>) =
    sealed.descriptor.getElementDescriptor(1).elementNames.associateWith { sealed }

private val SERIALIZERS: Map<String, KSerializer<out EventData>> =
    byType(EngineEvent.serializer()) + byType(AppEvent.serializer())

/** Never throws. [event] is the whole of it, with its envelope. */
internal fun decodeEvent(type: String, event: JsonObject): EventData {
    val data = event["data"] as? JsonObject ?: return Unrecognised(type)
    if (type == TASK_TYPE) return AppEvent.TaskChanged(data)
    val serializer = SERIALIZERS[type] ?: return Unrecognised(type)
    val decoded = try {
        eventJson.decodeFromJsonElement(serializer, JsonObject(data + (TYPE_KEY to JsonPrimitive(type))))
    } catch (_: RuntimeException) {
        // JSON of another shape does not always end in a SerializationException.
        return Unrecognised(type)
    }
    return when (decoded) {
        is EngineEvent.InnerCalled -> decoded.asCall
        is EngineEvent.InnerAnswered -> decoded.asAnswer
        is EngineEvent.ToolAnswered if event.at("surfaceOp", "op") != null -> EngineEvent.ResultPruned
        else -> decoded
    }
}

internal class EncodedEvent(val type: String, val data: JsonObject)

internal fun encodeEvent(event: AppEvent): EncodedEvent {
    if (event is AppEvent.TaskChanged) return EncodedEvent(TASK_TYPE, event.task)
    val fields = eventJson.encodeToJsonElement(AppEvent.serializer(), event).jsonObject
    return EncodedEvent(checkNotNull(fields.textAt(TYPE_KEY)), JsonObject(fields - TYPE_KEY))
}
