package dev.handset.tools.comms

import dev.handset.capability.Carried
import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.Plan
import dev.handset.capability.ToolFacts
import dev.handset.capability.ToolResult
import dev.handset.capability.blankArgument
import dev.handset.capability.changing
import dev.handset.capability.failed
import dev.handset.capability.invalidArguments
import dev.handset.capability.plannedTool
import dev.handset.capability.wrongArguments
import dev.handset.device.CalendarEvent
import dev.handset.device.StoredEvent
import dev.handset.device.movedWith
import dev.handset.device.repeatingBy
import dev.handset.device.with
import dev.handset.device.withEach
import dev.handset.device.without
import dev.handset.policy.Risk
import dev.handset.policy.Topic
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Mistakes
import dev.handset.schema.parseWallTime
import dev.handset.tools.quoted
import dev.handset.words.Words
import dev.handset.words.inSequence
import dev.handset.words.words
import kotlinx.datetime.toLocalDateTime
import kotlinx.serialization.Serializable

private const val SERIES_DOC = "Every occurrence, not only this one."

@Serializable
internal data class DeleteEvent(
    @Means(Meaning.Id) val id: String,
    @Doc(SERIES_DOC) @Means(Meaning.Widening) val series: Boolean = false,
)

internal fun calendarDelete(agenda: Agenda) = plannedTool<DeleteEvent>(
    name = "calendar_delete",
    group = Group.Comms,
    risk = Risk.Write,
    description = "Delete an event, by its id from calendar_read.",
    reads = agenda.reads,
    facts = ToolFacts(Topic.EventChanges, cardNeedsPlan = true, restores = agenda),
    summary = { words("calendar_delete", "Delete {event}", "event" to quoted(it.id)) },
) { (id, series) ->
    val target = agenda.toChange(id, series)
    val slot = target.slot?.takeUnless { series }
    val reach = if (slot == null) target.stored.wholeReach else Reach.One
    Plan(agenda.wording.deleting(target.event, reach), danger = agenda.dangerOf(target, reach)) {
        changing(agenda, "${target.id}") {
            when (slot) {
                null -> agenda.port.delete(target.id)
                else -> agenda.port.replace(target.id, target.stored.without(slot))
            }
        }
        val left = agenda.port.find(target.id)
        if (left != null && (slot == null || slot !in left.cancelled)) failed("The calendar kept the event.")
        val rest = left?.let { agenda.coming(Appointment(target.id, it, slot = null)) }.orEmpty()
        ToolResult("${agenda.wording.deleted(target.event, reach)}.$rest")
    }
}

@Serializable
internal data class UpdateEvent(
    @Means(Meaning.Id) val id: String,
    @Doc(SERIES_DOC) @Means(Meaning.Widening) val series: Boolean = false,
    @Doc("It keeps its length.") val start: String? = null,
    val end: String? = null,
    @Length(1, 200) val title: String? = null,
    @Doc("A space clears it, or the notes.") @Length(0, 200) val location: String? = null,
    @Length(0, 2000) val notes: String? = null,
    val repeat: String? = null,
    @Length(0, 5) val reminders: List<Int>? = null,
) {
    /** Models fill in what they do not mean with an empty text. */
    val newStart get() = start?.ifBlank { null }
    val newEnd get() = end?.ifBlank { null }
    val newRepeat get() = repeat?.ifBlank { null }
    val changesTimes get() = listOfNotNull(newStart, newEnd, newRepeat).isNotEmpty()

    /** Reminders are the user's own. */
    val showsToGuests get() = changesTimes || listOfNotNull(title, location, notes).isNotEmpty()

    /** Reminders by email stay. */
    fun edited(event: CalendarEvent) = event.copy(
        title = title ?: event.title,
        location = location?.trim() ?: event.location,
        notes = notes?.trim() ?: event.notes,
        alerts = reminders?.let { minutes ->
            val others = event.alerts.filter { it.method != null && minutes.isNotEmpty() }
            (alertsAt(minutes) + others).sortedBy { it.minutes }
        } ?: event.alerts,
    )
}

internal fun calendarUpdate(agenda: Agenda) = plannedTool<UpdateEvent>(
    name = "calendar_update",
    group = Group.Comms,
    risk = Risk.Write,
    description = "Move or change an event, by its id from calendar_read. Give only what changes.",
    reads = agenda.reads,
    facts = ToolFacts(Topic.EventChanges, cardNeedsPlan = true, restores = agenda),
    summary = {
        if (!it.showsToGuests && it.reminders == null) {
            wrongArguments("Give what is to change, such as start.", Mistakes.incomplete)
        }
        if (it.title?.isBlank() == true) blankArgument("title")
        words("calendar_update", "Change {event}", "event" to quoted(it.id))
    },
) { request ->
    val target = agenda.toUpdate(request)
    val before = target.stored
    val slot = target.slot?.takeUnless { request.series }
    val reach = if (slot == null) before.wholeReach else Reach.One
    val retimed = target.event.retimed(request.newStart, request.newEnd, agenda.clock)
    val after = when {
        slot != null -> before.with(slot, request.edited(retimed))
        else -> target.rescheduled(retimed, request).withEach(request::edited)
    }
    val shown = if (before.repeats) request.edited(retimed) else after.first
    val change = EventChange(target.event, shown, reach, agenda.wording.rule(before) to agenda.wording.rule(after))
    Plan(
        agenda.wording.changing(change),
        danger = listOfNotNull(
            ENDS_SERIES.takeIf { before.repeats && !after.repeats },
            agenda.dangerOf(target, reach).takeIf { request.showsToGuests },
        ).ifEmpty { null }?.inSequence(),
        carries = Carried.Typed(listOfNotNull(request.title, request.location, request.notes).joinToString(" ")),
    ) {
        if (after != before) changing(agenda, "${target.id}") { agenda.port.replace(target.id, after) }
        val stored = agenda.lookUp(target.id, slot)
        if (after != before && stored.stored == before) failed("The calendar did not keep the change.")
        val lead = when {
            after == before -> "Nothing to change"
            reach == Reach.One -> "Changed this occurrence only"
            reach == Reach.All && after.repeats -> "Changed every occurrence. The first"
            else -> "Changed"
        }
        val rest = if (slot == null && after.repeats) ".${agenda.coming(stored)}" else ""
        ToolResult("$lead: ${agenda.lineOf(stored)}$rest")
    }
}

private val ENDS_SERIES = words("why_ends_series", "All its other occurrences are deleted, past ones too.")

private fun Agenda.toChange(id: String, series: Boolean): Appointment = named(id).also {
    checkWritable(it.stored)
    if (it.stored.repeats && it.slot == null && !series) {
        invalidArguments("e${it.id} repeats. Give one occurrence's id, or series: true.${coming(it)}")
    }
}

/** A series that moves needs an occurrence to go by. Going by its first would drop all that came before the new start. */
private fun Agenda.toUpdate(request: UpdateEvent): Appointment {
    val target = toChange(request.id, request.series)
    if (target.stored.host != null && request.showsToGuests) {
        failed("e${target.id} is an invitation, which only its organizer can change. Its reminders can be changed.")
    }
    if (target.stored.repeats && !request.series && request.newRepeat != null) {
        invalidArguments("repeat is for the whole series, so give series: true.")
    }
    if (!target.stored.repeats || target.slot != null) return target
    val time = (request.newStart ?: request.newEnd)?.let { parseWallTime(it, clock.zone) } ?: return target
    return on(time.toLocalDateTime(clock.zone).date, target).singleOrNull()
        ?: invalidArguments("Give the id of the occurrence that moves to this day.${coming(target)}")
}

private fun Appointment.rescheduled(retimed: CalendarEvent, request: UpdateEvent): StoredEvent {
    if (!request.changesTimes) return stored
    if (stored.otherRules.isNotEmpty()) failed("e$id repeats on listed dates. Only the calendar app can move them all.")
    val rule = request.newRepeat?.let { ruleFrom(it, retimed) }
    if (!stored.repeats || (request.newRepeat != null && rule == null)) {
        val single = stored.copy(first = retimed, rule = null, cancelled = emptySet(), changed = emptyMap())
        return if (rule == null) single else single.repeatingBy(rule) ?: neverDue()
    }
    return stored.movedWith(slot ?: stored.first.start, retimed, rule) ?: when {
        rule == null -> invalidArguments("The rule of e$id picks its days. To move it to others, give repeat too.")
        request.newStart == null -> neverDue()
        else -> invalidArguments("start must be on a day that repeat gives.")
    }
}

internal fun neverDue(): Nothing = invalidArguments("repeat gives no day on or after the start.")

private fun Agenda.dangerOf(target: Appointment, reach: Reach): Words? {
    val others = if (reach == Reach.All) target.stored.changed.values + target.stored.first else emptyList()
    val guests = wording.guestsOf(target.event, *others.toTypedArray()) ?: return null
    return words("why_guests", "The calendar may tell {guests}, so it is asked each time.", "guests" to guests)
}
