package dev.handset.rules

import dev.handset.schema.Mistakes
import dev.handset.schema.Place
import dev.handset.schema.dayNamed
import dev.handset.tools.quoted
import dev.handset.words.Words
import dev.handset.words.listed
import dev.handset.words.words
import kotlinx.datetime.DayOfWeek

/** As `MON` to `SUN`, in order. Throws `InvalidValue`. */
internal fun checkedDays(names: List<String>, place: Place): List<String> {
    if (names.isEmpty()) reject(place, "needs at least one day", Mistakes.choose)
    val days = names.flatMapIndexed { index, name ->
        val complaint = "must be a day such as mon or Monday, not ${quoted(name.take(40))}"
        PARTS_OF_WEEK[name.trim().lowercase().removeSuffix("s")]
            ?: listOf(dayNamed(name) ?: reject(place + index, complaint, Mistakes.choose))
    }
    return days.distinct().sorted().map { it.name.take(3) }
}

private val PARTS_OF_WEEK = mapOf("weekday" to DayOfWeek.entries.take(5), "weekend" to DayOfWeek.entries.drop(5))

/** Such as "Monday to Friday" or "Tuesday and Saturday". With [isChoice] the last is joined by "or". */
internal fun daysInWords(names: List<String>, isChoice: Boolean = false): Words {
    val parts = rowsOf(names.mapNotNull(::dayNamed).toSet()).flatMap { row ->
        if (row.size < 3) return@flatMap row.map(::dayInWords)
        val ends = arrayOf("first" to dayInWords(row.first()), "last" to dayInWords(row.last()))
        listOf(words("days_row", "{first} to {last}", *ends))
    }
    if (parts.size < 2) return parts.listed()
    val both = arrayOf("others" to parts.dropLast(1).listed(), "last" to parts.last())
    if (isChoice) return words("days_or", "{others} or {last}", *both)
    return words("days_and", "{others} and {last}", *both)
}

/** Days that follow each other. A row may run over the week's end, as Sunday to Thursday does. */
private fun rowsOf(days: Set<DayOfWeek>): List<List<DayOfWeek>> {
    val week = DayOfWeek.entries
    if (days.size == week.size) return listOf(week)
    return days.sorted().filter { week[(it.ordinal + 6) % 7] !in days }
        .map { first -> (week + week).drop(first.ordinal).takeWhile { it in days } }
}

private fun dayInWords(day: DayOfWeek) = when (day) {
    DayOfWeek.MONDAY -> words("rule_monday", "Monday")
    DayOfWeek.TUESDAY -> words("rule_tuesday", "Tuesday")
    DayOfWeek.WEDNESDAY -> words("rule_wednesday", "Wednesday")
    DayOfWeek.THURSDAY -> words("rule_thursday", "Thursday")
    DayOfWeek.FRIDAY -> words("rule_friday", "Friday")
    DayOfWeek.SATURDAY -> words("rule_saturday", "Saturday")
    DayOfWeek.SUNDAY -> words("rule_sunday", "Sunday")
}
