package dev.handset.reminders

import dev.handset.capability.invalidArguments
import dev.handset.device.PhoneClock
import dev.handset.rules.triggers.Slot
import dev.handset.schema.Towards
import dev.handset.schema.expectedWallTime
import dev.handset.schema.isDateAlone
import dev.handset.schema.parseDayAndTime
import dev.handset.schema.parseSpanFromNow
import dev.handset.schema.parseWallTime
import dev.handset.tools.show
import kotlinx.datetime.FixedOffsetTimeZone
import kotlinx.datetime.LocalTime
import kotlinx.datetime.TimeZone
import kotlinx.datetime.UtcOffset
import kotlinx.datetime.atTime
import kotlinx.datetime.toLocalDateTime

/** A time by the clock follows the phone into another zone. A span from now, or a time with an offset, does not. */
internal fun PhoneClock.slotFor(at: String): Slot {
    val now = now()
    val slot = parseSpanFromNow(at, Towards.Future)?.let { Slot("${now + it}") }
        ?: datedSlot(at)
        ?: parseDayAndTime(at, now.toLocalDateTime(zone), Towards.Future, MORNING)?.let { Slot("$it") }
    if (slot?.isReadable != true) invalidArguments("at must be ${expectedWallTime(at)}. It is ${show(now)} now.")
    val due = slot.instant(zone)
    if (due <= now) invalidArguments("at is past: ${show(due)}. It is ${show(now)} now.")
    return slot
}

private fun datedSlot(at: String): Slot? {
    val inUtc = parseWallTime(at, TimeZone.UTC) ?: return null
    val hasOffset = inUtc == parseWallTime(at, FixedOffsetTimeZone(UtcOffset(hours = 1)))
    if (hasOffset) return Slot("$inUtc")
    val local = inUtc.toLocalDateTime(TimeZone.UTC)
    return Slot("${if (isDateAlone(at)) local.date.atTime(MORNING) else local}")
}

/** Nobody who names only a day wants to hear of it at midnight. */
private val MORNING = LocalTime(9, 0)
