package dev.handset.rules.preview

import dev.handset.device.PhoneClock
import dev.handset.rules.Rule
import dev.handset.rules.RuleRun
import dev.handset.rules.Skip
import dev.handset.rules.conditions.Conditions
import dev.handset.rules.conditions.inWords
import dev.handset.rules.followsPhone
import dev.handset.rules.nextRuns
import dev.handset.rules.placeholders
import dev.handset.rules.triggers.CalendarTrigger
import dev.handset.rules.triggers.ManualTrigger
import dev.handset.rules.triggers.TimeTrigger
import dev.handset.rules.triggers.Trigger
import dev.handset.rules.wording.withDataNamed
import dev.handset.tools.inWords
import dev.handset.tools.shortName
import dev.handset.words.Words
import dev.handset.words.listed
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.datetime.LocalDate
import kotlinx.datetime.LocalTime
import kotlinx.datetime.toLocalDateTime

/** The clock or the calendar tells when it fires. */
val Trigger.isForeseeable: Boolean get() = this is TimeTrigger || this is CalendarTrigger

/** As far as its days can be foreseen. Its other conditions are taken to hold, and its other triggers stay silent. */
fun Rule.foreseen(): Rule = copy(conditions = conditions.foreseeable())

private fun Conditions.foreseeable(): Conditions = Conditions(
    from = from,
    to = to,
    days = days,
    not = not?.takeIf { it.foreseeable() == it },
    anyOf = anyOf?.takeIf { choices -> choices.all { it.foreseeable() == it } },
)

/** [runs] are those of [rule], as it is [foreseen], in the next seven days. With an [omission] they are not known. */
fun weekLines(
    rule: Rule,
    runs: List<RuleRun>,
    omission: Words?,
    hindrance: Words?,
    clock: PhoneClock,
): List<PreviewLine> {
    val (timed, others) = rule.triggers.partition { it.isForeseeable }
    val unforeseen = others.map {
        val days = when (it) {
            ManualTrigger -> words("week_manual", "It runs when you start it.")
            else -> words(
                "week_event",
                "It runs {trigger}. When that will be cannot be foreseen.",
                "trigger" to it.inWords(),
            )
        }
        PreviewLine(days)
    }
    val days = when {
        timed.isEmpty() -> emptyList()
        omission != null -> listOf(PreviewLine(NOT_YET, Finding.Unknown, listOf(omission)))
        runs.none { it.skip == null } -> listOf(emptyWeekLine(rule, hindrance, clock))
        else -> listOfNotNull(daysLine(runs.filter { it.skip == null }, clock), provisoLine(rule)) + limitLines(runs)
    }
    return days + unforeseen
}

private val NOT_YET = words("week_unknown", "Its times cannot be foreseen yet.")

private fun emptyWeekLine(rule: Rule, hindrance: Words?, clock: PhoneClock): PreviewLine {
    if (hindrance != null) return PreviewLine(hindrance, Finding.Warning)
    // It has yet to be allowed the phone's place.
    if (rule.followsPhone) return PreviewLine(NOT_YET, Finding.Unknown)
    val first = rule.nextRuns(clock.now(), clock.zone).firstOrNull()
        ?.let { words("week_first", "It first runs on {time}.", "time" to clock.inWords(it)) }
    return PreviewLine(words("week_none", "Nothing is due in these days."), details = listOfNotNull(first))
}

/** Days with the same times share a line. */
private fun daysLine(runs: List<RuleRun>, clock: PhoneClock): PreviewLine {
    val timesByDate = runs.map {
        it.at.toLocalDateTime(clock.zone)
    }.groupBy({ it.date }, { LocalTime(it.hour, it.minute) })
    val lines = timesByDate.entries.groupBy({ it.value }, { it.key }).map { (times, dates) ->
        words(
            "week_days",
            "{days}: {times}",
            "days" to dates.map(::dayInWords).listed(),
            "times" to timesInWords(times),
        )
    }
    val count = when (runs.size) {
        1 -> words("week_once", "It runs once.")
        else -> words("week_count", "It runs {count} times.", "count" to runs.size)
    }
    return PreviewLine(count, details = lines)
}

private fun dayInWords(date: LocalDate) =
    words("week_day", "{weekday} {day}", "weekday" to date.dayOfWeek.shortName, "day" to date.day)

private fun timesInWords(times: List<LocalTime>): Words {
    if (times.size <= MOST_TIMES_LISTED) return times.map { verbatim("$it") }.listed()
    return words(
        "week_many",
        "{count} times, from {first} to {last}",
        "count" to times.size,
        "first" to times.first(),
        "last" to times.last(),
    )
}

private fun provisoLine(rule: Rule): PreviewLine? {
    val open = rule.conditions.inWords() - rule.conditions.foreseeable().inWords().toSet()
    if (open.isEmpty()) return null
    val proviso = words("week_proviso", "Each time it is skipped unless this holds, which cannot be foreseen:")
    return PreviewLine(proviso, details = open.map { it.withDataNamed(rule.placeholders) })
}

/** A skip for a condition is what the person asked for. */
private fun limitLines(runs: List<RuleRun>): List<PreviewLine> =
    runs.filter { it.skip != null && it.skip != Skip.Condition }.groupBy { it.skip }.values.map { skips ->
        val count = "count" to skips.sumOf { it.count }
        PreviewLine(
            words("week_skips", "Skipped besides: {count}.", count),
            Finding.Warning,
            listOf(skips.first().reason),
        )
    }

private const val MOST_TIMES_LISTED = 6
