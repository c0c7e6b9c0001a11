package dev.handset.rules.wording

import dev.handset.rules.Placeholders
import dev.handset.rules.RuleRun
import dev.handset.rules.StepKind
import dev.handset.rules.StepRun
import dev.handset.words.Words
import dev.handset.words.reworded
import dev.handset.words.words
import kotlinx.serialization.json.JsonObject

/** One of its steps as it was taken. The [placeholders] are those of its rule. */
fun RuleRun.takenInWords(step: StepRun, placeholders: Placeholders): Words {
    if (step.said != null && step.kind != StepKind.Call) {
        return if (step.kind == StepKind.If) step.said.withDataNamed(placeholders) else step.said
    }
    val notification = data["id"]?.let(::textInWords)
    val call = callInWords(step.tool, (step.args as? JsonObject).orEmpty())
        .reworded { if (it == notification) dataInWords("trigger.id") else it }
    val isUnfilled = step.said == null && step.ok == false && session == null
    return if (isUnfilled) call.withDataNamed(placeholders) else call
}

/** Null unless it is an `if` that went one way. */
fun StepRun.branchInWords(): Words? = when {
    kind != StepKind.If || ok != true -> null
    result == "then" -> words("branch_then", "It went this way")
    else -> words("branch_else", "It went the other way")
}

/** What the trigger told, by label, without the time and the ids that mean nothing to a person. */
fun dataLinesOf(data: Map<String, String>): List<Pair<Words, String>> =
    (data - setOf("time", "id")).filterValues { it.isNotBlank() }.map { (name, value) -> dataLabelOf(name) to value }
