package dev.handset.schema

import kotlinx.serialization.descriptors.PolymorphicKind
import kotlinx.serialization.descriptors.PrimitiveKind
import kotlinx.serialization.descriptors.SerialDescriptor
import kotlinx.serialization.descriptors.SerialKind
import kotlinx.serialization.descriptors.StructureKind
import kotlinx.serialization.descriptors.elementNames
import kotlinx.serialization.descriptors.nonNullOriginal
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonObjectBuilder
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.buildJsonObject
import kotlinx.serialization.json.put
import kotlinx.serialization.json.putJsonObject

/** The JSON Schema of a serializable type. [Conformance] enforces the same descriptor, so the two cannot differ. */
fun jsonSchemaOf(type: SerialDescriptor, annotations: List<Annotation> = emptyList()): JsonObject =
    SchemaWriter(withShortForms = false).schemaOf(type, annotations)

/** For editors. It has the short forms too, which need an `anyOf` that not every model server takes. */
fun fileSchemaOf(type: SerialDescriptor): JsonObject = SchemaWriter(withShortForms = true).schemaOf(type)

/** A type that holds itself is spelt out once. [around] names the objects that the present one is in. */
private class SchemaWriter(private val withShortForms: Boolean, private val around: Set<String> = emptySet()) {
    fun schemaOf(type: SerialDescriptor, annotations: List<Annotation> = emptyList()): JsonObject = buildJsonObject {
        if (withShortForms && annotations.find<MayBeShort>() != null) {
            val short = schemaOf(type.getElementDescriptor(0), type.getElementAnnotations(0))
            put("anyOf", JsonArray(listOf(short, buildJsonObject { putType(type, annotations) })))
        } else if (!type.isFreeJson) {
            putType(type, annotations)
        }
        annotations.find<Within>()?.let { putRange("minimum", it.min, "maximum", it.max) }
        annotations.find<Doc>()?.let { put("description", it.text) }
    }

    private fun JsonObjectBuilder.putType(type: SerialDescriptor, annotations: List<Annotation>) {
        val length = annotations.find<Length>()
        val isBare = annotations.find<SpeltOutElsewhere>() != null || type.nonNullOriginal.serialName in around
        when (type.kind) {
            PrimitiveKind.STRING -> {
                put("type", "string")
                annotations.find<OneOf>()?.let { put("enum", it.choices.toList().toJsonArray()) }
                length?.let { putRange("minLength", it.min, "maxLength", it.max) }
                annotations.find<Matches>()?.let { put("pattern", "^(?:${it.regex})$") }
            }
            PrimitiveKind.INT, PrimitiveKind.LONG -> put("type", "integer")
            PrimitiveKind.DOUBLE -> put("type", "number")
            PrimitiveKind.BOOLEAN -> put("type", "boolean")
            SerialKind.ENUM -> {
                put("type", "string")
                put("enum", type.elementNames.toJsonArray())
            }
            StructureKind.LIST -> {
                put("type", "array")
                put("items", schemaOf(type.getElementDescriptor(0), annotations.filterIsInstance<SpeltOutElsewhere>()))
                length?.let { putRange("minItems", it.min, "maxItems", it.max) }
            }
            StructureKind.MAP -> {
                put("type", "object")
                put("additionalProperties", schemaOf(type.getElementDescriptor(1)))
            }
            StructureKind.CLASS, StructureKind.OBJECT -> if (isBare) putAnyFields() else putFields(type)
            PolymorphicKind.SEALED -> if (isBare) putAnyFields() else putFields(FlatUnion(type).flat)
            else -> error("${type.serialName} has no JSON Schema.")
        }
    }

    private fun JsonObjectBuilder.putFields(type: SerialDescriptor) {
        val inner = SchemaWriter(withShortForms, around + type.nonNullOriginal.serialName)
        put("type", "object")
        putJsonObject("properties") {
            type.elementNames.forEachIndexed { index, name ->
                val annotations = type.getElementAnnotations(index)
                val isLeftOut = !withShortForms && annotations.find<OnlyInFiles>() != null
                if (!isLeftOut) put(name, inner.schemaOf(type.getElementDescriptor(index), annotations))
            }
        }
        if (type.requiredNames.isNotEmpty()) put("required", type.requiredNames.toJsonArray())
        put("additionalProperties", false)
    }
}

private fun JsonObjectBuilder.putAnyFields() {
    put("type", "object")
    putJsonObject("additionalProperties") {}
}

private fun JsonObjectBuilder.putRange(minKey: String, min: Int, maxKey: String, max: Int) {
    put(minKey, min)
    put(maxKey, max)
}

private fun Iterable<String>.toJsonArray() = JsonArray(map(::JsonPrimitive))

internal val SerialDescriptor.requiredNames: List<String>
    get() = elementNames.filterIndexed { index, _ -> !isElementOptional(index) }
