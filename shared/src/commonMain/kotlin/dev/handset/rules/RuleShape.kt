package dev.handset.rules

import dev.handset.rules.conditions.checked
import dev.handset.rules.triggers.Trigger
import dev.handset.schema.InvalidValue
import dev.handset.schema.Mistakes
import dev.handset.schema.Place
import dev.handset.schema.decodeChecked
import dev.handset.schema.spanOf
import kotlinx.datetime.TimeZone
import kotlinx.serialization.json.Json
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.hours

/** As long as an undo can reach back. */
internal val MAX_WAIT = 30.days

/** Runs are remembered for no longer. */
private val MAX_COOLDOWN = 24.hours
private const val MAX_STEPS = 100
private const val MAX_NESTING = 5

internal val CONDITIONS_PLACE = Place() + "conditions"

/**
 * Checks all that can be checked without the phone's tools, and that the scheduler relies on. Returns the rule with its
 * triggers and all its conditions in one form. Throws [InvalidValue].
 */
internal fun Rule.inShape(zone: TimeZone): Rule {
    // Only files and tool calls have met the limits that its fields declare.
    Rule.serializer().decodeChecked(Json.encodeToJsonElement(Rule.serializer(), this), whole = "The rule")
    if (name.isBlank()) reject(Place() + "name", "must not be blank", Mistakes.blank)
    if (action.steps.isEmpty() == (action.agent == null)) {
        reject(Place() + "action", "needs either steps or agent", Mistakes.oneWay)
    }
    checkPause(cooldown, Place() + "cooldown")
    checkPause(oncePer, Place() + "oncePer")
    if (oncePer != null && triggers.none { it.bringsMessages }) {
        reject(Place() + "oncePer", "needs an sms, call or notification trigger", RuleMistakes.noSender)
    }
    val timed = checkedTimes(zone)
    if (allSteps.size > MAX_STEPS) reject(STEPS_PLACE, "must hold at most $MAX_STEPS steps in all", Mistakes.tooMany)
    return timed.copy(action = action.copy(steps = action.steps.mapPlaced { step, place -> step.inShape(place) }))
}

private fun checkPause(span: String?, place: Place) {
    if (span != null && spanOf(span) > MAX_COOLDOWN) reject(place, "must be at most 24h", RuleMistakes.longPause)
}

private fun RuleStep.inShape(place: Place): RuleStep {
    if (resultName == "trigger" || resultName == "any") {
        reject(place + "as", "must be another name than $resultName", RuleMistakes.noTool)
    }
    if (this is WaitStep && span != null && spanOf(span) > MAX_WAIT) {
        reject(place + "wait", "must be at most ${MAX_WAIT.inWholeDays} days", RuleMistakes.longWait)
    }
    if (this !is IfStep) return this
    if (place.steps.count { it is Int } > MAX_NESTING) {
        reject(place, "is nested more than $MAX_NESTING deep", RuleMistakes.nested)
    }
    if (then.isEmpty() && otherwise.isEmpty()) reject(place + "then", "needs a step", Mistakes.addOne)
    return copy(conditions = conditions.checked(place + "if"))
}

/** In one form. Throws [InvalidValue]. */
fun Rule.checkedTriggers(zone: TimeZone): List<Trigger> = mapTriggers { it.checked(zone) }

/** A trigger knows only its own keys. A lone one is written with no list around it. */
internal fun <T> Rule.mapTriggers(check: (Trigger) -> T): List<T> = triggers.mapIndexed { index, trigger ->
    try {
        check(trigger)
    } catch (invalid: InvalidValue) {
        val place = if (triggers.size == 1) Place() + "trigger" else Place() + "trigger" + index
        throw InvalidValue(invalid.problems.map { it.within(place) })
    }
}
