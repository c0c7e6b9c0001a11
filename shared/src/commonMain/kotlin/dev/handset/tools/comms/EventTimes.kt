package dev.handset.tools.comms

import dev.handset.capability.blankArgument
import dev.handset.capability.invalidArguments
import dev.handset.capability.wrongArguments
import dev.handset.device.CalendarEvent
import dev.handset.device.EventAlert
import dev.handset.device.PhoneClock
import dev.handset.schema.Mistakes
import dev.handset.schema.isDateAlone
import dev.handset.schema.parseTimeOfDay
import dev.handset.tools.parseArgument
import kotlinx.datetime.DateTimeUnit
import kotlinx.datetime.atTime
import kotlinx.datetime.plus
import kotlinx.datetime.toInstant
import kotlinx.datetime.toLocalDateTime
import kotlin.time.Duration.Companion.hours
import kotlin.time.Instant

/** A time of day alone is on the date of [sameDayAs]. */
private fun PhoneClock.timeOf(field: String, text: String, sameDayAs: Instant) =
    parseTimeOfDay(text)?.let { sameDayAs.toLocalDateTime(zone).date.atTime(it).toInstant(zone) }
        ?: parseArgument(field, text)

private fun isDay(text: String) = parseTimeOfDay(text) == null && isDateAlone(text)

/** A date alone is the last day, and a time alone may be in the night that follows. */
private fun PhoneClock.endOf(text: String, start: Instant): Instant {
    val time = timeOf("end", text, start)
    val isPastMidnight = parseTimeOfDay(text) != null && time <= start - 12.hours
    val end = if (isDay(text) || isPastMidnight) time.plus(1, DateTimeUnit.DAY, zone) else time
    if (end <= start) wrongArguments("end must be later than start.", Mistakes.order, "end")
    return end
}

internal fun PhoneClock.newEvent(title: String, start: String, end: String?): CalendarEvent {
    if (title.isBlank()) blankArgument("title")
    val from = parseArgument("start", start)
    val until = when {
        !end.isNullOrBlank() -> endOf(end, from)
        isDay(start) -> endOf(start, from)
        else -> from + 1.hours
    }
    return CalendarEvent(title, from, until, zone.id).during(from, until, zone)
}

/** It keeps what is not given: its length, its day for a time alone, and its time for a date alone. */
internal fun CalendarEvent.retimed(newStart: String?, newEnd: String?, clock: PhoneClock): CalendarEvent {
    if (newStart == null && newEnd == null) return this
    val here = clock.zone
    val given = newStart?.let { clock.timeOf("start", it, startIn(here)) } ?: startIn(here)
    val isDate = newStart != null && isDay(newStart)
    val keepsItsTime = isDate && !isAllDay && (newEnd == null || !isDay(newEnd))
    val from = when {
        keepsItsTime -> given.toLocalDateTime(here).date.atTime(start.toLocalDateTime(here).time).toInstant(here)
        else -> given
    }
    val until = when {
        newEnd != null -> clock.endOf(newEnd, from)
        !isAllDay -> from + length
        isDate || from == startIn(here) -> from.plus(length.inWholeDays, DateTimeUnit.DAY, here)
        else -> from + 1.hours
    }
    return during(from, until, here)
}

/** Google's calendars take five, of up to four weeks. */
internal fun alertsAt(minutes: List<Int>): List<EventAlert> {
    if (minutes.any { it !in 0..FOUR_WEEKS }) invalidArguments("reminders must be from 0 to $FOUR_WEEKS minutes.")
    return minutes.distinct().sorted().map(::EventAlert)
}

private const val FOUR_WEEKS = 40_320
