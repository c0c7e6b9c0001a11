package dev.handset.tools.system

import dev.handset.capability.CallContext
import dev.handset.capability.Restorable
import dev.handset.capability.failed
import dev.handset.device.Alarm
import dev.handset.device.AlarmPort
import dev.handset.device.PhoneClock
import dev.handset.policy.Reads
import dev.handset.tools.becomes
import dev.handset.tools.inWords
import dev.handset.tools.quoted
import dev.handset.tools.sentenceOf
import dev.handset.tools.show
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.datetime.LocalTime
import kotlinx.datetime.toLocalDateTime
import kotlinx.serialization.Serializable
import kotlin.time.Instant

internal const val BY_THE_SCREEN =
    "Use the screen: alarm_show lists the alarms, each with a switch that turns it off on all its days."

@Serializable
internal data class Ring(val label: String)

/**
 * The moments at which an alarm rings. Android shows other apps no alarm, only the next such moment, so this is all
 * that can be put back: by dismissing the alarm, or by setting one that rings once.
 */
internal class Rings(val alarms: AlarmPort, val clock: PhoneClock) : Restorable<Ring> {
    override val kind = "alarm"
    override val states = Ring.serializer()
    override val reads: Reads? = null

    fun keyOf(ring: Instant, label: String = "") = "$ring $label"

    /** True too while an earlier alarm hides it. */
    fun mayRingAt(ring: Instant) = alarms.next()?.let { it <= ring } == true

    suspend fun set(alarm: Alarm, due: Instant) {
        alarms.set(alarm)
        if (!becomes { mayRingAt(due) }) failed("The clock app was asked, but the phone shows no such alarm.")
    }

    /** For the next ring, which is the only one that can be read back. */
    suspend fun dismiss(ring: Instant) {
        alarms.dismiss(clock.timeOfDay(ring))
        if (becomes { !mayRingAt(ring) }) return
        failed(
            words(
                "failed_alarm_stays",
                "The clock app was asked, but an alarm still rings on {time}.",
                "time" to clock.inWords(ring),
            ),
            advice = "Several may have that time, or it may be another app's. $BY_THE_SCREEN",
        )
    }

    override suspend fun read(key: String) = Ring(key.substringAfter(' ')).takeIf { mayRingAt(ringOf(key)) }

    override suspend fun CallContext.restore(key: String, state: Ring?): String {
        val ring = ringOf(key)
        val next = alarms.next()
        when {
            ring <= clock.now() -> failed("${clock.show(ring)} has passed.")
            state != null -> set(Alarm(clock.timeOfDay(ring), state.label, days = emptySet()), ring)
            next == ring -> dismiss(ring)
            next != null && next < ring ->
                failed("The phone shows only its next alarm, ${clock.show(next)}, and not this one. $BY_THE_SCREEN")
        }
        return key
    }

    override fun describe(key: String, before: Ring?, after: Ring?): Words {
        val ring = ringOf(key)
        val done = when (after) {
            null -> words("alarm_was_dismissed", "Switched off the alarm for {time}", "time" to clock.inWords(ring))
            else -> wasSet(ring)
        }
        return sentenceOf(done, named(key.substringAfter(' ')))
    }

    fun wasSet(ring: Instant) = words("alarm_was_set", "Set an alarm for {time}", "time" to clock.inWords(ring))

    private fun ringOf(key: String) = Instant.parse(key.substringBefore(' '))
}

internal fun PhoneClock.timeOfDay(instant: Instant) = instant.toLocalDateTime(zone).run { LocalTime(hour, minute) }

/** Ends a sentence about an alarm or a timer. */
internal fun named(label: String): Words? =
    if (label.isEmpty()) null else words("alarm_label", ": {label}", "label" to quoted(label))
