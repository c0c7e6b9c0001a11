package dev.handset.android.device.comms

import android.content.ContentProviderOperation
import android.content.ContentUris
import android.content.ContentValues
import android.content.Context
import android.net.Uri
import android.provider.CalendarContract
import android.provider.CalendarContract.Attendees
import android.provider.CalendarContract.Events
import android.provider.CalendarContract.Reminders
import dev.handset.device.CalendarEvent
import dev.handset.device.StoredEvent
import dev.handset.device.slotsAmong
import dev.handset.device.usualAt
import dev.handset.schema.compactTime
import kotlin.time.Instant

/**
 * One change of the calendar, in one transaction.
 *
 * Android matches an exception to its series by the series' sync id. Without one, as in a local calendar, it keeps
 * the occurrence and loses sight of the others. There the series leaves the day out, and a changed occurrence is an
 * event of its own with a link to the series.
 */
internal class EventWriter(private val context: Context) {
    private val operations = ArrayList<ContentProviderOperation>()

    /** Without its changed occurrences, which need its id. */
    fun add(stored: StoredEvent, calendar: Long): Long {
        insert(stored.first, stored.toValues(stored.cancelled), calendar)
        return ContentUris.parseId(checkNotNull(commit().first().uri) { "The calendar did not take the event." })
    }

    fun replace(series: EventRow, exceptions: List<EventRow>, wanted: StoredEvent) {
        val syncId = series.syncId.takeIf { wanted.repeats }
        val (linked, own) = exceptions.partition { it.origin?.isLinked == true }
        val exceptional = wanted.cancelled + wanted.changed.keys
        val leftOut = if (syncId == null) exceptional else exceptional intersect series.excluded
        if (syncId == null) own.forEach(::remove)

        val first = series.whole(context)
        if (first != wanted.first || series.rule != wanted.rule || series.excluded != leftOut) {
            update(series, first, wanted.first, wanted.toValues(leftOut))
        }
        putLinked(series, linked, wanted.changed.filterKeys { it in leftOut })
        if (syncId != null) putExceptions(series, syncId, own, wanted, leftOut)
        commit()
    }

    /** Android takes a series' own exceptions with it. */
    fun delete(series: EventRow, exceptions: List<EventRow>) {
        (exceptions.filter { it.origin?.isLinked == true } + series).forEach(::remove)
        commit()
    }

    private fun putLinked(series: EventRow, rows: List<EventRow>, wanted: Map<Instant, CalendarEvent>) {
        rows.filter { it.origin?.slot !in wanted }.forEach(::remove)
        for ((slot, event) in wanted) {
            val values = event.toValues(repeats = false)
            values.put(Events.CUSTOM_APP_URI, Origin(series.id, slot, isLinked = true).link)
            put(rows.find { it.origin?.slot == slot }, event, values, series.calendar)
        }
    }

    /** A deleted exception still hides its occurrence, so one that is no longer wanted is made like the others. */
    private fun putExceptions(
        series: EventRow,
        syncId: String,
        rows: List<EventRow>,
        wanted: StoredEvent,
        leftOut: Set<Instant>,
    ) {
        val bySlot = rows.associateBy { checkNotNull(it.origin).slot }
        val stillDue = wanted.slotsAmong(bySlot.keys) - wanted.cancelled - leftOut
        for (slot in bySlot.keys + (wanted.cancelled + wanted.changed.keys - leftOut)) {
            val shown =
                wanted.changed[slot]?.takeIf { slot !in leftOut } ?: wanted.usualAt(slot).takeIf { slot in stillDue }
            val row = bySlot[slot]
            if (shown == null && row?.isCancelled == true) continue
            val event = shown ?: row?.whole(context) ?: wanted.usualAt(slot)
            val values = event.toValues(repeats = false).apply {
                put(Events.ORIGINAL_ID, series.id)
                put(Events.ORIGINAL_SYNC_ID, syncId)
                put(Events.ORIGINAL_INSTANCE_TIME, slot.toEpochMilliseconds())
                if (row == null) put(Events.ORIGINAL_ALL_DAY, if (wanted.first.isAllDay) 1 else 0)
                if (shown == null) put(Events.STATUS, Events.STATUS_CANCELED)
            }
            put(row, event, values, series.calendar, isCancelled = shown == null)
        }
    }

    private fun put(
        row: EventRow?,
        event: CalendarEvent,
        values: ContentValues,
        calendar: Long,
        isCancelled: Boolean = false,
    ) {
        val old = row?.whole(context) ?: return insert(event, values, calendar)
        if (old != event || row.isCancelled != isCancelled) update(row, old, event, values)
    }

    private fun StoredEvent.toValues(leftOut: Set<Instant>) = first.toValues(repeats).apply {
        put(Events.RRULE, rule)
        put(Events.EXDATE, leftOut.sorted().joinToString(",", transform = ::compactTime).ifEmpty { null })
        for (column in OTHER_RULES) put(column, otherRules[column])
    }

    private fun insert(event: CalendarEvent, values: ContentValues, calendar: Long) {
        val index = operations.size
        operations += ContentProviderOperation.newInsert(Events.CONTENT_URI)
            .withValues(values).withValue(Events.CALENDAR_ID, calendar).build()
        for ((table, rows) in detailsOf(event)) {
            rows.mapTo(operations) {
                ContentProviderOperation.newInsert(table).withValues(it).withValueBackReference(EVENT_ID, index).build()
            }
        }
    }

    private fun update(row: EventRow, old: CalendarEvent, event: CalendarEvent, values: ContentValues) {
        operations += ContentProviderOperation.newUpdate(uriOf(row)).withValues(values).build()
        for ((table, rows) in detailsOf(event)) {
            if (rows == detailsOf(old)[table]) continue
            operations += ContentProviderOperation.newDelete(table).withSelection("$EVENT_ID = ${row.id}", null).build()
            rows.mapTo(operations) {
                ContentProviderOperation.newInsert(table).withValues(it).withValue(EVENT_ID, row.id).build()
            }
        }
    }

    private fun remove(row: EventRow) {
        operations += ContentProviderOperation.newDelete(uriOf(row)).build()
    }

    private fun detailsOf(event: CalendarEvent): Map<Uri, List<ContentValues>> = mapOf(
        Reminders.CONTENT_URI to event.alerts.map { it.toValues() },
        Attendees.CONTENT_URI to event.guests.map { it.toValues() },
    )

    private fun uriOf(row: EventRow) = ContentUris.withAppendedId(Events.CONTENT_URI, row.id)

    private fun commit() = context.contentResolver.applyBatch(CalendarContract.AUTHORITY, operations)

    private companion object {
        /** The same in both tables. */
        const val EVENT_ID = Reminders.EVENT_ID
    }
}
