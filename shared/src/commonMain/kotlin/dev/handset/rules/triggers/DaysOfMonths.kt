package dev.handset.rules.triggers

import dev.handset.rules.reject
import dev.handset.schema.Mistakes
import dev.handset.schema.asciiRegex
import dev.handset.schema.clockTimeOf
import dev.handset.schema.plainlyTyped
import dev.handset.tools.quoted
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.datetime.DateTimeUnit
import kotlinx.datetime.LocalDate
import kotlinx.datetime.Month
import kotlinx.datetime.TimeZone
import kotlinx.datetime.atTime
import kotlinx.datetime.minus
import kotlinx.datetime.plus
import kotlinx.datetime.toInstant
import kotlinx.datetime.toLocalDateTime
import kotlinx.datetime.yearMonth
import kotlin.time.Instant

internal const val LAST_DAY = "last"
internal const val DAY_DOC = "1 to 31, or last."

/** As `1` to `31`, or [LAST_DAY]. Throws `InvalidValue`. */
internal fun checkedDay(typed: String): String {
    val text = typed.plainlyTyped().trim().lowercase().removePrefix("the ")
    if (text in NAMES_OF_LAST) return LAST_DAY
    val day = DAY.matchEntire(text)?.groupValues?.get(1)?.toInt()?.takeIf { it in 1..31 }
        ?: reject(
            placeOfField("day"),
            "must be a day of the month from 1 to 31, or last, not ${quoted(typed.take(40))}",
            Mistakes.choose,
        )
    return "$day"
}

/** Throws `InvalidValue`. */
internal fun checkedMonth(typed: String): Month {
    val text = typed.plainlyTyped().trim().removeSuffix(".").removeSuffix("月")
    val number = text.toIntOrNull() ?: (CHINESE_MONTHS.indexOf(text) + 1)
    return Month.entries.getOrNull(number - 1)
        ?: Month.entries.find { text.length >= 3 && it.name.startsWith(text, ignoreCase = true) }
        ?: reject(
            placeOfField("month"),
            "must be 1 to 12, or a name such as March, not ${quoted(typed.take(40))}",
            Mistakes.choose,
        )
}

private val DAY = asciiRegex("""(\d\d?)(?:st|nd|rd|th|\.0?|日|号)?""")
private val NAMES_OF_LAST = setOf(LAST_DAY, "last day", "last_day", "-1", "最后一天", "月底", "月末")
private val CHINESE_MONTHS = "一 二 三 四 五 六 七 八 九 十 十一 十二".split(' ')

/** A [day] that a month lacks is its last. Clock changes count as they do for a daily time. */
internal fun slotsOfMonths(day: String, time: String, only: Month?, now: Instant, zone: TimeZone): Sequence<Slot> {
    val number = checkedDay(day).toIntOrNull() ?: 31
    val clockTime = clockTimeOf(time)
    // From yesterday's month, since a gap can push its slot into today.
    val first = now.toLocalDateTime(zone).date.minus(1, DateTimeUnit.DAY).yearMonth
    return generateSequence(first) { it.plus(1, DateTimeUnit.MONTH) }
        .filter { only == null || it.month == only }
        .map { LocalDate(it.year, it.month, minOf(number, it.numberOfDays)).atTime(clockTime) }
        .filter { it.toInstant(zone) > now }
        .map { Slot("$it") }
        // Centuries ahead, a year is taken for one of another calendar.
        .takeWhile { it.isReadable }
}

internal fun monthInWords(month: Month): Words = when (month) {
    Month.JANUARY -> words("rule_january", "January")
    Month.FEBRUARY -> words("rule_february", "February")
    Month.MARCH -> words("rule_march", "March")
    Month.APRIL -> words("rule_april", "April")
    Month.MAY -> words("rule_may", "May")
    Month.JUNE -> words("rule_june", "June")
    Month.JULY -> words("rule_july", "July")
    Month.AUGUST -> words("rule_august", "August")
    Month.SEPTEMBER -> words("rule_september", "September")
    Month.OCTOBER -> words("rule_october", "October")
    Month.NOVEMBER -> words("rule_november", "November")
    Month.DECEMBER -> words("rule_december", "December")
}
