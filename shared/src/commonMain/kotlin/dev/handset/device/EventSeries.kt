package dev.handset.device

import dev.handset.schema.RepeatRule
import kotlinx.datetime.DateTimeUnit
import kotlinx.datetime.atTime
import kotlinx.datetime.daysUntil
import kotlinx.datetime.plus
import kotlinx.datetime.toInstant
import kotlinx.datetime.toLocalDateTime
import kotlin.time.Instant

/** As on Android, the first start counts whether or not the rule gives it. Null if only the platform knows them. */
fun StoredEvent.slots(): Sequence<Instant>? {
    if (otherRules.isNotEmpty()) return null
    val ruled = rule?.let { RepeatRule(it).starts(first.start, first.ownZone) ?: return null }.orEmpty()
    return sequenceOf(first.start) + ruled.filter { it > first.start }
}

/** Those of [times] that are slots, or may be. */
fun StoredEvent.slotsAmong(times: Set<Instant>): Set<Instant> {
    val last = times.maxOrNull() ?: return times
    return slots()?.takeWhile { it <= last }?.filterTo(mutableSetOf()) { it in times } ?: times
}

/** The occurrence as the series would have it. */
fun StoredEvent.usualAt(slot: Instant) = first.copy(start = slot, end = slot + first.length)

fun StoredEvent.at(slot: Instant?) = if (slot == null) first else changed[slot] ?: usualAt(slot)

fun StoredEvent.with(slot: Instant, event: CalendarEvent) =
    copy(changed = if (event == usualAt(slot)) changed - slot else changed + (slot to event))

fun StoredEvent.without(slot: Instant) = copy(cancelled = (cancelled + slot).sorted().toSet(), changed = changed - slot)

/** The slots at which the two differ by an exception. */
fun StoredEvent.slotsUnlike(other: StoredEvent) = (cancelled + changed.keys + other.cancelled + other.changed.keys)
    .filter { (it in cancelled) != (it in other.cancelled) || changed[it] != other.changed[it] }.sorted()

fun StoredEvent.withEach(edit: (CalendarEvent) -> CalendarEvent) =
    changed.entries.fold(copy(first = edit(first))) { series, (slot, event) -> series.with(slot, edit(event)) }

/** It begins at the rule's first start, so that "weekdays" from a Saturday begins on Monday. Null if there is none. */
fun StoredEvent.repeatingBy(rule: RepeatRule): StoredEvent? {
    val start = rule.starts(first.start, first.ownZone)?.firstOrNull() ?: return null
    return copy(first = usualAt(start), rule = "$rule")
}

/**
 * The series after its occurrence at [slot] has taken the times of [wanted], and all the others have followed by the
 * clock. What was cancelled stays so. Null if the rule cannot follow, as "each Monday and Thursday" cannot to a Friday.
 */
fun StoredEvent.movedWith(slot: Instant, wanted: CalendarEvent, newRule: RepeatRule? = null): StoredEvent? =
    SeriesMove(this, slot, wanted, newRule).result()

private class SeriesMove(
    private val old: StoredEvent,
    private val slot: Instant,
    private val wanted: CalendarEvent,
    private val newRule: RepeatRule?,
) {
    private val shown = old.at(slot)
    private val moves = wanted.start != shown.start || wanted.isAllDay != shown.isAllDay
    private val length = if (wanted.length == shown.length) old.first.length else wanted.length
    private val zone = if (moves) wanted.zone?.let { old.first.zone ?: it } else old.first.zone
    private val model = old.first.copy(zone = zone)
    private val target = wanted.start.toLocalDateTime(model.ownZone)
    private val days = shown.start.toLocalDateTime(if (shown.isAllDay) shown.ownZone else old.first.ownZone).date
        .daysUntil(target.date)

    private fun shifted(time: Instant, moreDays: Int = 0): Instant {
        val local = time.toLocalDateTime(old.first.ownZone)
        val date = local.date.plus((if (moves) days else 0) + moreDays, DateTimeUnit.DAY)
        return date.atTime(if (moves) target.time else local.time).toInstant(model.ownZone)
    }

    private fun beginningAt(start: Instant) = old.copy(
        first = model.copy(start = start, end = start + length),
        cancelled = emptySet(),
        changed = emptyMap(),
    )

    fun result(): StoredEvent? = when {
        newRule != null -> byNewRule(newRule)
        moves -> byOwnRule()
        else -> beginningAt(old.first.start).withExceptions { it }
    }

    /** "Each second week" must fall on the week that was asked for. */
    private fun byNewRule(rule: RepeatRule): StoredEvent? {
        val tries = (0..A_MONTH).asSequence().mapNotNull { beginningAt(shifted(old.first.start, it)).repeatingBy(rule) }
        val series = tries.find { it.slotsAmong(setOf(shifted(slot))).isNotEmpty() }
            ?: beginningAt(old.first.start).repeatingBy(rule).takeUnless { moves }
        return series?.withExceptions(::shifted)?.let { it.copy(cancelled = it.slotsAmong(it.cancelled)) }
    }

    /** Months differ in length, so the first start is sought that brings this occurrence to its day. */
    private fun byOwnRule(): StoredEvent? {
        val given = RepeatRule(old.rule ?: return null)
        val rule = (if (days == 0) given else given.followingItsStart() ?: return null).without("UNTIL")
        val last = (old.cancelled + old.changed.keys + slot).max()
        val before = old.slots()?.takeWhile { "UNTIL" in given.parts || it <= last }?.toList() ?: return null
        for (moreDays in listOf(0, 1, -1, 2, -2, 3, -3)) {
            val series = beginningAt(shifted(old.first.start, moreDays)).copy(rule = "$rule")
            val after = before.zip(series.slots()?.take(before.size)?.toList() ?: return null).toMap()
            if ((after[slot] ?: shifted(slot)) != shifted(slot)) continue
            val ended = if ("UNTIL" in given.parts) rule.endingAt(after.values.last(), model.isAllDay) else rule
            return series.copy(rule = "$ended").withExceptions { after[it] ?: shifted(it) }
        }
        return null
    }

    /** An occurrence that has a time of its own keeps it, unless it is the one that was named. */
    private fun StoredEvent.withExceptions(slotAfter: (Instant) -> Instant): StoredEvent =
        old.changed.entries.fold(copy(cancelled = old.cancelled.mapTo(mutableSetOf(), slotAfter))) { series, entry ->
            val (was, event) = entry
            val usual = old.usualAt(was)
            val times = when {
                was == slot -> wanted
                event.start == usual.start && event.end == usual.end -> usualAt(slotAfter(was))
                else -> event
            }
            series.with(slotAfter(was), event.copy(start = times.start, end = times.end, zone = times.zone))
        }

    private companion object {
        const val A_MONTH = 31
    }
}

/** Without the parts that only repeat what the start says, which calendars add. Null if others pick its days. */
private fun RepeatRule.followingItsStart(): RepeatRule? {
    val implied = when (this["FREQ"]) {
        "WEEKLY" -> setOf("BYDAY")
        "MONTHLY" -> setOf("BYMONTHDAY")
        "YEARLY" -> setOf("BYMONTH", "BYMONTHDAY")
        else -> emptySet()
    }
    val picking = parts.filterKeys { it.startsWith("BY") }
    val areImplied = picking.all { (name, value) -> name in implied && value.none { it in ",-" } }
    return without(*picking.keys.toTypedArray()).takeIf { areImplied }
}
