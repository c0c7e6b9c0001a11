package dev.handset.android.device.comms

import android.content.ContentValues
import android.content.Context
import android.provider.CalendarContract.Attendees
import android.provider.CalendarContract.Calendars
import android.provider.CalendarContract.Events
import android.provider.CalendarContract.Reminders
import androidx.core.content.contentValuesOf
import dev.handset.device.CalendarEvent
import dev.handset.device.EventAlert
import dev.handset.device.Guest
import dev.handset.schema.parseCompactTime
import kotlinx.datetime.TimeZone
import kotlin.time.Duration
import kotlin.time.Duration.Companion.seconds
import kotlin.time.Instant

/** Which occurrence of which series a row stands for. */
internal data class Origin(val series: Long, val slot: Instant, val isLinked: Boolean) {
    /** For a row that Android takes for an event of its own. */
    val link get() = "${linksTo(series)}${slot.toEpochMilliseconds()}"
}

internal fun linksTo(series: Long) = "$LINK$series/"

private const val LINK = "handset:occurrence/"

internal val ORIGIN_COLUMNS = listOf(Events.ORIGINAL_ID, Events.ORIGINAL_INSTANCE_TIME, Events.CUSTOM_APP_URI)

internal fun CursorRow.origin(): Origin? {
    text(Events.ORIGINAL_ID).toLongOrNull()?.let { return Origin(it, time(Events.ORIGINAL_INSTANCE_TIME), false) }
    val link = text(Events.CUSTOM_APP_URI).takeIf { it.startsWith(LINK) } ?: return null
    val (series, slot) = link.removePrefix(LINK).split('/').mapNotNull { it.toLongOrNull() }.takeIf { it.size == 2 }
        ?: return null
    return Origin(series, Instant.fromEpochMilliseconds(slot), isLinked = true)
}

/** One row of Android's table of events. [bare] lacks its reminders and guests, which are in other tables. */
internal class EventRow(row: CursorRow) {
    val id = row.long(Events._ID)
    val calendar = row.long(Events.CALENDAR_ID)
    val syncId = row.text(Events._SYNC_ID).ifEmpty { null }
    val origin = row.origin()
    val rule = row.text(Events.RRULE).ifEmpty { null }
    val otherRules = OTHER_RULES.associateWith(row::text).filterValues { it.isNotEmpty() }
    val excluded = datesIn(row.text(Events.EXDATE))
    val isCancelled = row.text(Events.STATUS) == "${Events.STATUS_CANCELED}"
    val isReadOnly = row.int(Events.CALENDAR_ACCESS_LEVEL) < Calendars.CAL_ACCESS_CONTRIBUTOR
    private val owner = row.text(Events.OWNER_ACCOUNT)
    private val organizer = row.text(Events.ORGANIZER).takeUnless {
        it.isEmpty() || it.equals(owner, ignoreCase = true)
    }
    val host = organizer.takeIf { row.int(Events.GUESTS_CAN_MODIFY) == 0 }

    private val bare = with(row) {
        val start = time(Events.DTSTART)
        val end = text(Events.DURATION).ifEmpty { null }?.let { start + durationOf(it) } ?: time(Events.DTEND)
        val own = KEPT.filter { (column, usual) -> text(column) !in setOf("", usual) }.mapValues { text(it.key) }
        // A sync fills in what is usual, which must not count as a change.
        val unsaid = listOfNotNull(
            Events.STATUS.takeIf { isCancelled },
            Events.CUSTOM_APP_URI.takeIf { origin?.isLinked == true },
        )
        CalendarEvent(
            title = text(Events.TITLE),
            start = start,
            end = maxOf(start, end),
            zone = text(Events.EVENT_TIMEZONE).ifEmpty { "UTC" }.takeIf { int(Events.ALL_DAY) == 0 },
            location = text(Events.EVENT_LOCATION),
            notes = text(Events.DESCRIPTION),
            kept = own - unsaid.toSet() + listOfNotNull(organizer?.let { Events.ORGANIZER to it }),
        )
    }

    /** A link counts only while its series leaves that day out, since ids differ on another phone. */
    fun belongsTo(series: EventRow) = origin != null && origin.series == series.id && calendar == series.calendar &&
        (!origin.isLinked || origin.slot in series.excluded)

    fun whole(context: Context): CalendarEvent {
        val columns = listOf(Reminders.MINUTES, Reminders.METHOD)
        val alerts = context.rows(Reminders.CONTENT_URI, columns, "${Reminders.EVENT_ID} = $id") {
            val isUsual = int(Reminders.METHOD) in setOf(Reminders.METHOD_DEFAULT, Reminders.METHOD_ALERT)
            EventAlert(int(Reminders.MINUTES), int(Reminders.METHOD).takeUnless { isUsual })
        }
        val guests = context.rows(
            Attendees.CONTENT_URI,
            OF_A_GUEST + Attendees.ATTENDEE_EMAIL,
            "${Attendees.EVENT_ID} = $id",
        ) {
            val address = text(Attendees.ATTENDEE_EMAIL)
            val kept = OF_A_GUEST.associateWith(::text).filterValues { it.isNotEmpty() }
            Guest(address, isUser = address.equals(owner, ignoreCase = true), kept)
        }
        return bare.copy(
            alerts = alerts.sortedBy { it.minutes },
            guests = if (guests.all { it.isUser }) emptyList() else guests.sortedBy { it.address },
        )
    }
}

internal fun Context.eventRows(where: String) =
    rows(Events.CONTENT_URI, COLUMNS, "($where) AND ${Events.DELETED} = 0", Events._ID) { EventRow(this) }

/**
 * Android works out an event's occurrences from what is written, and not from what is stored, so this is all of it.
 * A repeating one has a duration in the place of an end.
 */
internal fun CalendarEvent.toValues(repeats: Boolean): ContentValues = contentValuesOf(
    Events.TITLE to title,
    Events.DTSTART to start.toEpochMilliseconds(),
    Events.DTEND to end.toEpochMilliseconds().takeUnless { repeats },
    Events.DURATION to (if (isAllDay) "P${length.inWholeDays}D" else "P${length.inWholeSeconds}S").takeIf { repeats },
    Events.ALL_DAY to if (isAllDay) 1 else 0,
    Events.EVENT_TIMEZONE to (zone ?: "UTC"),
    Events.EVENT_LOCATION to location,
    Events.DESCRIPTION to notes,
).also { values ->
    for ((column, value) in KEPT + kept) values.put(column, value)
    if (guests.isNotEmpty()) values.put(Events.HAS_ATTENDEE_DATA, 1)
}

internal fun EventAlert.toValues() =
    contentValuesOf(Reminders.MINUTES to minutes, Reminders.METHOD to (method ?: Reminders.METHOD_ALERT))

internal fun Guest.toValues() = contentValuesOf(Attendees.ATTENDEE_EMAIL to address, *kept.toList().toTypedArray())

internal val OTHER_RULES = listOf(Events.RDATE, Events.EXRULE)

/** Each with its usual value. */
private val KEPT: Map<String, String?> = mapOf(
    Events.STATUS to "${Events.STATUS_CONFIRMED}",
    Events.AVAILABILITY to "${Events.AVAILABILITY_BUSY}",
    Events.ACCESS_LEVEL to "${Events.ACCESS_DEFAULT}",
    Events.GUESTS_CAN_MODIFY to "0",
    Events.GUESTS_CAN_INVITE_OTHERS to "1",
    Events.GUESTS_CAN_SEE_GUESTS to "1",
    Events.EVENT_COLOR to null,
    Events.EVENT_COLOR_KEY to null,
    Events.EVENT_END_TIMEZONE to null,
    Events.CUSTOM_APP_PACKAGE to null,
    Events.CUSTOM_APP_URI to null,
)

private val OF_A_GUEST =
    listOf(Attendees.ATTENDEE_NAME, Attendees.ATTENDEE_RELATIONSHIP, Attendees.ATTENDEE_TYPE, Attendees.ATTENDEE_STATUS)

private val COLUMNS = listOf(
    Events._ID, Events.CALENDAR_ID, Events._SYNC_ID, Events.CALENDAR_ACCESS_LEVEL, Events.OWNER_ACCOUNT,
    Events.ORGANIZER, Events.TITLE, Events.DTSTART, Events.DTEND, Events.DURATION, Events.ALL_DAY,
    Events.EVENT_TIMEZONE, Events.EVENT_LOCATION, Events.DESCRIPTION, Events.RRULE, Events.EXDATE,
).union(OTHER_RULES + ORIGIN_COLUMNS + KEPT.keys).toList()

/** Such as `P3600S`, `PT1H30M` or `P1D`. */
private fun durationOf(text: String): Duration = DURATION_PART.findAll(text)
    .sumOf { it.groupValues[1].toLong() * SECONDS_IN.getValue(it.groupValues[2]) }.seconds

private val DURATION_PART = Regex("([0-9]{1,10})([WDHMS])")
private val SECONDS_IN = mapOf("W" to 604_800, "D" to 86_400, "H" to 3_600, "M" to 60, "S" to 1)

/** Lines such as `Europe/Berlin;20270114T180000,20270121T180000`. With no zone they are in UTC. */
private fun datesIn(text: String): Set<Instant> = text.lines().flatMapTo(mutableSetOf()) { line ->
    val zone = runCatching { TimeZone.of(line.substringBefore(';', "UTC")) }.getOrDefault(TimeZone.UTC)
    line.substringAfter(';').split(',').mapNotNull { parseCompactTime(it, zone) }
}
