package dev.handset.sim.apps

import dev.handset.schema.Form
import dev.handset.schema.dayNamed
import dev.handset.sim.SimAlarm
import dev.handset.sim.SimPhone
import dev.handset.sim.effect
import kotlin.time.Duration
import kotlin.time.Duration.Companion.milliseconds

/** Updating a row with `dismiss` dismisses its next ring. */
internal class AlarmRows(private val phone: SimPhone) : Rows {
    private val all get() = phone.state.alarms

    override fun rows(where: Values) = all.mapIndexed { index, alarm -> rowOf(alarm) + (KEY to "$index") }

    override fun add(row: Values) = phone.alarms.add(alarmOf(row))

    override fun update(key: String, changes: Values) {
        val index = all.indexFor(key)
        if ("dismiss" in changes) return phone.alarms.dismissAlarm(index)
        phone.alarms.replace(index, alarmOf(rowOf(all[index]) + changes), "alarm.updated")
    }

    override fun remove(key: String) = phone.alarms.replace(all.indexFor(key), alarm = null, "alarm.deleted")

    private fun rowOf(alarm: SimAlarm) = mapOf(
        "time" to alarm.time.padStart(5, '0'),
        "label" to alarm.label,
        "days" to alarm.days.joinToString(","),
        "on" to "${alarm.on}",
        "note" to if (phone.alarms.isSkipping(alarm)) "(skips ${alarm.skips})" else "",
    )

    private fun alarmOf(row: Values): SimAlarm {
        val time = Form.TimeOfDay.read(row.required("time")) ?: throw AppError("Enter the time as 7:30.")
        val days = row["days"].orEmpty().split(',', ' ').filter { it.isNotEmpty() }
            .map { dayNamed(it)?.name?.take(3) ?: throw AppError("$it is no day.") }
        return SimAlarm(time, row["label"].orEmpty(), days, on = row["on"] != "false")
    }
}

internal class TimerRows(private val phone: SimPhone) : Rows {
    private val all get() = phone.state.timers

    override fun rows(where: Values) = all.mapIndexed { index, timer ->
        mapOf(
            KEY to "$index",
            "label" to timer.label,
            "left" to countdown(phone.timeOf(timer.ends) - phone.clock.now()),
        )
    }

    override fun add(row: Values) {
        val (minutes, seconds) = listOf("minutes", "seconds").map { row[it]?.toIntOrNull() ?: 0 }
        val started = effect("timer.started", "minutes" to "$minutes", "seconds" to "$seconds")
        phone.alarms.addTimer(minutes * 60 + seconds, row["label"].orEmpty(), started)
    }

    override fun remove(key: String) {
        val index = all.indexFor(key)
        val stopped = effect("timer.stopped", "seconds" to all[index].seconds, "label" to all[index].label)
        phone.apply(stopped) { copy(timers = timers.filterIndexed { position, _ -> position != index }) }
    }

    /** A second that has begun still counts. */
    private fun countdown(left: Duration): String {
        if (!left.isPositive()) return "Time's up"
        return (left + 999.milliseconds).toComponents { hours, minutes, seconds, _ ->
            val parts = listOfNotNull(hours.takeIf { it > 0 }, minutes, seconds)
            parts.joinToString(":", postfix = " left") { "$it".padStart(2, '0') }
        }
    }
}

private fun List<*>.indexFor(key: String) = key.toIntOrNull()?.takeIf { it in indices } ?: throw AppError("It is gone.")
