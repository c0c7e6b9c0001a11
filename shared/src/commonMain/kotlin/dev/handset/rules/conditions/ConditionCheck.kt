package dev.handset.rules.conditions

import dev.handset.device.Battery
import dev.handset.device.Device
import dev.handset.device.WakeLock
import dev.handset.rules.checkedDays
import dev.handset.rules.daysInWords
import dev.handset.rules.reject
import dev.handset.schema.Place
import dev.handset.schema.clockTimeOf
import dev.handset.schema.dayNamed
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.datetime.DateTimeUnit
import kotlinx.datetime.LocalDateTime
import kotlinx.datetime.LocalTime
import kotlinx.datetime.minus
import kotlinx.datetime.toLocalDateTime
import kotlinx.serialization.Serializable

/** [holds] is null if that cannot be found out, and [why] then says the cause. */
@Serializable
data class ConditionResult(val condition: Words, val holds: Boolean?, val why: Words? = null)

/** One for each kind of condition that is set. */
fun Conditions.inWords(): List<Words> = each().map { it.words }

class ConditionJudge(private val device: Device, private val wakeLock: WakeLock) {
    suspend fun resultsOf(conditions: Conditions, fill: (template: String) -> String): List<ConditionResult> {
        val now = device.clock.now().toLocalDateTime(device.clock.zone)
        val circumstances = Circumstances(now, lazy { device.status.battery() }, fill)
        return conditions.each().map { ConditionResult(it.words, it.holdsIn(circumstances)) }
    }
}

/** In one form. Throws `InvalidValue`. */
internal fun Conditions.checked(place: Place): Conditions {
    if (listOfNotNull(ssid, bluetoothDevice, inArea, inEvent, locked, app, not, anyOf, min, max).isNotEmpty()) {
        reject(place, "has a key that cannot be judged yet")
    }
    val start = from?.padStart(5, '0')
    val end = to?.padStart(5, '0')
    if (start != null && start == end) reject(place + "to", "must differ from from")
    if ((batteryMin ?: 0) > (batteryMax ?: 100)) reject(place + "batteryMin", "must not be above batteryMax")
    return copy(from = start, to = end, days = days?.let { checkedDays(it, place + "days") })
}

private class Circumstances(val now: LocalDateTime, val battery: Lazy<Battery>, val fill: (String) -> String)

private class Condition(val words: Words, val holdsIn: (Circumstances) -> Boolean)

private fun Conditions.each() = listOfNotNull(ofWindow(), ofDays(), ofBattery(), ofCharging(), ofValue())

private fun Conditions.ofValue(): Condition? = value?.let { template ->
    Condition(dev.handset.words.verbatim(template)) {
        val text = it.fill(template)
        text.contains(contains.orEmpty(), ignoreCase = true) && text.equals(equalTo ?: text, ignoreCase = true)
    }
}

private fun Conditions.ofWindow(): Condition? {
    if (from == null && to == null) return null
    val start = from ?: "00:00"
    val end = to ?: words("condition_midnight", "midnight")
    val said = words("condition_window", "between {start} and {end}", "start" to start, "end" to end)
    return Condition(said) { it.now.time in DayWindow(this) }
}

private fun Conditions.ofDays(): Condition? {
    if (days == null) return null
    return Condition(words("condition_days", "on {days}", "days" to daysInWords(days))) { circumstances ->
        val weekday = DayWindow(this).dayOf(circumstances.now).dayOfWeek
        days.any { dayNamed(it) == weekday }
    }
}

private fun Conditions.ofBattery(): Condition? {
    if (batteryMin == null && batteryMax == null) return null
    val min = batteryMin ?: 0
    val max = batteryMax ?: 100
    val said = words("condition_battery", "battery from {min}% to {max}%", "min" to min, "max" to max)
    return Condition(said) { it.battery.value.percent in min..max }
}

private fun Conditions.ofCharging(): Condition? = when (charging) {
    null -> null
    true -> Condition(words("condition_charging", "charging")) { it.battery.value.charging }
    false -> Condition(words("condition_not_charging", "not charging")) { !it.battery.value.charging }
}

private class DayWindow(conditions: Conditions) {
    private val start = conditions.from?.let(::clockTimeOf)
    private val end = conditions.to?.let(::clockTimeOf)
    private val crossesMidnight = start != null && end != null && end <= start

    operator fun contains(time: LocalTime) =
        if (crossesMidnight) hasStarted(time) || !hasEnded(time) else hasStarted(time) && !hasEnded(time)

    /** A window belongs to the day on which it starts. */
    fun dayOf(now: LocalDateTime) =
        if (crossesMidnight && !hasEnded(now.time)) now.date.minus(1, DateTimeUnit.DAY) else now.date

    private fun hasStarted(time: LocalTime) = start == null || time >= start

    private fun hasEnded(time: LocalTime) = end != null && time >= end
}
