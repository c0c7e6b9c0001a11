package dev.handset.sim.rehearsal

import dev.handset.device.CalendarEvent
import dev.handset.device.StoredEvent
import dev.handset.rules.Rule
import dev.handset.rules.nextRuns
import dev.handset.rules.preview.Staged
import dev.handset.rules.triggers.CalendarTrigger
import dev.handset.rules.triggers.OnceTrigger
import dev.handset.schema.BadInput
import dev.handset.schema.expectedWallTime
import dev.handset.schema.parseWallTime
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds
import kotlin.time.Instant

private val LOOK_AHEAD = 35.days

/** The calendar's next event at which [rule] runs, or else a new one. */
internal fun Scene.stageEvent(trigger: CalendarTrigger, rule: Rule): Staged {
    val now = phone.clock.now()
    val zone = phone.clock.zone
    fun runsAt(time: Instant) =
        rule.copy(triggers = listOf(OnceTrigger("$time"))).nextRuns(time - 1.seconds, zone).any()
    val next = ifReadable {
        listOfNotNull(
            trigger.momentsIn(now..now + LOOK_AHEAD, device).find {
                runsAt(it.at)
            },
        ).filter { given.isEmpty() }
    }.firstOrNull()
    val event = next?.event ?: sampleEvent(trigger)
    if (!trigger.fits(event)) misfit(trigger, *if (event.isAllDay) arrayOf("start", "end") else arrayOf("title"))
    if (next == null) phone.calendar.store.add(StoredEvent(event))
    goTo(trigger.momentOf(event, zone))
    return Staged(trigger = 0, trigger.dataOf(event, zone), isSample = next == null)
}

/** An hour long, from the first full hour that leaves the trigger its time. */
private fun Scene.sampleEvent(trigger: CalendarTrigger): CalendarEvent {
    val zone = phone.clock.zone
    fun time(name: String) = given[name]?.let {
        parseWallTime(it, zone) ?: throw BadInput("The data $name must be ${expectedWallTime(it)}.")
    }
    val soon = phone.clock.now() + (trigger.minutesBefore ?: 0).minutes + 1.hours
    val start =
        time("start") ?: time("end")?.minus(1.hours) ?: Instant.fromEpochSeconds(soon.epochSeconds / 3600 * 3600)
    val end = time("end") ?: (start + 1.hours)
    if (end < start) throw BadInput("The data end must not be before start.")
    val title = given["title"] ?: trigger.keyword ?: "Meeting"
    return CalendarEvent(title, start, end, zone.id, given["location"].orEmpty()).during(start, end, zone)
}
