package dev.handset.schema

import kotlinx.serialization.builtins.serializer
import kotlinx.serialization.descriptors.SerialDescriptor
import kotlinx.serialization.descriptors.SerialKind
import kotlinx.serialization.descriptors.buildClassSerialDescriptor
import kotlinx.serialization.descriptors.elementDescriptors
import kotlinx.serialization.descriptors.elementNames
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonNull
import kotlinx.serialization.json.JsonObject

/**
 * A [sealed] type as one object, with a `type` and the keys of all its classes. That is far smaller than a schema for
 * each class, and every model server takes it. Classes that share a key must give it the same limits.
 */
internal class FlatUnion(sealed: SerialDescriptor) {
    private class Field(val owner: String, val name: String, val type: SerialDescriptor, val rules: List<Annotation>) {
        val isChoice get() = type.kind == SerialKind.ENUM
        val limits get() = rules.filter { it !is Doc }
    }

    // A sealed type's descriptor has two elements: the discriminator, and the classes.
    private val classes = sealed.getElementDescriptor(1).elementDescriptors
        .sortedBy { it.annotations.find<Ranked>()?.rank ?: Int.MAX_VALUE }

    /** Only `type` is required here. What each type takes and needs is left to [problemOf]. */
    val flat: SerialDescriptor = buildClassSerialDescriptor("Flat${sealed.serialName}") {
        element(TYPE, TEXT, listOf(OneOf(classes.map { it.serialName }.toTypedArray())))
        for ((name, namesakes) in classes.flatMap(::fieldsOf).groupBy { it.name }) {
            val type = if (namesakes.all { it.isChoice }) TEXT else namesakes.first().type
            element(name, type, limitsOf(namesakes) + listOfNotNull(docOf(namesakes)), isOptional = true)
        }
    }

    /** Under a type that is unknown, nothing can be said of the other keys. */
    fun withKeysThatCanBeJudged(value: JsonElement): JsonElement {
        val type = (value as? JsonObject)?.get(TYPE)?.takeIf { it !is JsonNull } ?: return value
        val isKnown = classes.any { it.serialName.equals(value.textAt(TYPE), ignoreCase = true) }
        return if (isKnown) value else JsonObject(mapOf(TYPE to type))
    }

    /** What is wrong with [value], which conforms to [flat], for the type that it names. */
    fun problemOf(value: JsonObject, place: Place): Problem? {
        val type = value.textAt(TYPE)
        val chosen = classes.first { it.serialName == type }
        val fields = fieldsOf(chosen)
        val stray = value.keys.find { key -> key != TYPE && fields.none { it.name == key } }
        if (stray != null) {
            val taken = fields.sortedBy { it.isChoice }.joinToString { it.name }.ifEmpty { "nothing" }
            return problemAt(place + stray, "does not go with type $type, which takes $taken", Mistakes.unknownKey)
        }
        val missing = chosen.requiredNames.find { it !in value }
        if (missing != null) return problemAt(place + missing, "is required for type $type", Mistakes.blank)
        val misfit = fields.find { it.isChoice && it.name in value && value.textAt(it.name) !in it.type.elementNames }
        if (misfit != null) {
            val choices = misfit.type.elementNames.joinToString(" or ")
            return problemAt(place + misfit.name, "must be $choices for type $type", Mistakes.choose)
        }
        return null
    }

    private fun fieldsOf(type: SerialDescriptor) = type.elementNames.mapIndexed { index, name ->
        Field(type.serialName, name, type.getElementDescriptor(index), type.getElementAnnotations(index))
    }

    private fun limitsOf(namesakes: List<Field>): List<Annotation> {
        if (namesakes.all { it.isChoice }) {
            return listOf(OneOf(namesakes.flatMap { it.type.elementNames }.distinct().toTypedArray()))
        }
        val first = namesakes.first()
        for (other in namesakes.drop(1)) {
            check(jsonSchemaOf(other.type, other.limits) == jsonSchemaOf(first.type, first.limits)) {
                "${first.owner} and ${other.owner} must give ${first.name} the same type and limits."
            }
        }
        return first.limits
    }

    /** Each [Doc] follows the names of the types that give it. An empty one gives those names alone. */
    private fun docOf(namesakes: List<Field>): Doc? {
        val sentences = namesakes.groupBy { it.rules.find<Doc>()?.text }.mapNotNull { (text, fields) ->
            val owners = fields.joinToString { it.owner }
            when {
                text == null -> null
                text.isEmpty() -> "$owners."
                text.first().isUpperCase() -> "$owners. $text"
                else -> "$owners: $text"
            }
        }
        return if (sentences.isEmpty()) null else Doc(sentences.joinToString(" "))
    }

    private companion object {
        const val TYPE = "type"
        val TEXT = String.serializer().descriptor
    }
}
