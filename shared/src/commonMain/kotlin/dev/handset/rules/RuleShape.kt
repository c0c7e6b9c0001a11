package dev.handset.rules

import dev.handset.rules.conditions.checked
import dev.handset.rules.triggers.Trigger
import dev.handset.schema.InvalidValue
import dev.handset.schema.Place
import dev.handset.schema.Problem
import dev.handset.schema.decodeChecked
import dev.handset.schema.spanOf
import kotlinx.datetime.TimeZone
import kotlinx.serialization.json.Json
import kotlin.time.Duration
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.hours

/** As long as an undo can reach back. */
internal val MAX_WAIT = 30.days

/** Runs are remembered for no longer. */
private val MAX_COOLDOWN = 24.hours
private const val MAX_STEPS = 100
private const val MAX_NESTING = 5

internal val CONDITIONS_PLACE = Place() + "conditions"

/** All that can be checked without the phone's tools, and that the scheduler relies on. Throws [InvalidValue]. */
internal fun Rule.checkShape() {
    // Only files and tool calls have met the limits that its fields declare.
    Rule.serializer().decodeChecked(Json.encodeToJsonElement(Rule.serializer(), this), whole = "The rule")
    if (name.isBlank()) reject(Place() + "name", "must not be blank")
    if (action.steps.isEmpty() == (action.agent == null)) reject(Place() + "action", "needs either steps or agent")
    if (cooldown != null && spanOf(cooldown) > MAX_COOLDOWN) reject(Place() + "cooldown", "must be at most 24h")
    if (oncePer != null) checkOncePer(spanOf(oncePer))
    checkedTriggers(TimeZone.UTC)
    conditions.checked(CONDITIONS_PLACE)
    if (allSteps.size > MAX_STEPS) reject(STEPS_PLACE, "must hold at most $MAX_STEPS steps in all")
    for ((step, place) in placedSteps()) step.checkShape(place)
}

private fun Rule.checkOncePer(span: Duration) {
    val place = Place() + "oncePer"
    if (span > MAX_COOLDOWN) reject(place, "must be at most 24h")
    if (triggers.none { it.bringsMessages }) reject(place, "needs an sms, call or notification trigger")
}

private fun RuleStep.checkShape(place: Place) {
    if (resultName == "trigger" || resultName == "any") reject(place + "as", "must be another name than $resultName")
    if (this is WaitStep && span != null && spanOf(span) > MAX_WAIT) {
        reject(place + "wait", "must be at most ${MAX_WAIT.inWholeDays} days")
    }
    if (this !is IfStep) return
    if (place.steps.count { it is Int } > MAX_NESTING) reject(place, "is nested more than $MAX_NESTING deep")
    if (then.isEmpty() && otherwise.isEmpty()) reject(place + "then", "needs a step")
    conditions.checked(place + "if")
}

/** In one form. Throws [InvalidValue]. */
fun Rule.checkedTriggers(zone: TimeZone): List<Trigger> = mapTriggers { it.checked(zone) }

/** A trigger complains as if it stood alone, so one of several is given its place in the list. */
internal fun <T> Rule.mapTriggers(check: (Trigger) -> T): List<T> = triggers.mapIndexed { index, trigger ->
    try {
        check(trigger)
    } catch (invalid: InvalidValue) {
        throw if (triggers.size == 1) invalid else InvalidValue(invalid.problems.map { it.ofTrigger(index) })
    }
}

private fun Problem.ofTrigger(index: Int): Problem {
    val inList = Place(place.steps.take(1) + index + place.steps.drop(1))
    return Problem(inList, sentence.replaceFirst("$place", "$inList"))
}
