package dev.handset.schema

import kotlinx.serialization.KSerializer
import kotlinx.serialization.builtins.ListSerializer
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonTransformingSerializer

/** For a list that [MayBeShort]. One item is written alone. */
open class OneOrMore<T>(item: KSerializer<T>) : JsonTransformingSerializer<List<T>>(ListSerializer(item)) {
    override fun transformDeserialize(element: JsonElement) = element as? JsonArray ?: JsonArray(listOf(element))

    override fun transformSerialize(element: JsonElement) = (element as JsonArray).singleOrNull() ?: element
}
