package dev.handset.rules.editing

import dev.handset.rules.triggers.Trigger
import dev.handset.schema.Place
import dev.handset.schema.Ranked
import dev.handset.schema.find
import dev.handset.schema.textAt
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.serialization.descriptors.elementDescriptors
import kotlinx.serialization.json.JsonNull
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive

/** The fields of each type of trigger. A sealed type's descriptor has its classes as its second element. */
private val TRIGGER_FIELDS: Map<String, List<FieldSpec>> = Trigger.serializer().descriptor.getElementDescriptor(1)
    .elementDescriptors.sortedBy { it.annotations.find<Ranked>()?.rank ?: Int.MAX_VALUE }
    .associate { it.serialName to fieldsOf(it, owner = it.serialName) }

internal fun FormContext.triggerParts(): List<FormPart> {
    val present = draft.itemsAt(TRIGGERS).indices.map { entry(triggerPage(TRIGGERS + it)) }
    val offers = TRIGGER_FIELDS.map { (type, fields) ->
        appending(TRIGGERS, titleOfType(type), newTrigger(type, fields), hasPage = fields.isNotEmpty())
    }
    val label = if (present.isEmpty()) {
        words("form_add_trigger", "Add a trigger")
    } else {
        words("form_or_trigger", "Add another trigger")
    }
    return present + FormPart.Adder(TRIGGERS, label, offers, isNeeded = present.isEmpty())
}

private fun titleOfType(type: String) = triggerLabelOf(type) ?: verbatim(type)

private fun newTrigger(type: String, fields: List<FieldSpec>): JsonObject {
    val events = fields.find { it.key == "event" && it.isRequired }?.control as? InputKind.Choice
    val event = events?.options?.keys?.first()
    return JsonObject(listOfNotNull("type" to JsonPrimitive(type), event?.let { "event" to it }).toMap())
}

private fun FormContext.triggerPage(place: Place): FormPage {
    val type = draft[place].textAt("type").orEmpty()
    val parts = partsOf(TRIGGER_FIELDS[type].orEmpty(), place).map { part ->
        // A template's blank, such as a sender, must not come to mean anyone by being passed over.
        val isBlank = part is FormPart.Input && part.value == JsonNull && !part.isRequired
        if (isBlank) part.copy(isRequired = true, removal = listOf(part.place)) else part
    }
    return FormPage(place, titleOfType(type), parts.ifEmpty { listOf(NOTHING_TO_SET) })
}

internal val NOTHING_TO_SET = FormPart.Note(words("form_nothing_to_set", "There is nothing to set here."))
