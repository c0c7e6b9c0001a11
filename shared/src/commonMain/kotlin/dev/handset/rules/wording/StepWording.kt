package dev.handset.rules.wording

import dev.handset.rules.AskStep
import dev.handset.rules.CallStep
import dev.handset.rules.IfStep
import dev.handset.rules.Placeholders
import dev.handset.rules.Rule
import dev.handset.rules.RuleStep
import dev.handset.rules.UndoStep
import dev.handset.rules.WaitStep
import dev.handset.rules.allOfThem
import dev.handset.rules.conditions.inWords
import dev.handset.rules.placeholders
import dev.handset.schema.parseSpan
import dev.handset.schema.textAt
import dev.handset.words.Words
import dev.handset.words.words

/** What it does: its steps through all their branches, or what its agent is asked. */
fun Rule.actionLines(): List<RuleLine> {
    val prompt = action.agent ?: return linesOf(action.steps, placeholders)
        .let { lines -> lines.singleOrNull()?.let { listOf(it.copy(number = null)) } ?: lines }
    val asked = words("rule_agent", "Ask the agent: {prompt}", "prompt" to textInWords(prompt))
    return listOf(RuleLine(asked.withDataNamed(Placeholders.TRIGGERS)))
}

/** The steps of an `else` go on counting from those of its `then`, so that each has a number of its own. */
internal fun linesOf(
    steps: List<RuleStep>,
    placeholders: Placeholders,
    under: List<Int> = emptyList(),
    first: Int = 1,
): List<RuleLine> = steps.flatMapIndexed { index, step ->
    val place = under + (first + index)
    val said = stepInWords(step).withDataNamed(placeholders)
    val number = place.joinToString(".")
    if (step !is IfStep) return@flatMapIndexed listOf(RuleLine(said.withFullStop(), number, under.size))
    val nothing = RuleLine(words("step_nothing", "Do nothing."), depth = place.size)
    val otherwise = RuleLine(words("step_otherwise", "Otherwise:"), depth = place.size)
    listOf(RuleLine(said.withColon(), number, under.size)) +
        linesOf(step.then, placeholders, place).ifEmpty { listOf(nothing) } +
        listOfNotNull(otherwise.takeIf { step.otherwise.isNotEmpty() }) +
        linesOf(step.otherwise, placeholders, place, first = step.then.size + 1)
}

/** With its placeholders as they are written, and without the branches of an `if`. */
internal fun stepInWords(step: RuleStep): Words = when (step) {
    is CallStep -> callInWords(step.tool, step.args).unlessSwitched(step).keptAs(step.resultName)
    is WaitStep -> waitInWords(step)
    is IfStep -> words("step_if", "If {conditions}", "conditions" to step.conditions.inWords().allOfThem())
    UndoStep -> words("step_undo", "Put back what this run changed")
    is AskStep -> words(
        "step_ask",
        "Ask the model: {prompt}",
        "prompt" to textInWords(step.prompt),
    ).keptAs(step.resultName)
}

/** Whoever takes the step in the rule's place must not flip its switch the wrong way either. */
private fun Words.unlessSwitched(step: CallStep): Words {
    val isTap = step.tool == "screen_tap" && step.args["long"].textAt() != "true"
    return when (step.expect?.takeIf { isTap }?.stateAfterTapOn(step.args["text"].textAt())) {
        true -> words("step_unless_on", "{tap}, unless it is on already", "tap" to this)
        false -> words("step_unless_off", "{tap}, unless it is off already", "tap" to this)
        null -> this
    }
}

private fun waitInWords(step: WaitStep): Words {
    if (step.span == null) return words("step_wait", "Wait until {time}", "time" to step.until.orEmpty())
    return words("step_wait_for", "Wait {span}", "span" to (parseSpan(step.span)?.let(::spanInWords) ?: step.span))
}

private fun Words.keptAs(name: String?): Words {
    if (name == null) return this
    return words("step_kept", "{step}, and keep the result as {name}", "step" to this, "name" to dataInWords(name))
}
