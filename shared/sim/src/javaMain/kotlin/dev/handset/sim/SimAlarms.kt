package dev.handset.sim

import dev.handset.device.Alarm
import dev.handset.device.AlarmPort
import dev.handset.device.DISMISS_AHEAD
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.Permission
import dev.handset.device.nextRing
import dev.handset.schema.clockTimeOf
import dev.handset.schema.dayNamed
import dev.handset.sim.apps.ClockIntents
import dev.handset.sim.apps.Landing
import kotlinx.datetime.LocalTime
import kotlinx.datetime.toLocalDateTime
import kotlin.time.Duration.Companion.seconds
import kotlin.time.Instant

private const val CLOCK_APP = "com.android.deskclock"

/** Alarms and timers as AOSP's Clock keeps them. An alarm is known by its index. */
class SimAlarms internal constructor(private val phone: SimPhone) : AlarmPort {
    private val all get() = phone.state.alarms

    override fun set(alarm: Alarm) = set(alarm, isUnseen = true)

    internal fun set(alarm: Alarm, isUnseen: Boolean) {
        val same = all.indexOfFirst { stored ->
            stored.plain.let { it.time == alarm.time && it.days == alarm.days } &&
                alarm.label in setOf("", stored.label)
        }
        if (same >= 0) return replace(same, all[same].copy(on = true, skips = null), "alarm.set")
        val days = alarm.days.sorted().map { it.name.take(3) }
        add(SimAlarm("${alarm.time}", alarm.label, days, temporary = isUnseen && days.isEmpty()))
    }

    override fun dismiss(time: LocalTime) = show(ClockIntents(phone).dismissAt(time))

    override fun startTimer(seconds: Int, label: String) {
        val isInBackground = phone.state.locked || (phone.state.sharedScreen && !phone.sharedScreen.isOwnInFront)
        if (isInBackground) phone.needs(Permission.Accessibility)
        addTimer(seconds, label)
    }

    override fun next() = all.mapNotNull(::ringOf).minOrNull()

    override fun openList() {
        phone.apply(effect("screen.opened", "screen" to "alarms"))
        show(Landing("alarms"))
    }

    private fun show(landing: Landing) = phone.tasks.open(MAIN_DISPLAY, CLOCK_APP, landing.page, landing.values)

    internal fun addTimer(
        seconds: Int,
        label: String,
        started: Effect = effect("timer.started", "seconds" to seconds, "label" to label),
    ) {
        val timer = SimTimer(seconds, label, ends = "${phone.clock.now() + seconds.seconds}")
        phone.apply(started) { copy(timers = timers + timer) }
    }

    internal fun add(alarm: SimAlarm) = phone.apply(alarm.asEffect("alarm.set")) { copy(alarms = alarms + alarm) }

    /** With null it is deleted. */
    internal fun replace(index: Int, alarm: SimAlarm?, kind: String) =
        phone.apply((alarm ?: all[index]).asEffect(kind)) {
            copy(alarms = alarms.take(index) + listOfNotNull(alarm) + alarms.drop(index + 1))
        }

    internal fun dismissAlarm(index: Int) {
        val alarm = all[index]
        val ring = ringOf(alarm)?.takeIf { !isSkipping(alarm) && it - phone.clock.now() <= DISMISS_AHEAD } ?: return
        val left = when {
            alarm.days.isNotEmpty() -> alarm.copy(skips = "${ring.date}")
            alarm.temporary -> null
            else -> alarm.copy(on = false)
        }
        replace(index, left, "alarm.dismissed")
    }

    /** Until the time of that ring has passed, it cannot be dismissed again. */
    internal fun isSkipping(alarm: SimAlarm) =
        alarm.on && alarm.skips != null && phone.timeOf(alarm.skips).date == alarm.ringAfter(phone.clock.now()).date

    internal fun ringOf(alarm: SimAlarm): Instant? {
        val first = alarm.takeIf { it.on }?.ringAfter(phone.clock.now()) ?: return null
        return if (isSkipping(alarm)) alarm.ringAfter(first) else first
    }

    private fun SimAlarm.ringAfter(time: Instant) = plain.nextRing(time, phone.clock.zone)

    private val Instant.date get() = toLocalDateTime(phone.clock.zone).date
}

internal val SimAlarm.plain get() = Alarm(clockTimeOf(time), label, days.mapNotNull(::dayNamed).toSet())

private fun SimAlarm.asEffect(kind: String): Effect {
    val switch = if (kind == "alarm.updated") arrayOf("on" to on) else emptyArray()
    return effect(kind, "time" to plain.time, "label" to label, "days" to days.joinToString(","), *switch)
}
