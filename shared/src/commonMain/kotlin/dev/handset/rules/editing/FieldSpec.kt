package dev.handset.rules.editing

import dev.handset.capability.Meaning
import dev.handset.capability.ToolIndex
import dev.handset.capability.isMcpTool
import dev.handset.rules.wording.choiceOf
import dev.handset.rules.wording.labelOf
import dev.handset.schema.Form
import dev.handset.schema.Written
import dev.handset.schema.at
import dev.handset.schema.find
import dev.handset.schema.jsonSchemaOf
import dev.handset.schema.listAt
import dev.handset.schema.longAt
import dev.handset.schema.textAt
import dev.handset.words.Words
import dev.handset.words.capitalised
import dev.handset.words.verbatim
import kotlinx.serialization.descriptors.SerialDescriptor
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive

/** One key of a trigger, a tool or another part of a rule, which [owner] names, as its JSON Schema describes it. */
internal data class FieldSpec(
    val owner: String,
    val key: String,
    val schema: JsonElement?,
    val isRequired: Boolean,
    val meaning: Meaning? = null,
    val form: Form? = null,
) {
    /** Its key, if that means what it does in the rule's language. An extension's keys may mean anything. */
    private val usualKey get() = key.takeUnless { isMcpTool(owner) }
    private val path get() = "$owner.$key"
    val type get() = schema.textAt("type")
    val label: Words get() = usualKey?.let { fieldLabelOf(owner, it) } ?: labelOf(owner, key).capitalised()
    val hint: Words? get() = usualKey?.let { fieldHintOf(owner, it) }
    val isRare get() = !isRequired && (key in RARE_KEYS || path in RARE_KEYS)

    /** For a list, what each of its items is. */
    val item get() = copy(schema = schema.at("items"), isRequired = true)

    val control: InputKind
        get() = when {
            usualKey == "days" -> InputKind.Days
            usualKey == "month" -> InputKind.Choice(monthLabels())
            usualKey == "day" -> InputKind.Choice(dayOfMonthLabels())
            form == Form.TimeOfDay -> InputKind.TimeOfDay
            path in MOMENTS -> InputKind.Moment
            form == Form.Span -> InputKind.Span
            schema.at("enum") != null -> choice()
            type == "boolean" && isRequired -> InputKind.Choice(switchLabels(key))
            type == "boolean" -> InputKind.Switch(isOnByDefault = key == "enabled")
            type == "integer" || type == "number" ->
                InputKind.Number(isWhole = type == "integer", range(), usualKey?.let(::unitOf))
            else -> InputKind.Text(
                isProse = key in PROSE_KEYS && meaning != Meaning.Label,
                mayBeEmpty = schema.longAt("minLength") == 0L,
                maxLength = schema.longAt("maxLength")?.toInt(),
                known = knownValues(),
            )
        }

    private fun choice(): InputKind.Choice {
        val options = schema.listAt("enum").mapNotNull { it.textAt() }
            .associate { JsonPrimitive(it) to (optionLabel(it) ?: verbatim(it)) }
        // A trigger that names no event waits for its first.
        return InputKind.Choice(options, implied = options.keys.first().takeIf { key == "event" && !isRequired })
    }

    private fun optionLabel(option: String) =
        if (usualKey == "event") eventLabelOf(option) else choiceOf(owner, key, option)?.capitalised()

    private fun range(): LongRange? {
        val least = schema.longAt("minimum") ?: return null
        return schema.longAt("maximum")?.let { least..it }
    }

    private fun knownValues() = when {
        usualKey == "app" -> KnownValues.Apps
        form == Form.PhoneNumber || path == "call_place.to" -> KnownValues.Numbers
        path in NAMES -> KnownValues.Names
        else -> null
    }
}

/** The keys of a class of the rule's language, but for those to [skip]. */
internal fun fieldsOf(type: SerialDescriptor, owner: String, skip: Set<String> = emptySet()): List<FieldSpec> =
    (0..<type.elementsCount).filter { type.getElementName(it) !in skip }.map { index ->
        val annotations = type.getElementAnnotations(index)
        val schema = jsonSchemaOf(type.getElementDescriptor(index), annotations)
        val isRequired = !type.isElementOptional(index)
        FieldSpec(owner, type.getElementName(index), schema, isRequired, form = annotations.find<Written>()?.form)
    }

internal fun fieldsOf(schema: JsonElement?, owner: String): List<FieldSpec> {
    val required = schema.listAt("required").map { it.textAt() }
    return (schema.at("properties") as? JsonObject).orEmpty()
        .map { (key, property) -> FieldSpec(owner, key, property, isRequired = key in required) }
}

/** Of the engine's own tools, only the arguments that say what they act on are known. */
internal fun ToolIndex.argumentsOf(tool: String): List<FieldSpec> {
    val facts = factsOf(tool)
    val fields = onPhone(tool)?.let { fieldsOf(it.descriptor.inputSchema, tool) }
        ?: (facts.arguments.keys + listOfNotNull("queries".takeIf { tool == "web_search" }))
            .map { FieldSpec(tool, it, schema = null, isRequired = false) }
    return fields.map { it.copy(meaning = facts.arguments[it.key], form = facts.forms[it.key]) }
}

private val RARE_KEYS = setOf(
    "offset", "screen", "encoding", "sim", "commits", "x", "y", "milliseconds", "ids", "extras", "anchor", "matches",
    "minBytes", "maxBytes", "screen_tap.id", "screen_type.id", "screen_scroll.id", "screen_read.id", "contact_save.id",
    "screen_collect.id",
    "notification_list.id", "file_restore.id",
)
private val PROSE_KEYS = setOf("text", "content", "body", "notes", "reason", "agent", "ask", "matches")
private val MOMENTS = setOf("once.at", "interval.anchor", "reminder_set.at") +
    listOf("calendar_add", "calendar_update", "calendar_new_event").flatMap { listOf("$it.start", "$it.end") }
private val NAMES = setOf("sms.from", "call.from", "sms_read.contact", "call_log_read.contact")
