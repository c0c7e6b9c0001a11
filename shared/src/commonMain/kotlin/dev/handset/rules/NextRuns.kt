package dev.handset.rules

import dev.handset.rules.conditions.Clause
import dev.handset.rules.conditions.asClause
import dev.handset.rules.conditions.checked
import dev.handset.rules.conditions.mayEverHold
import dev.handset.rules.conditions.mayHoldAt
import dev.handset.rules.running.CATCH_UP
import dev.handset.rules.running.MAX_RUNS_A_DAY
import dev.handset.rules.running.RuleEvent
import dev.handset.rules.running.pauseBetweenRuns
import dev.handset.rules.running.recent
import dev.handset.rules.triggers.IntervalTrigger
import dev.handset.rules.triggers.Occasion
import dev.handset.rules.triggers.RoughPlace
import dev.handset.rules.triggers.SunTrigger
import dev.handset.rules.triggers.TimeTrigger
import dev.handset.rules.triggers.Trigger
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.datetime.TimeZone
import kotlinx.datetime.toLocalDateTime
import kotlin.time.Instant

/**
 * When the clock will make it run after [now], with its conditions on days and times, its cooldown and the daily limit
 * counted. Its other conditions are taken to hold. [earlier] are its runs of the last day.
 */
fun Rule.nextRuns(now: Instant, zone: TimeZone, earlier: List<Firing> = emptyList()): Sequence<Instant> = sequence {
    val clause = conditions.asClause()
    if (!clause.mayEverHold()) return@sequence
    val pause = pauseBetweenRuns
    var runs = earlier
    for (event in inOrder(triggers.map { it.timesAllowedBy(clause, now, zone) })) {
        val due = event.occasion.at
        runs = runs.recent(maxOf(due, runs.lastOrNull()?.at ?: due))
        val isRepeat = runs.lastOrNull()?.let { due - it.at < pause && it.event == event.digest } == true
        // Another trigger's event waits for the cooldown, and is judged again then.
        val start = maxOf(due, runs.lastOrNull()?.at?.plus(pause) ?: due)
        if (isRepeat || start - due > CATCH_UP || runs.size >= MAX_RUNS_A_DAY) continue
        if (!clause.mayHoldAt(start.toLocalDateTime(zone))) continue
        runs += Firing(start, event = event.digest)
        yield(start)
    }
}

/** With its triggers and conditions in one form, which is all that [nextRuns] needs. Throws `InvalidValue`. */
fun Rule.checkedTimes(zone: TimeZone): Rule =
    copy(triggers = checkedTriggers(zone), conditions = conditions.checked(CONDITIONS_PLACE))

/** With the phone's [place] in each trigger that goes by it. */
fun Rule.at(place: RoughPlace?): Rule = copy(triggers = triggers.map { if (it is SunTrigger) it.at(place) else it })

/** Whether a trigger goes by the phone's place, and has none yet. */
val Rule.followsPhone: Boolean get() = triggers.any { it is SunTrigger && it.followsPhone }

/** What the clock has against it, in a sentence. Null if nothing. */
fun Rule.hindrance(now: Instant, zone: TimeZone): Words? = when {
    !conditions.asClause().mayEverHold() ->
        words("never_holds", "It can never run: its conditions hold on no day, at no time.")
    followsPhone -> words(
        "sun_without_place",
        "It cannot follow the sun while the phone's place is unknown. " +
            "Switch location on, or give it a latitude and a longitude.",
    )
    triggers.all { it is TimeTrigger } && hasSlotAfter(now, zone) && nextRuns(now, zone).none() ->
        words("never_meets", "It can never run: its conditions on days and times rule out every time that it fires.")
    else -> null
}

private fun Rule.hasSlotAfter(now: Instant, zone: TimeZone) = triggers.any { it.slotsAfter(now, zone).any() }

private fun Trigger.timesAllowedBy(clause: Clause, now: Instant, zone: TimeZone): Sequence<Instant> = sequence {
    // An interval may go through every minute of the week, in summer and in winter. The others repeat far sooner.
    val patience = if (this@timesAllowedBy is IntervalTrigger) 36_000 else 800
    var misses = 0
    for (time in slotsAfter(now, zone).map { it.instant(zone) }) {
        if (clause.mayHoldAt(time.toLocalDateTime(zone))) {
            misses = 0
            yield(time)
        } else if (++misses > patience) {
            break
        }
    }
}

/** Merges each trigger's times. One that several have is one event, of the first of them. */
private fun inOrder(times: List<Sequence<Instant>>): Sequence<RuleEvent> = sequence {
    val rests = times.map { it.iterator() }
    fun nextOf(index: Int) = if (rests[index].hasNext()) rests[index].next() else null
    var heads = rests.indices.map(::nextOf)
    while (true) {
        val first = heads.filterNotNull().minOrNull() ?: break
        yield(RuleEvent(heads.indexOf(first), Occasion(first)))
        heads = heads.mapIndexed { index, head -> if (head == first) nextOf(index) else head }
    }
}
