package dev.handset.sim

import dev.handset.device.CalendarEvent
import dev.handset.device.CalendarPort
import dev.handset.device.EventAlert
import dev.handset.device.Guest
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.Permission
import dev.handset.device.StoredEvent
import dev.handset.device.at
import dev.handset.device.slotsUnlike
import dev.handset.schema.Repeat
import dev.handset.schema.isDateAlone
import dev.handset.sim.apps.eventValues
import kotlinx.datetime.TimeZone
import kotlinx.datetime.atTime
import kotlinx.datetime.toInstant
import kotlinx.datetime.toLocalDateTime
import kotlin.time.Duration.Companion.hours
import kotlin.time.Instant

class SimCalendar internal constructor(private val phone: SimPhone) : CalendarPort {
    internal val store = EventStore(phone)

    private fun allowed() = store.also { phone.needs(Permission.Calendar) }

    override fun between(from: Instant, to: Instant) = allowed().parsed.values.flatMap { it.between(from, to) }

    override fun find(id: Long) = allowed().find(id)

    override fun add(event: StoredEvent) = allowed().add(event)

    override fun replace(id: Long, event: StoredEvent) = allowed().replace(id, event)

    override fun delete(id: Long) = allowed().delete(id)

    override fun openEditor(event: CalendarEvent) {
        phone.apply(effect("screen.opened", "screen" to "new event", "title" to event.title))
        phone.tasks.open(MAIN_DISPLAY, "com.android.calendar", "new", eventValues(event, phone.clock.zone))
    }

    fun endOf(row: SimEvent): Instant = store.eventOf(row).endIn(phone.clock.zone)

    internal fun leftBehind(row: SimEvent, left: TimeZone) = store.leftBehind(row, left)
}

/** The phone's events, for the port and for the Calendar app. A changed occurrence is a row of its own. */
internal class EventStore(private val phone: SimPhone) {
    private val ids = RowIds<SimEvent>(phone, "calendar", { it.id }) { row, id -> row.copy(id = id) }
    private val rows get() = phone.state.calendar
    private val here get() = phone.clock.zone

    /** In the order of the phone's rows, each row's own or its series'. */
    val eventIds: List<Long> get() = rows.let { it.zip(ids.of(it)) { row, id -> (row.series ?: id).toLong() } }

    private val lastParsed = Remembered<Map<Long, SimSeries>>()

    /** Rules read the calendar at each of its events. */
    val parsed: Map<Long, SimSeries>
        get() = lastParsed.from(rows, here, phone.ui.lastIds) {
            eventIds.zip(rows).groupBy({ it.first }, { it.second })
                .mapNotNull { (id, own) -> seriesOf(id, own)?.let { id to it } }.toMap()
        }

    fun all(): Map<Long, StoredEvent> = parsed.mapValues { it.value.stored }

    fun find(id: Long) = parsed[id]?.stored

    private fun seriesOf(id: Long, own: List<SimEvent>): SimSeries? {
        val stored = storedOf(own) ?: return null
        val answers = own.associate { row -> row.was?.let { slotOf(it, stored.first) } to row.declined }
        return SimSeries(id, stored) { slot -> answers[slot] == true || answers[null] == true }
    }

    fun add(event: StoredEvent): Long = synchronized(phone) {
        val id = ids.of(rows + SimEvent("", "")).last()
        val stored = if (event.changed.isEmpty()) rows + rowsOf(event, null) else ids.pinned(rows) + rowsOf(event, id)
        phone.apply(effectOf("added", event.first, null)) { copy(calendar = stored) }
        id.toLong()
    }

    fun replace(id: Long, event: StoredEvent) = synchronized(phone) {
        val old = checkNotNull(find(id)) { "There is no event $id." }
        val effects = when {
            old.first != event.first || old.rule != event.rule ->
                listOf(effectOf("updated", event.first, "all".takeIf { old.repeats }))
            else -> old.slotsUnlike(event).map { slot ->
                when (slot) {
                    in event.cancelled -> effectOf("deleted", old.at(slot), "one")
                    in old.cancelled -> effectOf("added", event.at(slot), "one")
                    else -> effectOf("updated", event.at(slot), "one")
                }
            }
        }
        val declined = eventIds.zip(rows).filter { it.first == id && it.second.declined }.map { it.second.was }
        put(id, rowsOf(event, id.toInt()).map { it.copy(declined = it.was in declined) }, effects)
    }

    fun delete(id: Long): Unit = synchronized(phone) {
        val old = find(id) ?: return
        put(id, emptyList(), listOf(effectOf("deleted", old.first, "all".takeIf { old.repeats })))
    }

    private fun put(id: Long, own: List<SimEvent>, effects: List<Effect>) {
        val pinned = ids.pinned(rows)
        val stored = pinned.filter { it.series?.toLong() != id }
            .flatMap { if (it.id?.toLong() == id) own else listOf(it) }
        effects.forEach { phone.apply(it) { copy(calendar = stored) } }
        if (effects.isNotEmpty()) ids.retire(pinned)
    }

    private fun effectOf(verb: String, event: CalendarEvent, occurrences: String?) = effect(
        "calendar.$verb",
        "title" to event.title,
        "start" to event.startIn(here),
        "end" to event.endIn(here),
        *listOfNotNull(occurrences?.let { "occurrences" to it }).toTypedArray(),
    )

    /** An event with a time stays at its moment when the phone travels out of [left]. */
    fun leftBehind(row: SimEvent, left: TimeZone): SimEvent {
        val event = eventOf(row).takeUnless { it.isAllDay } ?: return row
        return row.copy(start = "${event.start}", end = "${event.end}", zone = row.zone ?: left.id)
    }

    fun eventOf(row: SimEvent): CalendarEvent = with(row) {
        val from = phone.timeOf(start)
        val until = end?.let(phone::timeOf) ?: (from + 1.hours)
        val event =
            CalendarEvent(title, from, until, zone, location, notes, reminders.map(::EventAlert), guests.map(::Guest))
        if (zone == null) event.during(from, until, here) else event
    }

    private fun storedOf(own: List<SimEvent>): StoredEvent? {
        val main = own.find { it.series == null } ?: return null
        val first = eventOf(main)
        return StoredEvent(
            first = first,
            rule = main.rule ?: main.repeat?.rule,
            cancelled = main.skip.map { slotOf(it, first) }.sorted().toSet(),
            changed = own.mapNotNull { row -> row.was?.let { slotOf(it, first) to eventOf(row) } }.toMap(),
            isReadOnly = main.readOnly,
            host = main.host,
        )
    }

    /** A date alone is at the series' time of day. */
    fun slotOf(text: String, first: CalendarEvent): Instant {
        val time = phone.timeOf(text)
        if (!isDateAlone(text)) return time
        val clock = first.start.toLocalDateTime(first.ownZone).time
        return time.toLocalDateTime(here).date.atTime(clock).toInstant(first.ownZone)
    }

    private fun textOf(slot: Instant, first: CalendarEvent) =
        "${slot.toLocalDateTime(first.ownZone).date}".takeIf { slotOf(it, first) == slot } ?: "$slot"

    private fun rowsOf(stored: StoredEvent, id: Int?): List<SimEvent> = with(stored) {
        val named = Repeat.entries.find { it.rule == rule }
        val main = rowOf(first).copy(
            repeat = named,
            rule = rule.takeIf { named == null },
            skip = cancelled.map { textOf(it, first) },
            host = host,
            readOnly = isReadOnly,
            id = id,
        )
        listOf(main) + changed.map { (slot, event) -> rowOf(event).copy(series = id, was = textOf(slot, first)) }
    }

    /** Whole days are dates, so that they stay when the phone changes its zone. */
    private fun rowOf(event: CalendarEvent): SimEvent = with(event) {
        fun written(time: Instant) = if (isAllDay) "${time.toLocalDateTime(TimeZone.UTC).date}" else "$time"
        val row = SimEvent(title, written(start), written(end), location, notes)
            .copy(reminders = alerts.map { it.minutes }, guests = guests.map { it.address })
        if (eventOf(row).zone == zone) row else row.copy(zone = zone)
    }
}
