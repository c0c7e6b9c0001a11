package dev.handset.rules.conditions

import dev.handset.rules.daysInWords
import dev.handset.schema.clockTimeOf
import dev.handset.schema.dayNamed
import dev.handset.words.words
import kotlinx.datetime.DateTimeUnit
import kotlinx.datetime.LocalDate
import kotlinx.datetime.LocalDateTime
import kotlinx.datetime.LocalTime
import kotlinx.datetime.atTime
import kotlinx.datetime.minus

/** The clock alone answers it, so the answer is known ahead. */
internal sealed interface ClockQuestion : Inquiry {
    fun holdsAt(now: LocalDateTime): Boolean
}

internal class DayWindow(private val from: String?, private val to: String?) : ClockQuestion {
    private val start = from?.let(::clockTimeOf)
    private val end = to?.let(::clockTimeOf)
    val crossesMidnight = start != null && end != null && end <= start

    val edges get() = listOfNotNull(start, end)

    override val words
        get() = when {
            from == null -> before("$to")
            to == null -> after(from)
            else -> words("condition_window", "between {start} and {end}", "start" to from, "end" to to)
        }

    override val opposite
        get() = when {
            from == null -> after("$to")
            to == null -> before(from)
            else -> words("condition_not_window", "not between {start} and {end}", "start" to from, "end" to to)
        }

    override fun holdsAt(now: LocalDateTime) =
        if (crossesMidnight) hasStarted(now) || !hasEnded(now) else hasStarted(now) && !hasEnded(now)

    /** A window belongs to the day on which it starts. */
    fun dayOf(now: LocalDateTime) =
        if (crossesMidnight && !hasEnded(now)) now.date.minus(1, DateTimeUnit.DAY) else now.date

    private fun hasStarted(now: LocalDateTime) = start == null || now.time >= start

    private fun hasEnded(now: LocalDateTime) = end != null && now.time >= end

    private fun before(time: String) = words("condition_before", "before {time}", "time" to time)

    private fun after(time: String) = words("condition_after", "from {time} on", "time" to time)
}

internal class OnDays(private val names: List<String>, private val window: DayWindow?) : ClockQuestion {
    private val days = names.mapNotNull(::dayNamed)

    private val isOfNights = window?.crossesMidnight == true
    private val anyDay get() = "days" to daysInWords(names, isChoice = true)

    override val words
        get() = when {
            isOfNights -> words("condition_nights", "in a night that begins on {days}", anyDay)
            else -> words("condition_days", "on {days}", "days" to daysInWords(names))
        }

    override val opposite
        get() = when {
            isOfNights -> words("condition_not_nights", "not in a night that begins on {days}", anyDay)
            else -> words("condition_not_days", "not on {days}", anyDay)
        }

    override fun holdsAt(now: LocalDateTime) = (window?.dayOf(now) ?: now.date).dayOfWeek in days
}

/** False only if the day and the time rule it out, whatever else is so then. */
internal fun Clause.mayHoldAt(time: LocalDateTime) = holds { (it as? ClockQuestion)?.holdsAt(time) } != false

/** The answers repeat each week, and change only at midnight and at the edges of windows. */
internal fun Clause.mayEverHold(): Boolean {
    val changes = questions.filterIsInstance<DayWindow>().flatMap { it.edges } + LocalTime(0, 0)
    return (0..6).any { day -> changes.any { mayHoldAt(LocalDate.fromEpochDays(day).atTime(it)) } }
}
