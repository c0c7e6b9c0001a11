package dev.handset.tools.comms

import dev.handset.capability.Carried
import dev.handset.capability.Consequence
import dev.handset.capability.Group
import dev.handset.capability.RepeatableEffect
import dev.handset.capability.ToolFacts
import dev.handset.capability.ToolResult
import dev.handset.capability.created
import dev.handset.capability.failed
import dev.handset.capability.tool
import dev.handset.capability.wrongArguments
import dev.handset.device.CalendarPort
import dev.handset.device.PhoneClock
import dev.handset.device.StoredEvent
import dev.handset.device.repeatingBy
import dev.handset.policy.Risk
import dev.handset.policy.Topic
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Mistakes
import dev.handset.schema.Towards
import dev.handset.schema.Within
import dev.handset.schema.isDateAlone
import dev.handset.schema.parseDayAndTime
import dev.handset.schema.parseWallTime
import dev.handset.tools.COUNT
import dev.handset.tools.inWords
import dev.handset.tools.page
import dev.handset.tools.parseArgument
import dev.handset.words.words
import kotlinx.datetime.DateTimeUnit
import kotlinx.datetime.LocalTime
import kotlinx.datetime.atStartOfDayIn
import kotlinx.datetime.plus
import kotlinx.datetime.toLocalDateTime
import kotlinx.datetime.todayIn
import kotlinx.serialization.Serializable
import kotlin.time.Instant

@Serializable
internal data class ReadCalendar(
    @Doc("Local date or time, as 2027-01-11 or tomorrow. Default: today.") val from: String? = null,
    @Doc("Local date (included) or time. Default: a week after from.") val to: String? = null,
    @Within(0, 100_000) val offset: Int = 0,
)

internal fun calendarRead(agenda: Agenda) = tool<ReadCalendar>(
    name = "calendar_read",
    group = Group.Comms,
    risk = Risk.Sensitive,
    description = "Read the calendar's events in a period.",
    reads = agenda.reads,
    facts = ToolFacts(Topic.Events, gives = listOf(COUNT, "title", "start", "end", "location")),
    summary = {
        val clock = agenda.clock
        val period = it.period(clock)
        words(
            "calendar_read",
            "Read your calendar from {from} to {to}",
            "from" to clock.inWords(period.start),
            "to" to clock.inWords(period.endExclusive),
        )
    },
) { request ->
    val zone = agenda.clock.zone
    val found = agenda.during(request.period(agenda.clock))
    val first = found.firstOrNull()?.let { agenda.lookUp(it.id, it.slot).event }
    val page = found.page("events", request.offset) { agenda.lineOf(agenda.lookUp(it.id, it.slot)) }
    page.copy(plain = page.plain?.replace(LEADING_ID, "")).giving(
        "title" to first?.title,
        "start" to first?.startIn(zone)?.toLocalDateTime(zone),
        "end" to first?.endIn(zone)?.toLocalDateTime(zone),
        "location" to first?.location,
    )
}

private val LEADING_ID = Regex("(?m)^e[0-9]+(@[0-9-]+)? ")

/** A rule cannot write out the date of tomorrow. */
private fun PhoneClock.withDate(text: String): String {
    if (parseWallTime(text, zone) != null) return text
    val named = parseDayAndTime(text, now().toLocalDateTime(zone), Towards.Future, LocalTime(0, 0)) ?: return text
    return if (text.none { it.isDigit() } && named.time == LocalTime(0, 0)) "${named.date}" else "$named"
}

private fun ReadCalendar.period(clock: PhoneClock): OpenEndRange<Instant> {
    val from = from?.let(clock::withDate)
    val to = to?.let(clock::withDate)
    val start = from?.let { clock.parseArgument("from", it) } ?: clock.todayIn(clock.zone).atStartOfDayIn(clock.zone)
    val last = to?.let { clock.parseArgument("to", it) }
    val end = when {
        last == null -> start.plus(7, DateTimeUnit.DAY, clock.zone)
        isDateAlone(to) -> last.plus(1, DateTimeUnit.DAY, clock.zone)
        else -> last
    }
    if (end <= start) wrongArguments("to must be later than from.", Mistakes.order, "to")
    return start..<end
}

private const val START_DOC = "Local time, such as 2027-01-11T15:00. A date alone means the whole day."
private const val END_DOC = "Local time, or the last day. Default: one hour, or one day."

@Serializable
internal data class NewEvent(
    @Length(1, 200) val title: String,
    @Doc(START_DOC) val start: String,
    @Doc(END_DOC) val end: String? = null,
    @Length(0, 200) val location: String = "",
    @Length(0, 2000) val notes: String = "",
    @Doc(REPEAT_DOC) val repeat: String = "",
    @Doc("Minutes before.") @Length(0, 5) val reminders: List<Int> = emptyList(),
) {
    fun toStored(clock: PhoneClock): StoredEvent {
        val event = clock.newEvent(
            title,
            start,
            end,
        ).copy(location = location, notes = notes, alerts = alertsAt(reminders))
        val rule = ruleFrom(repeat, event) ?: return StoredEvent(event)
        return StoredEvent(event).repeatingBy(rule) ?: neverDue()
    }
}

internal fun calendarAdd(agenda: Agenda) = tool<NewEvent>(
    name = "calendar_add",
    group = Group.Comms,
    risk = Risk.Write,
    description = "Add an event to the calendar.",
    reads = null,
    facts = ToolFacts(Topic.NewEvents, effect = RepeatableEffect("calendar.added"), restores = agenda),
    summary = {
        val event = it.toStored(agenda.clock)
        words("calendar_add", "Add to your calendar: {event}", "event" to agenda.wording.whole(event.first, event))
    },
    // A calendar is often synced, and may be shared.
    carries = { Carried.Typed("${it.title} ${it.location} ${it.notes}") },
) { request ->
    val id = agenda.port.add(request.toStored(agenda.clock))
    created(agenda, "$id")
    val stored = agenda.port.find(id) ?: failed("The calendar did not keep the event.")
    ToolResult("Added: ${agenda.lineOf(Appointment(id, stored, slot = null))}")
}

@Serializable
internal data class EventForm(
    @Length(1, 200) val title: String,
    @Doc(START_DOC) val start: String,
    @Doc(END_DOC) val end: String? = null,
    @Length(0, 200) val location: String = "",
    @Length(0, 2000) val notes: String = "",
) {
    fun toEvent(clock: PhoneClock) = clock.newEvent(title, start, end).copy(location = location, notes = notes)
}

internal fun calendarNewEvent(calendar: CalendarPort, clock: PhoneClock) = tool<EventForm>(
    name = "calendar_new_event",
    group = Group.Comms,
    risk = Risk.Write,
    description = "Open the calendar app's form, filled in, for the user to save. Needs no calendar permission.",
    needsUnlock = true,
    reads = null,
    facts = ToolFacts(Topic.NewEvents, causes = setOf(Consequence.AppInFront)),
    summary = {
        val event = EventWording(clock).whole(it.toEvent(clock))
        words("calendar_new_event", "Open a new calendar event: {event}", "event" to event)
    },
    carries = { Carried.Typed("${it.title} ${it.location} ${it.notes}") },
) { request ->
    calendar.openEditor(request.toEvent(clock))
    ToolResult("The form is on the screen. The event is not in the calendar until the user saves it.")
}
