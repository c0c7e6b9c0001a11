package dev.handset.tools.comms

import dev.handset.device.CalendarEvent
import dev.handset.device.PhoneClock
import dev.handset.device.StoredEvent
import dev.handset.device.at
import dev.handset.device.slotsUnlike
import dev.handset.tools.inWords
import dev.handset.tools.quoted
import dev.handset.tools.sentenceOf
import dev.handset.words.Words
import dev.handset.words.inLines
import dev.handset.words.listed
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.datetime.TimeZone
import kotlinx.datetime.toLocalDateTime
import kotlin.time.Duration.Companion.days
import kotlin.time.Instant

/** How much of a repeating event a change reaches. */
internal enum class Reach(val wording: Words?) {
    Single(null),
    One(words("event_one", ", this occurrence only")),
    All(words("event_all", ", and all its occurrences")),
}

/** One occurrence before and after, with the [rules] of its series in words. */
internal class EventChange(
    val before: CalendarEvent,
    val after: CalendarEvent,
    val reach: Reach,
    val rules: Pair<Words?, Words?> = null to null,
)

/** Events on cards, in receipts and in results. */
internal class EventWording(private val clock: PhoneClock) {
    fun start(event: CalendarEvent) = if (event.isAllDay) day(event.start) else clock.inWords(event.start)

    private fun end(event: CalendarEvent) = if (event.isAllDay) day(event.end - 1.days) else clock.inWords(event.end)

    private fun day(midnight: Instant) = dateInWords(midnight.toLocalDateTime(TimeZone.UTC).date)

    fun rule(stored: StoredEvent) = stored.ruleInWords(clock.zone)

    fun whole(event: CalendarEvent, stored: StoredEvent? = null): Words = with(event) {
        sentenceOf(
            titleAndTime(event),
            if (location.isEmpty()) {
                null
            } else {
                words(
                    "calendar_event_place",
                    ", at {place}",
                    "place" to quoted(location),
                )
            },
            stored?.let(::rule)?.let { words("event_repeats", ", repeats {rule}", "rule" to it) },
            alertsOf(event)?.let { words("event_alerts", ", reminder {alerts}", "alerts" to it) },
            guestsOf(event)?.let { words("event_guests", ", with {guests}", "guests" to it) },
            words("event_read_only", ", read-only").takeIf { stored?.isReadOnly == true },
            if (notes.isEmpty()) null else words("calendar_event_notes", ", notes {notes}", "notes" to quoted(notes)),
        )
    }

    private fun titleAndTime(event: CalendarEvent): Words {
        val title = "title" to quoted(event.title)
        val start = "start" to start(event)
        val end = "end" to end(event)
        return when {
            !event.isAllDay -> words("calendar_event", "{title} from {start} to {end}", title, start, end)
            event.length <= 1.days -> words("event_day", "{title} all day on {start}", title, start)
            else -> words("event_days", "{title} all day from {start} through {end}", title, start, end)
        }
    }

    private fun alertsOf(event: CalendarEvent): Words? {
        val minutes = event.alerts.map { it.minutes }.distinct().ifEmpty { return null }
        if (minutes.all { it < 0 }) return words("event_alert_default", "at the usual time")
        return words("event_alert", "{minutes} min before", "minutes" to minutes.filter { it >= 0 }.joinToString())
    }

    fun guestsOf(vararg events: CalendarEvent): Words? {
        val others = events.flatMap { it.guests }.filterNot { it.isUser }.map { quoted(it.address) }.distinct()
        val shown = others.take(SHOWN_GUESTS).map(::verbatim).listed()
        val more = others.size - SHOWN_GUESTS
        if (more <= 0) return shown.takeIf { others.isNotEmpty() }
        return words("event_more_guests", "{guests} and {count} more", "guests" to shown, "count" to more)
    }

    private fun named(event: CalendarEvent, reach: Reach) = sentenceOf(
        words("event_named", "{title} on {start}", "title" to quoted(event.title), "start" to start(event)),
        reach.wording,
    )

    fun deleting(event: CalendarEvent, reach: Reach) =
        words("calendar_delete", "Delete {event}", "event" to named(event, reach))

    fun deleted(event: CalendarEvent, reach: Reach) =
        words("event_deleted", "Deleted {event}", "event" to named(event, reach))

    fun changing(change: EventChange) = worded(
        change,
        move = { words("calendar_move", "Move {event}", "event" to it) },
        other = { words("calendar_update", "Change {event}", "event" to it) },
    )

    private fun changed(change: EventChange) = worded(
        change,
        move = { words("event_moved", "Moved {event}", "event" to it) },
        other = { words("event_changed", "Changed {event}", "event" to it) },
    )

    private fun worded(change: EventChange, move: (Words) -> Words, other: (Words) -> Words): Words = with(change) {
        val details = detailsOf(change).takeIf { it.isNotEmpty() }
            ?.let { words("event_details", ": {details}", "details" to it.listed()) }
        if (start(before) == start(after)) return sentenceOf(other(named(before, reach)), details)
        val journey = words(
            "event_journey",
            "{title} from {from} to {to}",
            "title" to quoted(before.title),
            "from" to start(before),
            "to" to start(after),
        )
        sentenceOf(move(sentenceOf(journey, reach.wording)), details)
    }

    private fun detailsOf(change: EventChange): List<Words> = buildList {
        fun detail(what: Words, was: Words?, now: Words?) {
            if (was == now) return
            val none = words("event_none", "none")
            val values = arrayOf("what" to what, "now" to (now ?: none), "was" to (was ?: none))
            add(words("event_detail", "{what} {now} (was {was})", *values))
        }

        fun text(what: Words, of: (CalendarEvent) -> String) {
            val (was, now) = listOf(change.before, change.after).map { of(it).ifEmpty { null }?.let(::quoted) }
            detail(what, was?.let(::verbatim), now?.let(::verbatim))
        }
        val (before, after) = change.before to change.after
        if (before.length != after.length) detail(words("event_end", "end"), end(before), end(after))
        text(words("event_title", "title")) { it.title }
        text(words("event_place", "place")) { it.location }
        detail(words("event_rule", "repeats"), change.rules.first, change.rules.second)
        detail(words("event_reminder", "reminder"), alertsOf(before), alertsOf(after))
        text(words("event_notes", "notes")) { it.notes }
    }

    fun receipt(before: StoredEvent?, after: StoredEvent?): Words {
        val guests = (before ?: after)?.let { guestsOf(it.first) }
        val told = guests?.let { words("event_guests_told", ". The calendar may tell {guests}", "guests" to it) }
        return sentenceOf(difference(before, after), told)
    }

    private fun difference(before: StoredEvent?, after: StoredEvent?): Words = when {
        after == null -> before?.let { deleted(it.first, it.wholeReach) } ?: verbatim("")
        before == null -> words("event_added", "Added to the calendar: {event}", "event" to whole(after.first, after))
        before.first != after.first || before.rule != after.rule ->
            changed(EventChange(before.first, after.first, before.wholeReach, rule(before) to rule(after)))
        else -> before.slotsUnlike(after).map { slot ->
            when (slot) {
                in after.cancelled -> deleted(before.at(slot), Reach.One)
                in before.cancelled ->
                    words("event_back", "Brought back {event}", "event" to named(after.at(slot), Reach.Single))
                else -> changed(EventChange(before.at(slot), after.at(slot), Reach.One))
            }
        }.inLines()
    }

    private companion object {
        const val SHOWN_GUESTS = 3
    }
}

internal val StoredEvent.wholeReach get() = if (repeats) Reach.All else Reach.Single
