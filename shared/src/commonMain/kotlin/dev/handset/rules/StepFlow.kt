package dev.handset.rules

import dev.handset.capability.ToolIndex
import dev.handset.device.PhoneClock
import dev.handset.schema.Mistakes
import dev.handset.schema.Place
import dev.handset.schema.parseWallTime
import dev.handset.tools.show

/** By each step's place, the placeholders of the results that are there by then, whichever branches are taken. */
internal fun List<RuleStep>.resultsBefore(tools: ToolIndex): Map<Place, Set<String>> =
    statesBefore(emptySet(), { one, other -> one intersect other }) { results, step ->
        results.filter { it.substringBefore('.') != step.resultName }.toSet() + step.givenPlaceholders(tools)
    }

/** Without their braces. */
fun RuleStep.givenPlaceholders(tools: ToolIndex): List<String> {
    val name = resultName ?: return emptyList()
    val parts = if (this is CallStep) tools.factsOf(tool).gives else emptyList()
    return listOf(name) + parts.map { "$name.$it" }
}

/** People expect an undo to reach what an earlier run changed, which it never does. Throws `InvalidValue`. */
internal fun Rule.checkUndos(tools: ToolIndex) {
    val mayHaveChanged = action.steps.statesBefore(false, Boolean::or) { before, step ->
        before || (step is CallStep && tools.onPhone(step.tool)?.descriptor?.risk?.hasEffect == true)
    }
    val (_, place) = placedSteps().find { (step, at) -> step == UndoStep && !mayHaveChanged.getValue(at) } ?: return
    val complaint = "has nothing to undo: it puts back only what its own run changed, and no step before it " +
        "changes anything. Write the change, a wait, and then the undo"
    reject(place, complaint, RuleMistakes.nothingToUndo)
}

/** Throws `InvalidValue`. */
internal fun Rule.checkWaitsStillToCome(clock: PhoneClock) {
    val now = clock.now()
    for ((step, place) in placedSteps()) {
        val end = (step as? WaitStep)?.until?.let { parseWallTime(it, clock.zone) } ?: continue
        if (end <= now) reject(place + "wait" + "until", "is past. It is ${clock.show(now)} now", Mistakes.past)
    }
}

/** Carries a state through the steps. Where the two branches of an `if` meet again, [join] makes theirs one. */
private fun <T> List<RuleStep>.statesBefore(start: T, join: (T, T) -> T, after: (T, RuleStep) -> T): Map<Place, T> {
    val states = mutableMapOf<Place, T>()
    fun walk(steps: List<RuleStep>, list: Place, first: T): T = steps.foldIndexed(first) { index, state, step ->
        val place = list + index
        states[place] = state
        when (step) {
            is IfStep -> join(walk(step.then, place + "then", state), walk(step.otherwise, place + "else", state))
            else -> after(state, step)
        }
    }
    walk(this, STEPS_PLACE, start)
    return states
}
