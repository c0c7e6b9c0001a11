package dev.handset.rules.running

import dev.handset.device.PhoneClock
import dev.handset.rules.MAX_WAIT
import dev.handset.rules.RunData
import dev.handset.rules.UnusableData
import dev.handset.rules.WaitStep
import dev.handset.rules.triggers.Slot
import dev.handset.schema.Towards
import dev.handset.schema.parseDayAndTime
import dev.handset.schema.parseWallTime
import dev.handset.schema.spanOf
import dev.handset.tools.clipped
import dev.handset.tools.quoted
import dev.handset.words.words
import kotlinx.datetime.LocalDateTime
import kotlinx.datetime.LocalTime
import kotlinx.datetime.TimeZone
import kotlinx.datetime.toLocalDateTime

/**
 * A time that the rule spells out follows the phone into another zone. A length of time does not, and nor does a date
 * in the [data], which was written in [dataZone]. Throws [UnusableData].
 */
internal fun WaitStep.end(data: RunData, dataZone: TimeZone, clock: PhoneClock): Slot {
    val now = clock.now()
    val template = until ?: return Slot("${now + spanOf(checkNotNull(span))}")
    val text = data.fill(template).trim()
    val given = "text" to quoted(text.clipped(MAX_SHOWN))
    val dated = parseWallTime(text, dataZone)?.let { Slot(if (text == template.trim()) text else "$it") }
    val end = dated ?: nextTimeLike(text, now.toLocalDateTime(clock.zone))?.let { Slot("$it") }
        ?: throw UnusableData(words("wait_no_time", "It cannot wait until {text}, which is no time.", given))
    if (end.instant(clock.zone) - now <= MAX_WAIT) return end
    val days = "days" to MAX_WAIT.inWholeDays
    throw UnusableData(
        words("wait_too_long", "It cannot wait until {text}, which is over {days} days away.", given, days),
    )
}

internal fun isTimeToWaitFor(text: String) =
    parseWallTime(text, TimeZone.UTC) != null || nextTimeLike(text, LocalDateTime(2027, 1, 1, 0, 0)) != null

private fun nextTimeLike(text: String, now: LocalDateTime) = parseDayAndTime(text, now, Towards.Future, LocalTime(0, 0))

private const val MAX_SHOWN = 40
