package dev.handset.android.device.comms

import android.content.Context
import android.content.Intent
import android.provider.CalendarContract
import android.provider.CalendarContract.Attendees
import android.provider.CalendarContract.Calendars
import android.provider.CalendarContract.Events
import android.provider.CalendarContract.Instances
import dev.handset.android.device.apps.startOrFail
import dev.handset.android.device.needs
import dev.handset.device.CalendarEvent
import dev.handset.device.CalendarPort
import dev.handset.device.Occurrence
import dev.handset.device.Permission
import dev.handset.device.PhoneClock
import dev.handset.device.StoredEvent
import dev.handset.device.slotsAmong
import dev.handset.device.with
import kotlin.time.Instant

internal class AndroidCalendar(private val context: Context, private val clock: PhoneClock) : CalendarPort {
    override fun between(from: Instant, to: Instant): List<Occurrence> {
        context.needs(Permission.Calendar)
        val period = Instances.CONTENT_URI.buildUpon()
            .appendPath("${from.toEpochMilliseconds()}").appendPath("${to.toEpochMilliseconds()}")
        return context.rows(period.build(), COLUMNS, SHOWN) {
            val id = long(Instances.EVENT_ID)
            val start = time(Instances.BEGIN)
            val repeats = text(Instances.RRULE).isNotEmpty() || text(Instances.RDATE).isNotEmpty()
            val origin = origin()?.takeIf { rowOf(id)?.let(::isOfASeries) == true }
            val slot = origin?.slot ?: start.takeIf { repeats }
            val isDeclined = int(Instances.SELF_ATTENDEE_STATUS) == Attendees.ATTENDEE_STATUS_DECLINED
            Occurrence(origin?.series ?: id, slot, start, time(Instances.END), int(Instances.ALL_DAY) == 1, isDeclined)
        }
    }

    override fun find(id: Long): StoredEvent? {
        val row = seriesOf(id) ?: return null
        val first = row.whole(context)
        val (gone, shown) = exceptionsOf(row).partition { it.isCancelled }
        val plain = StoredEvent(
            first = first,
            rule = row.rule,
            otherRules = row.otherRules,
            calendar = "${row.calendar}",
            isReadOnly = row.isReadOnly,
            host = row.host.takeIf { first.guests.isNotEmpty() },
        )
        val changed = shown.associate { checkNotNull(it.origin).slot to it.whole(context) }
        val cancelled = row.excluded + plain.slotsAmong(gone.mapNotNull { it.origin?.slot }.toSet()) - changed.keys
        return changed.entries.fold(plain.copy(cancelled = cancelled.sorted().toSet())) { stored, (slot, event) ->
            stored.with(slot, event)
        }
    }

    override fun add(event: StoredEvent): Long {
        context.needs(Permission.Calendar)
        val id = EventWriter(context).add(event, writableCalendar(event.calendar?.toLong()))
        if (event.changed.isNotEmpty()) replace(id, event)
        return id
    }

    override fun replace(id: Long, event: StoredEvent) {
        val row = checkNotNull(seriesOf(id)) { "There is no event $id." }
        EventWriter(context).replace(row, exceptionsOf(row), event)
    }

    override fun delete(id: Long) {
        val row = seriesOf(id) ?: return
        EventWriter(context).delete(row, exceptionsOf(row))
    }

    override fun openEditor(event: CalendarEvent) {
        val form = Intent(Intent.ACTION_INSERT, Events.CONTENT_URI)
            .putExtra(Events.TITLE, event.title)
            .putExtra(CalendarContract.EXTRA_EVENT_BEGIN_TIME, event.startIn(clock.zone).toEpochMilliseconds())
            .putExtra(CalendarContract.EXTRA_EVENT_END_TIME, event.endIn(clock.zone).toEpochMilliseconds())
            .putExtra(CalendarContract.EXTRA_EVENT_ALL_DAY, event.isAllDay)
            .putExtra(Events.EVENT_LOCATION, event.location)
            .putExtra(Events.DESCRIPTION, event.notes)
        context.startOrFail(form, app = "calendar")
    }

    private fun rowOf(id: Long) = context.eventRows("${Events._ID} = $id").singleOrNull()

    private fun isOfASeries(row: EventRow) = row.origin?.let { rowOf(it.series) }?.let(row::belongsTo) == true

    /** Also an event that happens once. */
    private fun seriesOf(id: Long): EventRow? {
        context.needs(Permission.Calendar)
        return rowOf(id)?.takeUnless { it.isCancelled || isOfASeries(it) }
    }

    private fun exceptionsOf(series: EventRow): List<EventRow> {
        if (series.rule == null && series.otherRules.isEmpty()) return emptyList()
        val where = "${Events.ORIGINAL_ID} = ${series.id} OR ${Events.CUSTOM_APP_URI} LIKE '${linksTo(series.id)}%'"
        return context.eventRows(where).filter { it.belongsTo(series) }
    }

    private fun writableCalendar(wanted: Long?): Long = context.rows(
        Calendars.CONTENT_URI,
        listOf(Calendars._ID, Calendars.IS_PRIMARY),
        where = "$WRITABLE AND " + if (wanted == null) "${Calendars.VISIBLE} = 1" else "${Calendars._ID} = $wanted",
        order = Calendars._ID,
    ) { long(Calendars._ID) to int(Calendars.IS_PRIMARY) }.maxByOrNull { it.second }?.first
        ?: error(if (wanted == null) "This phone has no calendar that takes new events." else "Its calendar has gone.")

    private companion object {
        const val WRITABLE = "${Calendars.CALENDAR_ACCESS_LEVEL} >= ${Calendars.CAL_ACCESS_CONTRIBUTOR}"
        const val SHOWN = "${Instances.VISIBLE} = 1 AND " +
            "(${Instances.STATUS} IS NULL OR ${Instances.STATUS} != ${Instances.STATUS_CANCELED})"
        val COLUMNS = ORIGIN_COLUMNS +
            listOf(
                Instances.EVENT_ID,
                Instances.BEGIN,
                Instances.END,
                Instances.ALL_DAY,
                Instances.RRULE,
                Instances.RDATE,
                Instances.SELF_ATTENDEE_STATUS,
            )
    }
}
