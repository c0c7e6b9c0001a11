package dev.handset.rules.editing

import dev.handset.device.ExpectedPage
import dev.handset.rules.wording.labelled
import dev.handset.rules.wording.titleOf
import dev.handset.schema.Form
import dev.handset.schema.Place
import dev.handset.schema.at
import dev.handset.schema.textAt
import dev.handset.words.Words
import dev.handset.words.inLines
import dev.handset.words.listed
import dev.handset.words.words
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonNull
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive

private val WAIT = words("form_wait", "Wait for a while")
private val WAIT_UNTIL = words("form_wait_until", "Wait until a time")
private val IF = words("form_if", "If … then … otherwise")
private val UNDO = words("form_undo", "Put back what this run changed")
private val ASK = words("form_ask", "Ask the model")
private val THEN = words("form_then", "Then")
private val OTHERWISE = words("form_otherwise", "Otherwise")

internal fun stepTitleOf(step: JsonElement?): Words = step.textAt("tool")?.let(::titleOf) ?: when {
    step.at("wait") is JsonObject -> WAIT_UNTIL
    step.has("wait") -> WAIT
    step.has("if") -> IF
    step.has("ask") -> ASK
    else -> UNDO
}

/** Also where its value is still a blank. */
private fun JsonElement?.has(key: String) = this is JsonObject && key in this

/** The steps of the list at [list], and the way to add one. */
internal fun FormContext.stepParts(list: Place, isNeeded: Boolean): List<FormPart> {
    val steps = draft.itemsAt(list).indices.map { stepEntry(list + it) }
    val ofFlow = listOf(
        appending(list, WAIT, objectOf("wait" to JsonPrimitive("10m"))),
        appending(list, WAIT_UNTIL, objectOf("wait" to objectOf("until" to JsonNull))),
        appending(list, IF, objectOf("if" to objectOf())),
        appending(list, UNDO, objectOf("undo" to JsonPrimitive(true)), hasPage = false),
        appending(list, ASK, objectOf("ask" to JsonNull, "as" to JsonPrimitive(data.nameForAnswer))),
    )
    val calls = offered.forSteps.map { (tool, group) ->
        val hasPage = tools.onPhone(tool)?.descriptor?.inputSchema.at("properties") != objectOf()
        appending(list, titleOf(tool), objectOf("tool" to JsonPrimitive(tool)), hasPage).copy(group = group)
    }
    return steps +
        FormPart.Adder(list, words("form_add_step", "Add a step"), ofFlow + calls, isNeeded && steps.isEmpty())
}

private fun FormContext.stepEntry(place: Place): FormPart.Entry {
    val step = draft[place]
    val inserts = data.before(place)
    if (step.has("if")) return ifEntry(place, inserts)
    fun only(key: String, at: Place, form: Form? = null) =
        input(FieldSpec("step", key, schema = null, isRequired = true, form = form), at, inserts)
    val tool = step.textAt("tool")
    val parts = when {
        tool != null -> callParts(tool, place, inserts).ifEmpty { listOf(NOTHING_TO_SET) }
        step.at("wait") is JsonObject -> listOf(only("until", place + "wait" + "until", Form.TimeOfDay))
        step.has("wait") -> listOf(only("wait", place + "wait", Form.Span))
        step.has("ask") -> listOf(only("ask", place + "ask"), ABOUT_ASK)
        else -> listOf(ABOUT_UNDO)
    }
    return entry(FormPage(place, stepTitleOf(step), parts), isOrdered = true)
}

/** The page that a step expects is shown, since a change of the step may have to change that too. */
private fun FormContext.callParts(tool: String, step: Place, inserts: List<DataInsert>): List<FormPart> {
    val fields = argumentsOf(tool)
    val args = partsOf(fields, step + "args", inserts) + undescribed(step + "args", inserts, fields)
    val expect = (step + "expect").takeIf { draft[it] != null } ?: return args
    val title = words("form_expect", "The page that it waits for")
    return args + entry(FormPage(expect, title, partsOf(EXPECT_FIELDS, expect, inserts)))
}

private val EXPECT_FIELDS = fieldsOf(ExpectedPage.serializer().descriptor, owner = "expect")

private fun FormContext.ifEntry(place: Place, inserts: List<DataInsert>): FormPart.Entry {
    val conditions = conditionParts(place + "if", inserts, isNeeded = true)
    val branches = mapOf(
        THEN to stepParts(place + "then", isNeeded = draft.itemsAt(place + "else").isEmpty()),
        OTHERWISE to stepParts(place + "else", isNeeded = false),
    )
    val parts = listOf(FormPart.Heading(words("form_if_heading", "If all of these hold"))) + conditions +
        branches.flatMap { (title, steps) -> listOf(FormPart.Heading(title)) + steps }
    val ofBranches = branches.mapNotNull { (title, steps) ->
        val titles = steps.filterIsInstance<FormPart.Entry>().map { it.page.title }
        titles.ifEmpty { null }?.let { labelled(title, it.listed()) }
    }
    val detail = (listOfNotNull(summaryOf(conditions)) + ofBranches).ifEmpty { null }?.inLines()
    return entry(FormPage(place, IF, parts), isOrdered = true, detail)
}

private val ABOUT_ASK = FormPart.Note(
    words("form_ask_about", "Later steps can insert the answer. This needs a model, and costs tokens."),
)
private val ABOUT_UNDO = FormPart.Note(
    words("form_undo_about", "What someone has changed again since then is left as it is."),
)
