package dev.handset.schema

import kotlinx.datetime.LocalDateTime
import kotlinx.datetime.number
import org.dmfs.rfc5545.DateTime
import org.dmfs.rfc5545.recur.InvalidRecurrenceRuleException
import org.dmfs.rfc5545.recur.RecurrenceRule

internal actual fun repetitionsOf(rule: String, first: LocalDateTime): Sequence<LocalDateTime>? {
    val parsed = try {
        ifItExists { RecurrenceRule(rule, RecurrenceRule.RfcMode.RFC5545_STRICT) } ?: return null
    } catch (_: InvalidRecurrenceRuleException) {
        return null
    }
    val start = with(first) { DateTime(year, month.number - 1, day, hour, minute, second) }
    return Sequence {
        val times = unlessNeverDue { parsed.iterator(start) }
        generateSequence { unlessNeverDue { times?.takeIf { it.hasNext() }?.nextDateTime() } }
            .takeWhile { it.year <= LAST_YEAR }
            .map { LocalDateTime(it.year, it.month + 1, it.dayOfMonth, it.hours, it.minutes, it.seconds) }
            .iterator()
    }
}

private const val LAST_YEAR = 9999

/** The library gives up on a rule such as each 30 February, with either exception. */
private inline fun <T> unlessNeverDue(next: () -> T): T? = try {
    ifItExists(next)
} catch (_: IllegalStateException) {
    null
}
