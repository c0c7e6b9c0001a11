package dev.handset.rules.editing

import dev.handset.capability.ServerTools
import dev.handset.capability.ToolIndex
import dev.handset.rules.daysInWords
import dev.handset.rules.texts
import dev.handset.rules.wording.labelled
import dev.handset.rules.wording.patternInWords
import dev.handset.rules.wording.spanInWords
import dev.handset.schema.Place
import dev.handset.schema.at
import dev.handset.schema.parseSpan
import dev.handset.words.Words
import dev.handset.words.inLines
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonNull
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive

/** What each page of one [draft]'s form is built from. */
internal class FormContext(
    val draft: RuleDraft,
    val tools: ToolIndex,
    val offered: OfferedTools,
    val serverTools: ServerTools,
) {
    val data = DraftData(draft, tools)

    fun argumentsOf(tool: String) = serverTools[tool]?.let { fieldsOf(it, tool) } ?: tools.argumentsOf(tool)

    fun input(field: FieldSpec, place: Place, inserts: List<DataInsert> = emptyList()): FormPart.Input {
        val value = draft[place]
        val holdsData = value is JsonPrimitive && data.labels.spansIn(value.content).isNotEmpty()
        val control = field.control.let { if (holdsData && !it.takesData) InputKind.Text() else it }
        val fitting = if (control.takesData) inserts else emptyList()
        return FormPart.Input(place, field.label, control, value, field.isRequired, field.hint, fitting)
    }

    /** The parts for each of the [fields] of the object at [owner]. Those that few need are folded away. */
    fun partsOf(fields: List<FieldSpec>, owner: Place, inserts: List<DataInsert> = emptyList()): List<FormPart> {
        val (rare, usual) = fields.partition { it.isRare }
        fun List<FieldSpec>.parts() = flatMap { partsOf(it, owner + it.key, inserts) }
        return usual.parts() + listOfNotNull(FormPart.Folded(rare.parts()).takeIf { rare.isNotEmpty() })
    }

    private fun partsOf(field: FieldSpec, place: Place, inserts: List<DataInsert>): List<FormPart> = when {
        field.type == "array" && field.control != InputKind.Days ->
            several(field.item, place, inserts, field.isRequired)
        field.type == "object" -> listOf(FormPart.Heading(field.label)) +
            undescribed(place, inserts, schema = field.schema.at("additionalProperties")) + namedAdder(place)
        field.key == "longitude" -> listOf(input(field, place, inserts), FormPart.Locator(place.parent))
        else -> listOf(input(field, place, inserts))
    }

    /** A list of values, which may be written as its only one. */
    fun several(field: FieldSpec, place: Place, inserts: List<DataInsert>, isNeeded: Boolean = false): List<FormPart> {
        val value = draft[place]
        val places = when (value) {
            null -> emptyList()
            is JsonArray -> value.indices.map { place + it }
            else -> listOf(place)
        }
        val longer = JsonArray(places.mapNotNull { draft[it] } + JsonNull)
        val label = if (places.isEmpty()) addLabel(field.label) else words("form_add_another", "Add another")
        return places.map { input(field.copy(isRequired = true), it, inserts).copy(removal = listOf(it)) } +
            FormPart.Adder(place, label, listOf(FormOffer(label, mapOf(place to longer))), isNeeded && places.isEmpty())
    }

    /** The keys of the object at [owner] that are none of its [fields]. A file may have brought them. */
    fun undescribed(
        owner: Place,
        inserts: List<DataInsert>,
        fields: List<FieldSpec> = emptyList(),
        schema: JsonElement? = null,
    ): List<FormPart> = (keysAt(owner) - fields.map { it.key }.toSet()).flatMap { key ->
        val value = draft[owner + key]
        val places = if (value is JsonArray) value.indices.map { owner + key + it } else listOf(owner + key)
        val field = FieldSpec(owner = "", key = "", schema, isRequired = true)
        places.map { input(field, it, inserts).copy(label = verbatim(key), removal = listOf(it)) }
    }

    fun namedAdder(owner: Place, fields: List<FieldSpec> = emptyList()) =
        FormPart.NamedAdder(owner, words("form_add_named", "Add a named value"), keysAt(owner) + fields.map { it.key })

    fun keysAt(place: Place): Set<String> = (draft[place] as? JsonObject).orEmpty().keys

    /** A line for an item of a list, which says what its page holds. */
    fun entry(page: FormPage, isOrdered: Boolean = false, detail: Words? = summaryOf(page.unfolded)): FormPart.Entry {
        val index = page.place.steps.last() as? Int
        val indexes = draft.itemsAt(page.place.parent).indices
        val moves = listOf(-1, 1).filter { isOrdered && index != null && index + it in indexes }
        return FormPart.Entry(page, detail, removal = listOf(page.place), moves)
    }

    fun summaryOf(parts: List<FormPart>): Words? = parts.mapNotNull { part ->
        when (part) {
            is FormPart.Input -> summaryOf(part)
            is FormPart.Entry -> part.detail?.let { labelled(part.page.title, it) } ?: part.page.title
            else -> null
        }
    }.ifEmpty { null }?.inLines()

    private fun summaryOf(input: FormPart.Input): Words? {
        val control = input.control
        if (control is InputKind.Switch) return input.label.takeIf { input.text == "true" }
        val asText = data.labels.inWords(input.text.take(MAX_IN_SUMMARY))
        val value = when (control) {
            is InputKind.Choice -> control.options[input.chosen]
            InputKind.Days -> input.value?.let { daysInWords(texts(it)) }
            InputKind.Span -> parseSpan(input.text)?.let(::spanInWords) ?: asText
            else -> input.text.takeIf { input.isPattern }?.let(::patternInWords) ?: asText
        }
        return value?.takeIf { it.english.isNotEmpty() }?.let { labelled(input.label, it) }
    }
}

private const val MAX_IN_SUMMARY = 200

private val FormPart.Input.isPattern get() = place.isWithin(TRIGGERS) && place.steps.last() == "matches"

private val InputKind.takesData
    get() = this is InputKind.Text || this is InputKind.Number || this in setOf(InputKind.TimeOfDay, InputKind.Moment)

private fun addLabel(what: Words) = words("form_add", "Add: {what}", "what" to what)

/** Adds [item] to the end of the list at [list], and opens its page if it [hasPage]. */
internal fun FormContext.appending(list: Place, label: Words, item: JsonElement, hasPage: Boolean = true): FormOffer {
    val place = list + draft.itemsAt(list).size
    return FormOffer(label, mapOf(place to item), place.takeIf { hasPage })
}
