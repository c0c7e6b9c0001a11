package dev.handset.rules.editing

import dev.handset.capability.isMcpTool
import dev.handset.policy.Risk
import dev.handset.rules.RuleCommitment
import dev.handset.rules.wording.titleOf
import dev.handset.schema.Place
import dev.handset.schema.textAt
import dev.handset.words.words
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonNull
import kotlinx.serialization.json.JsonPrimitive

private val COMMITMENTS = placeAt("commitments")
private val COMMITMENT_FIELDS = fieldsOf(RuleCommitment.serializer().descriptor, "commitment")

/** The tools of an agent, each of which leads to its pins. */
internal fun FormContext.agentToolParts(): List<FormPart> {
    val granted = draft.itemsAt(ALLOWED).map { it.textAt().orEmpty() }
    val entries = granted.withIndex().distinctBy { it.value }.map { (index, tool) ->
        entry(pinsPage(tool)).copy(removal = listOf(ALLOWED + index, PINNED + tool))
    }
    val groups = offered.forAgents + serverTools.mapValues { null }
    val offers = groups.filterKeys { it !in granted }.map { (tool, group) ->
        val blanks = targetsToFix(tool).associate { PINNED + tool + it to JsonNull }
        val changes = mapOf(ALLOWED + granted.size to JsonPrimitive(tool)) + blanks
        FormOffer(titleOf(tool), changes, opens = (PINNED + tool).takeIf { blanks.isNotEmpty() }, group)
    }
    return entries + FormPart.Adder(ALLOWED, words("form_add_tool", "Allow something"), offers)
}

/** An agent gets a dangerous tool only with what that acts on. Any argument of an extension's tool may say that. */
private fun FormContext.targetsToFix(tool: String): List<String> {
    if (isMcpTool(tool)) return argumentsOf(tool).filter { it.isRequired }.map { it.key }
    if (tools.onPhone(tool)?.descriptor?.risk != Risk.Dangerous) return emptyList()
    val targets = argumentsOf(tool).filter { it.meaning?.namesTarget == true }
    return targets.filter { it.isRequired }.ifEmpty { targets.take(1) }.map { it.key }
}

/** For steps, pins narrow what data may put into them. */
internal fun FormContext.stepPinParts(): List<FormPart> =
    draft.grantedTools.filter { argumentsOf(it).isNotEmpty() }.map { entry(pinsPage(it)).copy(removal = emptyList()) }

private fun FormContext.pinsPage(tool: String): FormPage {
    val place = PINNED + tool
    val fields = argumentsOf(tool)
    val inserts = listOf(data.anyValue) + data.ofTriggers
    val (present, absent) = fields.partition { draft[place + it.key] != null }
    val offers = absent.map { FormOffer(it.label, mapOf<_, JsonElement>(place + it.key to JsonNull)) }
    val parts = buildList {
        when {
            isMcpTool(tool) -> add(ABOUT_EXTENSIONS_PINS)
            fields.isEmpty() -> add(NOTHING_TO_SET)
            else -> add(ABOUT_PINS)
        }
        for (field in present) addAll(pinParts(field, place + field.key, inserts))
        addAll(undescribed(place, inserts, fields))
        if (offers.isNotEmpty()) add(FormPart.Adder(place, words("form_add_pin", "Add a limit"), offers))
        if (tools.onPhone(tool) == null && serverTools[tool] == null) add(namedAdder(place, fields))
    }
    return FormPage(place, titleOf(tool), parts)
}

/** Each value of a pin is one that the argument may have. */
private fun FormContext.pinParts(field: FieldSpec, place: Place, inserts: List<DataInsert>): List<FormPart> = when {
    field.control == InputKind.Days -> listOf(input(field.copy(isRequired = true), place).copy(removal = listOf(place)))
    field.type == "array" -> several(field.item, place, inserts)
    else -> several(field, place, inserts)
}

internal fun FormContext.commitmentParts(): List<FormPart> {
    val title = words("form_commitment", "A tap that pays, sends or deletes")
    val entries = draft.itemsAt(COMMITMENTS).indices.map { COMMITMENTS + it }.map {
        entry(FormPage(it, title, partsOf(COMMITMENT_FIELDS, it)))
    }
    val add = words("form_add_commitment", "Allow such a tap")
    return entries + FormPart.Adder(COMMITMENTS, add, listOf(appending(COMMITMENTS, add, objectOf())))
}

private val ABOUT_EXTENSIONS_PINS = FormPart.Note(
    words(
        "form_extension_pins_about",
        "With no limit, it may be given anything. With any, it may be given only what is listed here. " +
            "Insert “Any value” to leave one open.",
    ),
)

private val ABOUT_PINS = FormPart.Note(
    words(
        "form_pins_about",
        "Only the values given here are allowed. End a folder or an address with /* for all under it.",
    ),
)
