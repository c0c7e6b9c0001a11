package dev.handset.provider

import dev.handset.schema.flagAt
import dev.handset.schema.listAt
import dev.handset.schema.longAt
import dev.handset.schema.textAt
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive

private val WINDOW_KEYS = listOf(
    "context_length", "context_window", "max_model_len", "max_context_length", "max_input_tokens", "inputTokenLimit",
    "top_provider.context_length", "token_limits.context_window", "limits.max_context_window_tokens",
    // llama.cpp: what it runs with, and failing that what the model was trained on.
    "meta.n_ctx", "meta.n_ctx_train",
)

private val OUTPUT_KEYS = listOf(
    "max_completion_tokens",
    "max_output_tokens",
    "max_output_length",
    "max_tokens",
    "outputTokenLimit",
    "top_provider.max_completion_tokens",
    "token_limits.max_output_token_length",
    "limits.max_output_tokens",
)

private val IMAGE_FLAGS =
    listOf("supports_image_in", "supports_vision", "capabilities.vision", "capabilities.image_input.supported")
private val MODALITY_LISTS = listOf("architecture.input_modalities", "input_modalities", "modalities.input_modalities")

/** Reads any vendor's reply to `GET /models`. Null if it is no such list. */
fun parseModelList(reply: JsonElement?): List<Model>? {
    val entries = when {
        reply is JsonArray -> reply
        reply !is JsonObject -> return null
        "data" in reply -> reply.listAt("data")
        "models" in reply -> reply.listAt("models")
        else -> return null
    }
    return entries.filterNot { it.textAt("status").equals("Shutdown", ignoreCase = true) }
        .mapNotNull { entry -> (entry.textAt("id") ?: entry.textAt("name"))?.let { Model(it, reportedLimits(entry)) } }
        .distinctBy { it.id }
}

private fun reportedLimits(entry: JsonElement): Limits {
    fun keys(path: String) = path.split('.').toTypedArray()
    fun first(paths: List<String>) =
        paths.mapNotNull { entry.longAt(*keys(it)) }.find { it in 1..Int.MAX_VALUE }?.toInt()
    val sees = IMAGE_FLAGS.any { entry.flagAt(*keys(it)) } ||
        MODALITY_LISTS.any { JsonPrimitive("image") in entry.listAt(*keys(it)) }
    return Limits(first(WINDOW_KEYS), first(OUTPUT_KEYS), images = sees.takeIf { it })
}
