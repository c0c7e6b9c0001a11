package dev.handset.tools.comms

import dev.handset.capability.invalidArguments
import dev.handset.device.CalendarEvent
import dev.handset.device.StoredEvent
import dev.handset.schema.Repeat
import dev.handset.schema.RepeatRule
import dev.handset.tools.quoted
import dev.handset.tools.sentenceOf
import dev.handset.tools.shortName
import dev.handset.words.Words
import dev.handset.words.listed
import dev.handset.words.words
import kotlinx.datetime.DayOfWeek
import kotlinx.datetime.LocalDate
import kotlinx.datetime.TimeZone
import kotlinx.datetime.toLocalDateTime

internal const val REPEAT_DOC = "daily, weekdays, weekly, monthly, yearly or an RRULE."

/** What the model gave as `repeat`, as Android reads it for [event]. Null for "never". */
internal fun ruleFrom(text: String, event: CalendarEvent): RepeatRule? {
    val word = text.trim().lowercase()
    if (word in NEVER) return null
    val rule = RepeatRule(Repeat.entries.find { it.name.lowercase() == word }?.rule ?: SYNONYMS[word] ?: text)
    if ((rule["INTERVAL"]?.toLongOrNull() ?: 1) > MAX_INTERVAL) invalidArguments("INTERVAL is at most $MAX_INTERVAL.")
    val isKnown = rule["FREQ"] in FREQUENCIES && KNOWN_PARTS.containsAll(rule.parts.keys) &&
        !("COUNT" in rule.parts && "UNTIL" in rule.parts) && rule.starts(event.start, event.ownZone) != null
    if (!isKnown) {
        invalidArguments(
            "repeat must be never, ${REPEAT_DOC.dropLast(1)} such as FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,TH;COUNT=10, " +
                "with at most one of COUNT and UNTIL, not ${quoted(text)}.",
        )
    }
    // Android reads a date alone as its first moment, and would leave that day out.
    return rule.until(event.ownZone)?.let { rule.endingAt(it, event.isAllDay) } ?: rule
}

private const val MAX_INTERVAL = 999
private val NEVER = setOf("", "never", "none", "no", "once")
private val SYNONYMS = mapOf("annually" to Repeat.Yearly.rule, "fortnightly" to "FREQ=WEEKLY;INTERVAL=2")
private val FREQUENCIES = setOf("DAILY", "WEEKLY", "MONTHLY", "YEARLY")
private val WORDED_PARTS = setOf("FREQ", "INTERVAL", "COUNT", "UNTIL", "WKST")
private val KNOWN_PARTS = WORDED_PARTS + setOf("BYDAY", "BYMONTHDAY", "BYMONTH", "BYSETPOS")

internal fun dateInWords(date: LocalDate) =
    words("date_and_time", "{day} {time}", "day" to date.dayOfWeek.shortName, "time" to date)

/** Completes "It repeats …". Null if it does not. */
internal fun StoredEvent.ruleInWords(here: TimeZone): Words? {
    if (!repeats) return null
    val rule = RepeatRule(rule ?: return words("repeat_dates", "on listed dates"))
    val days = rule["BYDAY"]?.split(',')?.map { code -> DayOfWeek.entries.find { it.name.take(2) == code } }
        ?.takeIf { null !in it }?.filterNotNull()
    val period = rule.periodInWords()
    if (period == null || (rule.parts.keys - WORDED_PARTS).any { it != "BYDAY" || days == null }) {
        return words("repeat_rule", "by the rule {rule}", "rule" to quoted("$rule"))
    }
    val zone = if (first.isAllDay) TimeZone.UTC else here
    return sentenceOf(
        period,
        days?.let { all -> words("repeat_days", " on {days}", "days" to all.map { it.shortName }.listed()) },
        rule["COUNT"]?.toIntOrNull()?.let { words("repeat_count", ", {count} times", "count" to it) },
        rule.until(first.ownZone)?.let {
            words("repeat_until", " until {day}", "day" to dateInWords(it.toLocalDateTime(zone).date))
        },
    )
}

private fun RepeatRule.periodInWords(): Words? {
    val count = "count" to (this["INTERVAL"]?.toIntOrNull() ?: 1)
    val (each, several) = when (this["FREQ"]) {
        "DAILY" -> words("repeat_daily", "daily") to words("repeat_n_days", "every {count} days", count)
        "WEEKLY" -> words("repeat_weekly", "weekly") to words("repeat_n_weeks", "every {count} weeks", count)
        "MONTHLY" -> words("repeat_monthly", "monthly") to words("repeat_n_months", "every {count} months", count)
        "YEARLY" -> words("repeat_yearly", "yearly") to words("repeat_n_years", "every {count} years", count)
        else -> return null
    }
    return if (count.second == 1) each else several
}
