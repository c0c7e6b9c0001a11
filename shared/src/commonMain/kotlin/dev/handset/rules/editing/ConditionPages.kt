package dev.handset.rules.editing

import dev.handset.rules.conditions.Conditions
import dev.handset.rules.wording.labelled
import dev.handset.schema.Place
import dev.handset.words.words
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonNull

private const val OWNER = "conditions"
private val CONDITION_FIELDS = fieldsOf(Conditions.serializer().descriptor, OWNER, skip = setOf("not", "anyOf"))

/** They test the data under `value`, and mean nothing without it. */
private val TESTS = listOf("is", "contains", "min", "max")

/** The conditions at [place] that are set, and the way to add more. One that is set cannot be left blank. */
internal fun FormContext.conditionParts(place: Place, inserts: List<DataInsert>, isNeeded: Boolean): List<FormPart> {
    val keys = keysAt(place)
    val (present, absent) = CONDITION_FIELDS.partition { it.key in keys }
    val parts = present.map { conditionPart(it.copy(isRequired = true), place, inserts) } +
        listOfNotNull(
            if ("not" in keys) entry(notPage(place + "not", inserts)) else null,
            if ("anyOf" in keys) entry(anyOfPage(place + "anyOf", inserts)) else null,
        )
    val offers = absent.flatMap { offersOf(it, place, keys) } + listOf(
        FormOffer(NOT, mapOf(place + "not" to objectOf()), opens = place + "not"),
        FormOffer(ANY_OF, mapOf(place + "anyOf" to JsonArray(List(2) { objectOf() })), opens = place + "anyOf"),
    ).filter { it.opens?.steps?.last() !in keys }
    return parts +
        FormPart.Adder(place, words("form_add_condition", "Add a condition"), offers, isNeeded && parts.isEmpty())
}

private fun FormContext.conditionPart(field: FieldSpec, owner: Place, inserts: List<DataInsert>): FormPart {
    val place = owner + field.key
    if (field.type == "object") {
        return entry(FormPage(place, field.label, partsOf(fieldsOf(field.schema, field.key), place)))
    }
    val takesData = field.key == "value" || (field.key in TESTS && field.type == "string")
    val goesWithIt = if (field.key == "value") TESTS.map { owner + it } else emptyList()
    return input(field, place, inserts.filter { takesData }).copy(removal = goesWithIt + listOf(place))
}

private fun offersOf(field: FieldSpec, owner: Place, present: Set<String>): List<FormOffer> {
    val place = owner + field.key
    fun blanks(vararg keys: String) = keys.filter { it !in present }.associate { owner + it to JsonNull }
    val offer = when {
        field.type == "object" -> FormOffer(field.label, mapOf(place to objectOf()), opens = place)
        field.key == "from" && "to" !in present ->
            FormOffer(words("form_window", "Between two times"), blanks("from", "to"))
        field.key == "to" && "from" !in present -> null
        field.key == "value" -> null
        field.key in TESTS -> FormOffer(labelled(words("form_data", "Data"), field.label), blanks("value", field.key))
        else -> FormOffer(field.label, blanks(field.key))
    }
    return listOfNotNull(offer)
}

private val NOT = words("form_not", "Unless")
private val ANY_OF = words("form_any_of", "One of several cases")

private fun FormContext.notPage(place: Place, inserts: List<DataInsert>): FormPage {
    val note = FormPart.Note(words("form_not_about", "It does not go ahead when all of these hold."))
    return FormPage(place, NOT, listOf(note) + conditionParts(place, inserts, isNeeded = true))
}

private fun FormContext.anyOfPage(place: Place, inserts: List<DataInsert>): FormPage {
    val cases = draft.itemsAt(place).indices.map { index ->
        val title = numbered(words("form_case", "Case"), index + 1)
        entry(FormPage(place + index, title, conditionParts(place + index, inserts, isNeeded = true)))
    }
    val add = words("form_add_case", "Add a case")
    val note = FormPart.Note(words("form_any_of_about", "It goes ahead when at least one of these holds."))
    return FormPage(
        place,
        ANY_OF,
        listOf(note) + cases + FormPart.Adder(place, add, listOf(appending(place, add, objectOf()))),
    )
}
