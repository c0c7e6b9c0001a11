package dev.handset.rules.triggers

import dev.handset.device.CalendarEvent
import dev.handset.device.Device
import dev.handset.device.Permission
import dev.handset.device.Signal
import dev.handset.device.at
import dev.handset.device.sameDate
import dev.handset.policy.Reads
import dev.handset.policy.TextSource
import dev.handset.rules.TriggerData
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Ranked
import dev.handset.schema.Within
import dev.handset.schema.mentions
import dev.handset.tools.quoted
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.datetime.TimeZone
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlin.time.Duration
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Instant

@Serializable
@SerialName("calendar")
@Ranked(11)
data class CalendarTrigger(
    @Doc("start (default) or end.") val event: EventEdge? = null,
    @Doc("part of its title. Data: title, start, end, location.") @Length(1, 200) val keyword: String? = null,
    @Doc("") @Within(0, 10_080) val minutesBefore: Int? = null,
    @Doc("whole-day events count too.") val allDay: Boolean? = null,
) : SignalTrigger {
    private val lead get() = (minutesBefore ?: 0).minutes
    private val firesOnStart get() = event != EventEdge.End

    override val dataNames get() = setOf("title", "start", "end", "location")
    override val permissions get() = listOf(Permission.Calendar)
    override val reads get() = Reads(TextSource.Calendar, private = true)

    override fun inWords(): Words {
        val which = "event" to eventInWords()
        val minutes = "minutes" to lead.inWholeMinutes
        val isEarly = lead.isPositive()
        val time = when {
            isEarly && firesOnStart -> words(
                "trigger_event_soon",
                "{minutes} min before {event} starts",
                minutes,
                which,
            )
            isEarly -> words("trigger_event_ends_soon", "{minutes} min before {event} ends", minutes, which)
            firesOnStart -> words("trigger_event_starts", "when {event} starts", which)
            else -> words("trigger_event_ends", "when {event} ends", which)
        }
        if (allDay != true) return time
        return words("trigger_event_all_day", "{time} (all-day events too)", "time" to time)
    }

    private fun eventInWords() = if (keyword == null) {
        words("trigger_event", "a calendar event")
    } else {
        words("trigger_event_with", "a calendar event with {keyword} in its title", "keyword" to quoted(keyword))
    }

    override fun see(signal: Signal, watch: Watch, cause: Occasion, device: Device) =
        if (watch.knowsCalendar(signal, cause.at, device.clock.zone)) Watched(watch) else look(watch, cause, device)

    fun fits(candidate: CalendarEvent) =
        (allDay == true || !candidate.isAllDay) && candidate.title.mentions(keyword.orEmpty())

    /** When [fitting] sets it off, on a phone in [zone]. */
    fun momentOf(fitting: CalendarEvent, zone: TimeZone): Instant =
        momentOf(edgeOf(fitting.start, fitting.end), fitting.isAllDay, zone)

    fun dataOf(fitting: CalendarEvent, zone: TimeZone): TriggerData = mapOf(
        "title" to fitting.title.take(MAX_TEXT),
        "start" to minuteOf(fitting.startIn(zone), zone),
        "end" to minuteOf(fitting.endIn(zone), zone),
        "location" to fitting.location.take(MAX_TEXT),
    )

    /** The events that set it off in [period], in order. Each is read only when it is reached. */
    fun momentsIn(period: ClosedRange<Instant>, device: Device): Sequence<EventMoment> {
        val zone = device.clock.zone
        // Whole days are stored in UTC, which is up to a day away.
        val margin = if (allDay == true) 1.days else Duration.ZERO
        return device.calendar.between(period.start + lead - margin, period.endInclusive + lead + margin)
            .filter { !it.isDeclined }
            .map { it to momentOf(edgeOf(it.start, it.end), it.isAllDay, zone) }
            .filter { (_, at) -> at in period }
            .sortedBy { (_, at) -> at }
            .asSequence()
            .mapNotNull { (found, at) ->
                val whole = device.calendar.find(found.id)?.at(found.slot)?.copy(start = found.start, end = found.end)
                whole?.takeIf(::fits)?.let { EventMoment(found.id, it, edgeOf(it.start, it.end), at) }
            }
    }

    private fun edgeOf(start: Instant, end: Instant) = if (firesOnStart) start else end

    private fun momentOf(edge: Instant, isAllDay: Boolean, zone: TimeZone) =
        (if (isAllDay) edge.sameDate(TimeZone.UTC, zone) else edge) - lead
}

/** Null unless it follows the calendar. */
internal val Trigger.edge: EventEdge? get() = (this as? CalendarTrigger)?.run { event ?: EventEdge.Start }

/** An [event] sets a trigger off [at] this time. [edge] is its start or end as stored, which no travel changes. */
class EventMoment(val id: Long, val event: CalendarEvent, val edge: Instant, val at: Instant)

@Serializable
enum class EventEdge {
    @SerialName("start")
    Start,

    @SerialName("end")
    End,
}
