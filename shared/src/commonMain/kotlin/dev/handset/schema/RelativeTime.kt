package dev.handset.schema

import kotlinx.datetime.DatePeriod
import kotlinx.datetime.DayOfWeek
import kotlinx.datetime.LocalDate
import kotlinx.datetime.LocalDateTime
import kotlinx.datetime.LocalTime
import kotlinx.datetime.atTime
import kotlinx.datetime.plus
import kotlin.time.Duration
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds

/** Which way from now a time is meant that does not say. */
enum class Towards(internal val step: Int, internal val signs: List<String>) {
    Future(1, listOf("in ", "+", " from now", "后")),
    Past(-1, listOf("last ", "-", " ago", "前")),
}

/** How far from now: `20m`, `1h 30m`, `in 20 minutes`, `2 hours ago`, `PT20M` or `20分钟后`. Null if it is none. */
fun parseSpanFromNow(text: String, towards: Towards): Duration? {
    val span = towards.signs.fold(tidiedTime(text).replace("半小时", "30分钟")) { rest, sign ->
        rest.removePrefix(sign).removeSuffix(sign)
    }.trim()
    if (span.startsWith('p')) {
        return Duration.parseIsoStringOrNull(span.uppercase())?.takeIf { it in Duration.ZERO..LONGEST }
    }
    if (SPAN_PART.replace(span, "").isNotEmpty()) return null
    val parts = SPAN_PART.findAll(span).map { it.destructured }.toList().ifEmpty { return null }
    return parts.fold(Duration.ZERO) { sum, (count, unit) ->
        sum + (SPAN_UNITS[unit] ?: return null) * count.toDouble()
    }
        .takeIf { it <= LONGEST }
}

/**
 * A time with no date: `17:00`, `tomorrow 9am`, `Friday at 8:30` or `明天下午3点`. It is the nearest such time
 * [towards] from [now], and a day alone is at [usualTime]. Null if it is none.
 */
fun parseDayAndTime(text: String, now: LocalDateTime, towards: Towards, usualTime: LocalTime): LocalDateTime? {
    val tidied = SHORT_FORMS.entries.fold(tidiedTime(text)) { all, (short, long) -> all.replace(short, long) }
    val day = NAMED_DAYS.keys.find { it in tidied } ?: tidied.split(' ', ',').find { dayNamed(it) != null }
    val clock = (day?.let { tidied.replaceFirst(it, " ") } ?: tidied).split(' ', ',')
        .filter { it.isNotEmpty() && it != "at" && it != "on" }.joinToString(" ")
    val time = if (clock.isEmpty() && day != null) usualTime else parseTimeOfDay(clock) ?: return null
    NAMED_DAYS[day]?.let { return now.date.plusDays(it).atTime(time) }
    val weekday: DayOfWeek? = day?.let(::dayNamed)
    return generateSequence(now.date) { it.plusDays(towards.step) }
        .filter { weekday == null || it.dayOfWeek == weekday }
        .map { it.atTime(time) }
        .first { if (towards == Towards.Future) it > now else it <= now }
}

private fun LocalDate.plusDays(count: Int) = this + DatePeriod(days = count)

private val SHORT_FORMS = mapOf("今晚" to "今天晚上", "明晚" to "明天晚上", "今早" to "今天早上", "明早" to "明天早上") +
    DayOfWeek.entries.zip("一二三四五六日".toList()).flatMap { (day, sign) ->
        listOf("周$sign", "星期$sign").map { it to "${day.name.lowercase()} " }
    }

private val NAMED_DAYS =
    mapOf("yesterday" to -1, "today" to 0, "tomorrow" to 1, "昨天" to -1, "今天" to 0, "明天" to 1, "后天" to 2)

private val LONGEST = 36_500.days

private val SPAN_PART = Regex("""([0-9]{1,6}(?:\.[0-9]{1,3})?) ?(\p{L}+),? ?(?:and )?""")

private val SPAN_UNITS: Map<String, Duration> = listOf(
    "s sec secs second seconds 秒" to 1.seconds,
    "m min mins minute minutes 分 分钟" to 1.minutes,
    "h hr hrs hour hours 小时 个小时" to 1.hours,
    "d day days 天" to 1.days,
    "w week weeks 周" to 7.days,
).flatMap { (names, unit) -> names.split(' ').map { it to unit } }.toMap()
