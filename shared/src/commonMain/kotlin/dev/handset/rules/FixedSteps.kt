package dev.handset.rules

import dev.handset.capability.Group
import dev.handset.capability.ToolDescriptor
import dev.handset.projection.Ending
import dev.handset.projection.Row
import dev.handset.projection.Transcript
import dev.handset.schema.BadInput
import dev.handset.schema.parseJson
import dev.handset.schema.parseJsonOrNull
import kotlinx.serialization.json.JsonNull
import kotlinx.serialization.json.JsonObject

/** What a finished conversation did, as steps that need no model. Throws [BadInput] if it cannot be done so. */
fun Transcript.fixedSteps(tools: List<ToolDescriptor>): List<RuleStep> {
    if (inTurn || rows.filterIsInstance<Row.TurnEnd>().lastOrNull()?.ending != Ending.Done) {
        throw BadInput("That conversation has not finished its task.")
    }
    val byName = tools.associateBy { it.name }
    val steps = rows.filterIsInstance<Row.Step>().filter { it.status == Row.Step.Status.Succeeded }
        .filterNot { it.tool in ONLY_LOOKS || byName[it.tool]?.risk?.hasEffect == false }
        .map { step ->
            val group = byName[step.tool]?.group
            if (group == null || group == Group.Rules) throw BadInput("It used ${step.tool}, which no fixed step can.")
            step.fixed()
        }
    return steps.ifEmpty { throw BadInput("That conversation changed nothing on the phone, so there is no step.") }
}

private val ONLY_LOOKS =
    "load_tools todo_write ask_user_question exit_plan_mode read glob grep web_search web_fetch".split(' ')
private val TAPPED = Regex("""^(?:Tapped|Long-pressed) ("(?:[^"\\]|\\.)*") at""")

/** An id means nothing in a later run, but a tap can be aimed by the label that it hit. */
private fun Row.Step.fixed(): RuleStep {
    val args = (parseJsonOrNull(arguments) as? JsonObject).orEmpty().filterValues { it !is JsonNull }
    if ("id" !in args) return RuleStep(tool, args)
    val label = TAPPED.find(result?.text.orEmpty())?.let { parseJson(it.groupValues[1]) }
        ?: throw BadInput("Its $tool names something by an id, which would be another thing in each run.")
    return RuleStep(tool, args - "id" + ("text" to label))
}
