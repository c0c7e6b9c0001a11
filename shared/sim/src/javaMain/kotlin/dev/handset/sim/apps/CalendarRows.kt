package dev.handset.sim.apps

import dev.handset.device.CalendarEvent
import dev.handset.device.StoredEvent
import dev.handset.device.at
import dev.handset.device.movedWith
import dev.handset.device.repeatingBy
import dev.handset.device.slots
import dev.handset.device.with
import dev.handset.device.without
import dev.handset.schema.Repeat
import dev.handset.schema.RepeatRule
import dev.handset.schema.parseWallTime
import dev.handset.sim.SimPhone
import kotlinx.datetime.TimeZone
import kotlinx.datetime.toLocalDateTime
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Instant

/**
 * A row for each event, and one for each occurrence that was changed. A row's key is its place in the phone's list,
 * and that of an occurrence in [OccurrenceRows] has its slot after that.
 */
internal class CalendarRows(private val phone: SimPhone) : Rows {
    private val store = phone.calendar.store
    private val here = phone.clock.zone

    override fun rows(where: Values) = phone.state.calendar.mapIndexed { index, row ->
        val repeat = row.repeat?.name ?: if (row.rule == null) NEVER else CUSTOM
        eventValues(store.eventOf(row), here) + ("repeat" to repeat) + (KEY to "$index")
    }.sortedBy { "${it["date"]} ${it["time"]}" }

    override fun add(row: Values) {
        val event = CalendarEvent("", Instant.DISTANT_PAST, Instant.DISTANT_PAST, here.id).filledFrom(row)
        store.add(StoredEvent(event).repeatingAs(row))
    }

    override fun update(key: String, changes: Values) {
        val (id, stored, slot) = writable(key)
        val event = stored.at(slot).let { it.filledFrom(eventValues(it, here) + changes) }
        store.replace(id, if (slot == null) stored.changedTo(event, changes) else stored.with(slot, event))
    }

    override fun remove(key: String) {
        val (id, stored, slot) = writable(key)
        if (slot == null) store.delete(id) else store.replace(id, stored.without(slot))
    }

    private fun StoredEvent.changedTo(event: CalendarEvent, row: Values): StoredEvent {
        val repeat = row["repeat"] ?: CUSTOM
        val keepsItsRule = repeats && (repeat == CUSTOM || Repeat.entries.any { it.name == repeat && it.rule == rule })
        if (!keepsItsRule) return StoredEvent(event, host = host).repeatingAs(row)
        val moved = movedWith(first.start, event) ?: throw AppError("Choose a day on which it repeats.")
        return moved.copy(first = event.copy(start = moved.first.start, end = moved.first.end))
    }

    private fun StoredEvent.repeatingAs(row: Values) =
        Repeat.entries.find { it.name == row["repeat"] }?.let { repeatingBy(RepeatRule(it.rule)) } ?: this

    private fun writable(key: String) = (find(key) ?: throw AppError("It is gone."))
        .also { if (it.stored.isReadOnly) throw AppError("This calendar can only be read.") }

    data class Found(val id: Long, val stored: StoredEvent, val slot: Instant?)

    fun find(key: String): Found? {
        val index = key.substringBefore('@').toIntOrNull() ?: return null
        val id = store.eventIds.getOrNull(index) ?: return null
        val stored = store.find(id) ?: return null
        val slot = Instant.parseOrNull(key.substringAfter('@', ""))
            ?: phone.state.calendar[index].was?.let { store.slotOf(it, stored.first) }
        return Found(id, stored, slot)
    }

    private fun CalendarEvent.filledFrom(row: Values): CalendarEvent {
        val start = parseWallTime("${row.required("date")} ${row.required("time")}", here)
            ?: throw AppError("Enter the date as 2027-01-31 and the time as 14:30.")
        val length = row.required("minutes").toIntOrNull()?.takeIf { it > 0 } ?: throw AppError("Enter the minutes.")
        return copy(title = row.required("title"), location = row["location"].orEmpty(), notes = row["notes"].orEmpty())
            .during(start, start + length.minutes, here)
    }

    private companion object {
        const val NEVER = "Never"
        const val CUSTOM = "Custom"
    }
}

/** The next occurrences of the repeating event whose key is `series`. [CalendarRows] changes them. */
internal class OccurrenceRows(private val phone: SimPhone) : Rows {
    override fun rows(where: Values): List<Values> {
        val series = where["series"].orEmpty()
        val stored = CalendarRows(phone).find(series)?.takeIf { it.slot == null && it.stored.repeats }?.stored
            ?: return emptyList()
        val here = phone.clock.zone
        val today = phone.clock.now().toLocalDateTime(here).date
        return stored.slots().orEmpty()
            .filter { it !in stored.cancelled && it.toLocalDateTime(stored.first.ownZone).date >= today }
            .take(SHOWN)
            .map { eventValues(stored.at(it), here) + ("series" to series) + (KEY to "$series@$it") }
            .toList()
    }

    private companion object {
        const val SHOWN = 8
    }
}

internal fun eventValues(event: CalendarEvent, zone: TimeZone): Values = with(event) {
    timeValues(startIn(zone), endIn(zone), zone) + mapOf("title" to title, "location" to location, "notes" to notes)
}

private fun timeValues(start: Instant, end: Instant, zone: TimeZone): Values {
    val local = start.toLocalDateTime(zone)
    val minutes = (end - start).inWholeMinutes.coerceAtLeast(1)
    return mapOf("date" to "${local.date}", "time" to "${local.time}".take(5), "minutes" to "$minutes")
}

/** An intent gives an event's times in milliseconds, which no page can show. */
internal fun eventTimesIn(extras: Values, zone: TimeZone): Values {
    val possible = 0..Instant.DISTANT_FUTURE.toEpochMilliseconds()
    fun time(name: String) =
        extras[name]?.toLongOrNull()?.takeIf { it in possible }?.let(Instant::fromEpochMilliseconds)
    val start = time("beginTime") ?: return emptyMap()
    return timeValues(start, time("endTime") ?: (start + 60.minutes), zone)
}
