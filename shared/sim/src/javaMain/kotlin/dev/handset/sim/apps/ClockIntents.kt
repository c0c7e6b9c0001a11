package dev.handset.sim.apps

import dev.handset.device.Alarm
import dev.handset.device.Intent
import dev.handset.sim.SimAlarm
import dev.handset.sim.SimPhone
import dev.handset.sim.plain
import kotlinx.datetime.LocalTime
import kotlinx.serialization.json.booleanOrNull
import kotlinx.serialization.json.intOrNull

/** The page that an intent leads to, and what it is given. */
internal class Landing(val page: String?, val values: Values = emptyMap())

/** What AOSP's Clock does with Android's `AlarmClock` intents. It refuses in silence. */
internal class ClockIntents(private val phone: SimPhone) {
    private val clock = phone.alarms

    /** Null if it shows nothing. */
    fun take(intent: Intent, usual: Landing): Landing? = when (intent.action) {
        Intent.SET_ALARM -> if (intent.has("HOUR")) usual.takeIf { setAlarm(intent) } else Landing("new")
        Intent.SET_TIMER -> if (intent.has("LENGTH")) usual.takeIf { setTimer(intent) } else usual
        Intent.DISMISS_ALARM -> dismiss(intent)
        else -> usual
    }

    /** Whether it is then shown. */
    private fun setAlarm(intent: Intent): Boolean {
        val alarm = Alarm(intent.time ?: return false, intent.text("MESSAGE").orEmpty(), days = emptySet())
        clock.set(alarm, isUnseen = intent.flag("SKIP_UI"))
        return !intent.flag("SKIP_UI")
    }

    private fun setTimer(intent: Intent): Boolean {
        val seconds = intent.number("LENGTH")?.takeIf { it > 0 } ?: return false
        clock.addTimer(seconds, intent.text("MESSAGE").orEmpty())
        return !intent.flag("SKIP_UI")
    }

    private fun dismiss(intent: Intent): Landing = when (intent.text("SEARCH_MODE")) {
        null -> dismissOne(shownBy = "") { true }
        "android.time" -> intent.timeToFind?.let(::dismissAt)
        "android.next" -> phone.state.alarms.find { it.on && clock.ringOf(it) == clock.next() }
            ?.let { dismissAt(it.plain.time) }
        "android.label" -> intent.text("MESSAGE")?.let { label -> dismissOne(label) { label in it.label } }
        "android.all" -> null.also { candidates { true }.asReversed().forEach(clock::dismissAlarm) }
        else -> null
    } ?: ALARMS

    fun dismissAt(time: LocalTime) = dismissOne(shownBy = "$time") { it.plain.time == time }

    /** Where several match, the person is to choose. */
    private fun dismissOne(shownBy: String, matches: (SimAlarm) -> Boolean): Landing {
        val found = candidates(matches)
        if (found.size > 1) return Landing("pick", mapOf("match" to shownBy))
        found.forEach(clock::dismissAlarm)
        return ALARMS
    }

    private fun candidates(matches: (SimAlarm) -> Boolean) = phone.state.alarms.withIndex()
        .filter { (_, alarm) -> alarm.on && !clock.isSkipping(alarm) && matches(alarm) }.map { it.index }

    private companion object {
        val ALARMS = Landing("alarms")
    }
}

private fun Intent.extra(name: String) = extras["android.intent.extra.alarm.$name"]

private fun Intent.has(name: String) = extra(name) != null

// Android converts no extra, so "600" is no number.
private fun Intent.number(name: String) = extra(name)?.takeUnless { it.isString }?.intOrNull

private fun Intent.flag(name: String) = extra(name)?.takeUnless { it.isString }?.booleanOrNull == true

private fun Intent.text(name: String) = extra(name)?.takeIf { it.isString }?.content

private val Intent.time: LocalTime?
    get() {
        val hour = number("HOUR")?.takeIf { it in 0..23 } ?: return null
        return (number("MINUTES") ?: 0).takeIf { it in 0..59 }?.let { LocalTime(hour, it) }
    }

private val Intent.timeToFind: LocalTime?
    get() = if (flag("IS_PM")) time?.takeIf { it.hour <= 12 }?.run { LocalTime(hour % 12 + 12, minute) } else time
