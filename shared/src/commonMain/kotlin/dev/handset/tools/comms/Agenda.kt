package dev.handset.tools.comms

import dev.handset.capability.CallContext
import dev.handset.capability.Restorable
import dev.handset.capability.failed
import dev.handset.capability.invalidArguments
import dev.handset.device.CalendarPort
import dev.handset.device.Occurrence
import dev.handset.device.PhoneClock
import dev.handset.device.StoredEvent
import dev.handset.device.at
import dev.handset.device.sameDate
import dev.handset.policy.Reads
import dev.handset.policy.TextSource
import dev.handset.schema.isDateAlone
import dev.handset.schema.parseWallTime
import dev.handset.tools.quoted
import dev.handset.words.words
import kotlinx.datetime.LocalDate
import kotlinx.datetime.TimeZone
import kotlinx.datetime.atStartOfDayIn
import kotlinx.datetime.toLocalDateTime
import kotlin.time.Duration.Companion.days
import kotlin.time.Instant

/** An event, or with a [slot] one of its occurrences. */
internal class Appointment(val id: Long, val stored: StoredEvent, val slot: Instant?) {
    val event = stored.at(slot)
}

/**
 * The calendar by the ids that the model sees: `e12`, and `e12@2027-01-14` for the occurrence that was due that day.
 * A refusal comes before any card, so it shows only ids.
 */
internal class Agenda(val port: CalendarPort, val clock: PhoneClock) : Restorable<StoredEvent> {
    val wording = EventWording(clock)

    override val kind = "event"
    override val states = StoredEvent.serializer()
    override val reads = Reads(TextSource.Calendar, private = true)

    override suspend fun read(key: String) = port.find(key.toLong())

    override suspend fun CallContext.restore(key: String, state: StoredEvent?): String {
        val id = key.toLong()
        val now = port.find(id)
        now?.let(::checkWritable)
        when {
            state == null -> port.delete(id)
            now == null -> return "${port.add(state)}"
            else -> port.replace(id, state)
        }
        return key
    }

    override fun describe(key: String, before: StoredEvent?, after: StoredEvent?) = wording.receipt(before, after)

    fun checkWritable(stored: StoredEvent) {
        if (stored.isReadOnly) failed("The event is in a calendar that can only be read.")
    }

    /** In order. Whole days are stored in UTC, which is up to a day away. */
    fun during(period: OpenEndRange<Instant>): List<Occurrence> =
        port.between(period.start - 1.days, period.endExclusive + 1.days).filter {
            val start = it.here(it.start)
            // Some have no length.
            start < period.endExclusive && (it.here(it.end) > period.start || start == period.start)
        }.sortedBy { it.here(it.start) }

    private fun Occurrence.here(time: Instant) = if (isAllDay) time.sameDate(TimeZone.UTC, clock.zone) else time

    fun lookUp(id: Long, slot: Instant?) =
        Appointment(id, port.find(id) ?: failed("The event e$id has gone. Read the calendar again."), slot)

    fun lineOf(it: Appointment) = "${idOf(it)} ${wording.whole(it.event, it.stored)}"

    private fun idOf(it: Appointment) =
        "e${it.id}" + it.slot?.let { slot -> "@${it.stored.local(slot).date}" }.orEmpty()

    private fun StoredEvent.local(slot: Instant) =
        slot.toLocalDateTime(if (first.isAllDay) TimeZone.UTC else clock.zone)

    /** The id of a whole series gives no slot. */
    fun named(text: String): Appointment {
        val id = text.substringBefore('@').trim().removePrefix("e").toLongOrNull()
        val stored = id?.let(port::find)
            ?: invalidArguments(
                words("failed_no_event", "There is no event {id}.", "id" to quoted(text)),
                "calendar_read shows the ids.",
            )
        val whole = Appointment(id, stored, slot = null)
        if ('@' !in text) return whole
        val day = text.substringAfter('@')
        val time = parseWallTime(day, clock.zone)
            ?: invalidArguments("id must be such as e12 or e12@2027-01-14, not ${quoted(text)}.")
        val local = time.toLocalDateTime(clock.zone)
        val found = on(local.date, whole)
            .filter { isDateAlone(day) || it.slot == null || stored.local(it.slot) == local }
        if (found.isEmpty()) invalidArguments("e$id is not on $day.${coming(whole)}")
        return found.singleOrNull() ?: invalidArguments(
            "e$id is on $day more than once. Give one of " +
                "${found.mapNotNull { it.slot }.joinToString { "e$id@${stored.local(it)}" }}.",
        )
    }

    /** The occurrences that were due on [date], or else those that have been moved to it. */
    fun on(date: LocalDate, series: Appointment): List<Appointment> {
        val midnight = date.atStartOfDayIn(clock.zone)
        val near = occurrencesOf(series, midnight..<midnight + 2.days) +
            series.stored.changed.keys.map { Appointment(series.id, series.stored, it) }
        return near.filter { it.slot != null && series.stored.local(it.slot).date == date }
            .ifEmpty { near.filter { it.event.startIn(clock.zone).toLocalDateTime(clock.zone).date == date } }
            .distinctBy { it.slot }
    }

    private fun occurrencesOf(series: Appointment, period: OpenEndRange<Instant>) =
        during(period).filter { it.id == series.id }.map { Appointment(series.id, series.stored, it.slot) }

    /** A sentence with the ids of the next few, if there are any within a year. */
    fun coming(series: Appointment): String {
        val from = maxOf(clock.now(), series.stored.first.startIn(clock.zone))
        val next = listOf(32.days, 367.days).asSequence().map { occurrencesOf(series, from..<from + it) }
            .find { it.isNotEmpty() } ?: return ""
        return " Next: ${next.take(COMING).joinToString(transform = ::idOf)}."
    }

    private companion object {
        const val COMING = 3
    }
}
