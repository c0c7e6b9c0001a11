package dev.handset.schema

import dev.handset.words.Words
import kotlinx.serialization.KSerializer
import kotlinx.serialization.descriptors.PolymorphicKind
import kotlinx.serialization.descriptors.PrimitiveKind
import kotlinx.serialization.descriptors.SerialDescriptor
import kotlinx.serialization.descriptors.StructureKind
import kotlinx.serialization.descriptors.elementNames
import kotlinx.serialization.descriptors.nonNullOriginal
import kotlinx.serialization.json.Json
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonNull
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.decodeFromJsonElement

/** Where a value stands in a document: keys and list indexes from the top. */
data class Place(val steps: List<Any> = emptyList()) {
    operator fun plus(step: Any) = Place(steps + step)

    val parent get() = Place(steps.dropLast(1))

    override fun toString() = steps.joinToString("") { if (it is Int) "[$it]" else ".$it" }.removePrefix(".")
}

/** Checks [value] against the type, and decodes it. [whole] names the value in a sentence. */
fun <T> KSerializer<T>.decodeChecked(value: JsonElement, whole: String, typedByHand: Boolean = false): T {
    val conformance = Conformance(whole, typedByHand)
    val clean = conformance.conform(value, descriptor, emptyList(), Place())
    if (conformance.problems.isNotEmpty()) throw InvalidValue(conformance.problems.take(MAX_PROBLEMS))
    return Json.decodeFromJsonElement(this, clean)
}

private const val MAX_PROBLEMS = 5
private const val MAX_QUOTED = 40

/**
 * Collects every way in which a value departs from a descriptor.
 * With [typedByHand] all scalars arrive as text and take the type of their field, so `+0155` stays a phone number.
 */
internal class Conformance(private val whole: String, private val typedByHand: Boolean) {
    val problems = mutableListOf<Problem>()

    /** What is the same for each of a list's objects, of which there may be many thousands. */
    private class Keys(type: SerialDescriptor) {
        val known = type.elementNames.toSet()
        val required = type.requiredNames

        /** Those that take any text as it is. */
        val freeText = known.filterIndexedTo(HashSet()) { index, _ ->
            type.getElementDescriptor(index).kind == PrimitiveKind.STRING &&
                !type.getElementDescriptor(index).isFreeJson &&
                type.getElementAnnotations(index).all { it is Doc }
        }
    }

    private val keysByType = HashMap<SerialDescriptor, Keys>()

    fun conform(value: JsonElement, type: SerialDescriptor, rules: List<Annotation>, place: Place): JsonElement {
        fun must(be: String, words: Words? = null): JsonElement {
            problems += Problem(place, words) { "${name(it)} must be $be, not ${describe(value)}." }
            return JsonNull
        }
        if (type.isFreeJson) return value.takeIf { type.takes(it) } ?: must("text, a number, true or false")
        if (rules.find<MayBeShort>() != null && isShort(value, type)) {
            return conform(value, type.getElementDescriptor(0), type.getElementAnnotations(0), place)
        }
        val length = rules.find<Length>()
        return when (type.kind) {
            StructureKind.CLASS, StructureKind.OBJECT ->
                if (value is JsonObject) ofItsKind(value, type, place) else must("an object of keys and values")
            PolymorphicKind.SEALED -> oneOfUnion(value, FlatUnion(type), place)
            StructureKind.MAP ->
                if (value is JsonObject) entries(value, type, place) else must("an object of keys and values")
            StructureKind.LIST -> when {
                value !is JsonArray -> must("a list")
                length != null && value.size !in length.min..length.max -> must(
                    "a list of ${length.range} items",
                    if (value.size > length.max) Mistakes.tooMany else Mistakes.addOne,
                )
                else -> JsonArray(
                    value.mapIndexed { i, item -> conform(item, type.getElementDescriptor(0), emptyList(), place + i) },
                )
            }
            else -> Scalar(type, rules, typedByHand).let { it.read(value) ?: must(it.expectation(value), it.mistake) }
        }
    }

    private fun isShort(value: JsonElement, type: SerialDescriptor) =
        if (type.kind == StructureKind.LIST) value !is JsonArray else value is JsonPrimitive

    private fun ofItsKind(value: JsonObject, type: SerialDescriptor, place: Place): JsonObject {
        val problemsBefore = problems.size
        val clean = fields(value, type, place)
        val kinds = type.annotations.find<OneKindOf>()?.takeIf { problems.size == problemsBefore }
        kinds?.problemOf(clean, place)?.let(problems::add)
        return clean
    }

    private fun oneOfUnion(value: JsonElement, union: FlatUnion, place: Place): JsonElement {
        val problemsBefore = problems.size
        val clean = conform(union.withKeysThatCanBeJudged(value), union.flat, emptyList(), place)
        if (problems.size == problemsBefore) problems += listOfNotNull(union.problemOf(clean as JsonObject, place))
        return clean
    }

    private fun entries(value: JsonObject, type: SerialDescriptor, place: Place) = JsonObject(
        value.mapValues { (key, item) -> conform(item, type.getElementDescriptor(1), emptyList(), place + key) },
    )

    private fun fields(value: JsonObject, type: SerialDescriptor, place: Place): JsonObject {
        val keys = keysByType.getOrPut(type) { Keys(type) }
        val isAllFreeText = value.all { (key, item) -> key in keys.freeText && item is JsonPrimitive && item.isString }
        if (isAllFreeText && keys.required.all { it in value }) return value
        val meant = value.keys.filter { it !in keys.known }.map { key ->
            val known = keys.known.toList()
            problems += Problem(place + key, Mistakes.unknownKey) { at ->
                val owner = if (at.parent.steps.isEmpty()) "" else " in ${at.parent}"
                "There is no key \"${key.shortened()}\"$owner. ${suggest(key, known)}"
            }
            nearest(key, known)
        }
        // Models send null, and people leave a key empty, for "not given".
        val given = value.filter { (key, item) -> key in keys.known && item !is JsonNull }
        for (key in keys.required.filter { it !in given && it !in meant }) {
            problems += problemAt(place + key, "is required", Mistakes.blank)
        }
        return JsonObject(
            given.mapValues { (key, item) ->
                val index = type.getElementIndex(key)
                conform(item, type.getElementDescriptor(index), type.getElementAnnotations(index), place + key)
            },
        )
    }

    private fun name(place: Place) = place.toString().ifEmpty { whole }

    private fun describe(value: JsonElement) = when (value) {
        // That is what YAML makes of a placeholder with no quotes around it.
        is JsonObject if value.values.singleOrNull() == JsonNull ->
            "an object. For a placeholder, write \"{${value.keys.single().shortened()}}\" in quotes"
        is JsonObject -> "an object"
        is JsonArray -> "a list of ${value.size}"
        is JsonNull -> "empty"
        is JsonPrimitive -> if (value.isString) "\"${value.content.shortened()}\"" else value.content.shortened()
    }

    private fun String.shortened() = if (length > MAX_QUOTED) "${take(MAX_QUOTED)}…" else this
}

internal val Length.range get() = "$min to $max"

/** A field that takes any JSON, or any one value. */
internal val SerialDescriptor.isFreeJson get() = nonNullOriginal == JsonElement.serializer().descriptor || isFreeScalar

internal val SerialDescriptor.isFreeScalar get() = this == JsonPrimitive.serializer().descriptor

private fun SerialDescriptor.takes(value: JsonElement) = !isFreeScalar || (value is JsonPrimitive && value !is JsonNull)
