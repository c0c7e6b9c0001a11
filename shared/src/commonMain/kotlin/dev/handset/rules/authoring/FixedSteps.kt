package dev.handset.rules.authoring

import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.ToolIndex
import dev.handset.capability.engineTool
import dev.handset.capability.reachesRules
import dev.handset.policy.Risk
import dev.handset.projection.Ending
import dev.handset.projection.Row
import dev.handset.projection.Transcript
import dev.handset.rules.CallStep
import dev.handset.schema.BadInput
import kotlinx.serialization.json.JsonNull
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive

/** What a finished conversation did, as steps that need no model. Throws [BadInput] if it cannot be done so. */
fun Transcript.fixedSteps(tools: ToolIndex): List<CallStep> {
    if (inTurn || rows.filterIsInstance<Row.TurnEnd>().lastOrNull()?.ending != Ending.Done) {
        throw BadInput("That conversation has not finished its task.")
    }
    val steps = rows.filterIsInstance<Row.Step>()
        .filter { it.status == Row.Step.Status.Succeeded && mayHaveChangedThePhone(it.tool, tools) }
        .map { it.fixed(tools) }
    return steps.ifEmpty { throw BadInput("That conversation changed nothing on the phone, so there is no step.") }
}

private fun mayHaveChangedThePhone(name: String, tools: ToolIndex): Boolean {
    val tool = tools.onPhone(name)?.descriptor ?: return engineTool(name)?.onlyLooks != true
    val isForTheAgent = tool.risk == Risk.WorkspaceWrite && tool.group in setOf(Group.Apps, Group.Memory)
    return tool.risk.hasEffect && !isForTheAgent
}

private fun Row.Step.fixed(tools: ToolIndex): CallStep {
    val used = tools.onPhone(tool)
    if (used == null || used.descriptor.reachesRules) throw BadInput("It used $tool, which no fixed step can.")
    val given = (args as? JsonObject).orEmpty().filterValues { it !is JsonNull }
    val ids = used.facts.argumentsThatMean(Meaning.Id)
    if (ids.none { it in given }) return CallStep(tool, given)
    val target = details?.target.orEmpty()
    if (target.isEmpty()) {
        throw BadInput(
            "Its $tool names something by an id, which would be another thing in each run.",
        )
    }
    return CallStep(tool, given - ids + target.mapValues { JsonPrimitive(it.value) })
}
