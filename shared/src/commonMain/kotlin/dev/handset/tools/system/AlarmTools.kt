package dev.handset.tools.system

import dev.handset.capability.Consequence
import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.Plan
import dev.handset.capability.RepeatableEffect
import dev.handset.capability.ToolFacts
import dev.handset.capability.ToolResult
import dev.handset.capability.changing
import dev.handset.capability.didForGood
import dev.handset.capability.failed
import dev.handset.capability.plannedTool
import dev.handset.capability.tool
import dev.handset.capability.usuallyReads
import dev.handset.device.Alarm
import dev.handset.device.DISMISS_AHEAD
import dev.handset.device.Intent
import dev.handset.device.nextRing
import dev.handset.policy.Risk
import dev.handset.policy.Topic
import dev.handset.schema.Doc
import dev.handset.schema.Form
import dev.handset.schema.Length
import dev.handset.schema.Written
import dev.handset.schema.clockTimeOf
import dev.handset.schema.isDateAlone
import dev.handset.tools.apps.adding
import dev.handset.tools.apps.planToStart
import dev.handset.tools.inWords
import dev.handset.tools.parseArgument
import dev.handset.tools.screen.Display
import dev.handset.tools.screen.Screens
import dev.handset.tools.sentenceOf
import dev.handset.tools.show
import dev.handset.words.Words
import dev.handset.words.listed
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.datetime.DayOfWeek
import kotlinx.datetime.atTime
import kotlinx.datetime.toInstant
import kotlinx.datetime.toLocalDateTime
import kotlinx.serialization.Serializable
import kotlin.time.Instant

@Serializable
internal enum class Weekday(val wording: Words) {
    MON(words("alarm_mon", "MON")),
    TUE(words("alarm_tue", "TUE")),
    WED(words("alarm_wed", "WED")),
    THU(words("alarm_thu", "THU")),
    FRI(words("alarm_fri", "FRI")),
    SAT(words("alarm_sat", "SAT")),
    SUN(words("alarm_sun", "SUN")),
}

@Serializable
internal data class SetAlarm(
    @Doc("24-hour HH:MM.") @Written(Form.TimeOfDay) val time: String,
    @Length(0, 100) val label: String = "",
    @Doc("When it repeats. Without them it rings once.")
    val days: List<Weekday> = emptyList(),
) {
    val clockTime get() = clockTimeOf(time)
    val repeats: Words
        get() {
            val names = days.distinct().sorted().map { it.wording }
            return if (days.isEmpty()) {
                verbatim("")
            } else {
                words(
                    "alarm_repeats",
                    " every {days}",
                    "days" to names.listed(),
                )
            }
        }
}

internal fun Rings.alarmSet() = tool<SetAlarm>(
    name = "alarm_set",
    group = Group.System,
    risk = Risk.Write,
    description = "Set an alarm in the clock app.",
    facts = ToolFacts(Topic.Alarms, effect = RepeatableEffect("alarm.set"), restores = this),
    summary = {
        sentenceOf(words("alarm_set", "Set an alarm for {time}", "time" to it.clockTime), it.repeats, named(it.label))
    },
) { request ->
    val alarm = Alarm(request.clockTime, request.label, request.days.map { DayOfWeek.entries[it.ordinal] }.toSet())
    val due = alarm.nextRing(clock.now(), clock.zone)
    // Dismissing leaves a repeating alarm on, and behind an earlier alarm it might hit one that was there before.
    if (alarm.days.isEmpty() && !mayRingAt(due)) {
        changing(this@alarmSet, keyOf(due, alarm.label)) { set(alarm, due) }
    } else {
        set(alarm, due)
        didForGood(sentenceOf(wasSet(due), request.repeats, named(alarm.label)))
    }
    ToolResult("The alarm is set for ${clock.show(due)}${request.repeats} (via the clock app).${caveatFor(due)}")
}

private fun Rings.caveatFor(ring: Instant) = alarms.next()?.takeIf { it < ring }
    ?.let { " The phone shows only its next alarm, ${clock.show(it)}, so this one is unconfirmed." }.orEmpty()

private val Rings.nextAlarm get() = "Next alarm: ${alarms.next()?.let(clock::show) ?: "none"}."

@Serializable
internal data class DismissAlarm(
    @Doc("HH:MM. Default: the next alarm.") @Written(Form.TimeOfDay) val time: String? = null,
    @Doc("The day meant, so that no other is hit.") val date: String? = null,
)

internal fun Rings.alarmDismiss() = plannedTool<DismissAlarm>(
    name = "alarm_dismiss",
    group = Group.System,
    risk = Risk.Write,
    description = "Switch off an alarm due within 24 hours. A repeating one skips that ring and stays on.",
    facts = ToolFacts(Topic.Alarms, causes = setOf(Consequence.AppInFront), restores = this),
    summary = { words("alarm_dismiss", "Switch off an alarm") },
) { request ->
    val ring = ringMeantBy(request)
    val time = "time" to clock.inWords(ring)
    Plan(words("alarm_dismiss_found", "Switch off the alarm for {time}. If it repeats, only that once", time)) {
        if (alarms.next() == ring) {
            changing(this@alarmDismiss, keyOf(ring)) { dismiss(ring) }
            val kept = "If it repeats, it stays on for its other days."
            ToolResult("The alarm will not ring on ${clock.show(ring)} (via the clock app). $kept $nextAlarm")
        } else {
            alarms.dismiss(clock.timeOfDay(ring))
            didForGood(words("alarm_dismiss_asked", "Asked the clock app to switch off the alarm for {time}", time))
            val asked = "The clock app was asked to switch off the alarm for ${clock.show(ring)}."
            ToolResult("$asked${caveatFor(ring)} alarm_show lists the alarms.")
        }
    }
}

/** Fails if the phone shows that no alarm rings then, or if the clock app would not dismiss it yet. */
private fun Rings.ringMeantBy(request: DismissAlarm): Instant {
    val given = request.date?.let { clock.parseArgument("date", it).toLocalDateTime(clock.zone) }
    val time = request.time?.let(::clockTimeOf) ?: given?.time?.takeUnless { isDateAlone(request.date.orEmpty()) }
    val next = alarms.next()
        ?: failed(words("failed_no_alarm", "No alarm is on, so nothing was switched off."))
    val nextDay = next.toLocalDateTime(clock.zone).date
    val ring = when {
        time != null && given != null -> given.date.atTime(time).toInstant(clock.zone)
        time != null -> Alarm(time, label = "", days = emptySet()).nextRing(clock.now(), clock.zone)
        given == null || given.date == nextDay -> next
        given.date < nextDay -> failed("No alarm is to ring on ${given.date}, so nothing was switched off. $nextAlarm")
        else -> failed(
            words(
                "failed_later_alarm",
                "The phone shows only its next alarm, {time}, so nothing was switched off.",
                "time" to clock.inWords(next),
            ),
            advice = "Give the time of the one on ${given.date}. alarm_show lists the alarms.",
        )
    }
    if (ring < next) failed("No alarm is to ring on ${clock.show(ring)}, so nothing was switched off. $nextAlarm")
    if (ring - clock.now() > DISMISS_AHEAD) {
        failed(
            words(
                "failed_far_alarm",
                "{time} is over 24 hours away, too early for the clock app to skip it.",
                "time" to clock.inWords(ring),
            ),
            BY_THE_SCREEN,
        )
    }
    return ring
}

@Serializable
internal data class ShowAlarms(
    @Doc("agent: out of the user's sight.") @Means(Meaning.Gesture) val screen: Display = Display.Main,
)

internal fun Rings.alarmShow(screens: Screens) = plannedTool<ShowAlarms>(
    name = "alarm_show",
    group = Group.System,
    risk = Risk.Write,
    description = "Open the clock app's alarms, and list its screen.",
    needsUnlock = true,
    reads = Group.Screen.usuallyReads,
    facts = ToolFacts(causes = setOf(Consequence.AppInFront)),
    summary = { SHOWING },
) { (display) ->
    val plan = planToStart(screens, Intent(Intent.SHOW_ALARMS), display, SHOWING, openOnMain = alarms::openList)
    plan.copy { plan.act().adding(nextAlarm) }
}

private val SHOWING = words("alarm_show", "Open the list of alarms")
