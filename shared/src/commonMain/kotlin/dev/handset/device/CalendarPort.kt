package dev.handset.device

import dev.handset.schema.ifItExists
import kotlinx.datetime.TimeZone
import kotlinx.datetime.atStartOfDayIn
import kotlinx.datetime.toLocalDateTime
import kotlinx.serialization.Serializable
import kotlin.time.Instant

/** One event, or one occurrence of a repeating one. */
@Serializable
data class CalendarEvent(
    val title: String,
    val start: Instant,
    val end: Instant,
    /** The zone whose clock it repeats by. Null for whole days, which lie between midnights in UTC as on Android. */
    val zone: String?,
    val location: String = "",
    val notes: String = "",
    val alerts: List<EventAlert> = emptyList(),
    /** Empty unless someone but the user is among them. */
    val guests: List<Guest> = emptyList(),
    /** What else the platform has for it, such as a colour. It is only put back. */
    val kept: Map<String, String> = emptyMap(),
) {
    val isAllDay get() = zone == null
    val length get() = end - start

    /** Android reads a zone that it does not know as UTC. */
    val ownZone: TimeZone get() = zone?.let { ifItExists { TimeZone.of(it) } } ?: TimeZone.UTC

    fun startIn(here: TimeZone) = if (isAllDay) start.sameDate(TimeZone.UTC, here) else start

    fun endIn(here: TimeZone) = if (isAllDay) end.sameDate(TimeZone.UTC, here) else end

    /** With times as a phone in [here] shows them. From one midnight to another is whole days. */
    fun during(from: Instant, until: Instant, here: TimeZone): CalendarEvent {
        val isWholeDays = until > from && listOf(from, until).all { it == it.sameDate(here, here) }
        if (!isWholeDays) return copy(start = from, end = until, zone = zone ?: here.id)
        return copy(start = from.sameDate(here, TimeZone.UTC), end = until.sameDate(here, TimeZone.UTC), zone = null)
    }
}

/** The start in [to] of the date that this is in [from]. */
fun Instant.sameDate(from: TimeZone, to: TimeZone) = toLocalDateTime(from).date.atStartOfDayIn(to)

/** [minutes] before the start, or -1 for the account's default. [method] is the platform's, if it is no notification. */
@Serializable
data class EventAlert(val minutes: Int, val method: Int? = null)

@Serializable
data class Guest(val address: String, val isUser: Boolean = false, val kept: Map<String, String> = emptyMap())

/** An event with all its occurrences. An occurrence's slot is the start that the [rule] gives it. */
@Serializable
data class StoredEvent(
    val first: CalendarEvent,
    /** An RRULE of RFC 5545. */
    val rule: String? = null,
    val cancelled: Set<Instant> = emptySet(),
    /** By slot. */
    val changed: Map<Instant, CalendarEvent> = emptyMap(),
    /** RDATE and EXRULE, which only the platform reads. */
    val otherRules: Map<String, String> = emptyMap(),
    /** Null for the one that takes new events. */
    val calendar: String? = null,
    val isReadOnly: Boolean = false,
    /** Whoever has invited the user, if guests may not change it. */
    val host: String? = null,
) {
    val repeats get() = rule != null || otherRules.isNotEmpty()
}

/** [slot] is null if the event happens once. The times are as in [CalendarEvent]. */
data class Occurrence(
    val id: Long,
    val slot: Instant?,
    val start: Instant,
    val end: Instant,
    val isAllDay: Boolean,
    /** The user was invited, and has said no. */
    val isDeclined: Boolean = false,
)

/** An id is never given twice. */
interface CalendarPort {
    /** Those that touch the period. A changed occurrence has its series' id. */
    fun between(from: Instant, to: Instant): List<Occurrence>

    fun find(id: Long): StoredEvent?

    fun add(event: StoredEvent): Long

    /** It stays in its calendar, and what is the same is not written. */
    fun replace(id: Long, event: StoredEvent)

    fun delete(id: Long)

    /** Shows the calendar app's own form, filled in. It needs no permission, and the user saves it. */
    fun openEditor(event: CalendarEvent)
}
