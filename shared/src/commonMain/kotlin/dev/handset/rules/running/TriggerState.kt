package dev.handset.rules.running

import dev.handset.device.Device
import dev.handset.device.Signal
import dev.handset.rules.triggers.HOLD
import dev.handset.rules.triggers.Occasion
import dev.handset.rules.triggers.RoughPlace
import dev.handset.rules.triggers.SignalTrigger
import dev.handset.rules.triggers.Slot
import dev.handset.rules.triggers.SunTrigger
import dev.handset.rules.triggers.TimeTrigger
import dev.handset.rules.triggers.Trigger
import dev.handset.rules.triggers.Watch
import dev.handset.rules.triggers.due
import kotlinx.datetime.TimeZone
import kotlinx.serialization.Serializable
import kotlinx.serialization.Transient
import kotlin.time.Instant

/** What the scheduler remembers of one of a rule's triggers. */
@Serializable
data class TriggerState(
    val trigger: Trigger,
    val slot: Slot? = null,
    val watch: Watch = Watch(),
    /** What [slot] was worked out for, if the trigger follows the phone. */
    val place: RoughPlace? = null,
) {
    @Transient
    private var timedSlot: Pair<TimeZone, Instant>? = null

    /** When the awaited slot comes. Every signal asks, so the answer is kept. */
    internal fun slotAt(zone: TimeZone): Instant? {
        timedSlot?.let { (itsZone, at) -> if (itsZone == zone) return at }
        return slot?.instant(zone)?.also { timedSlot = zone to it }
    }

    internal fun nextWake(zone: TimeZone): Instant? =
        earlierOf(slotAt(zone), earlierOf(watch.pending?.at, watch.wakeAt))
}

internal fun earlierOf(one: Instant?, other: Instant?) =
    if (one == null || other == null) one ?: other else minOf(one, other)

/** A signal as the triggers get it. [cause] is the occasion, with no data yet, that it would be. */
internal class Moment(val signal: Signal, val cause: Occasion, val zone: TimeZone, val wasSetBack: Boolean) {
    val now get() = cause.at
}

/** A trigger's [state] after a signal, its [occasions], and how many times it has [missed]. */
internal class Heard(val state: TriggerState, val occasions: List<Occasion> = emptyList(), val missed: Int = 0)

/** [known] is null for a trigger that has had no signal yet. */
internal fun Trigger.hear(known: TriggerState?, moment: Moment, device: Device): Heard = when (this) {
    is SunTrigger if followsPhone -> followPhone(known, moment, device)
    is TimeTrigger -> keepTime(known, moment)
    is SignalTrigger -> watch(known ?: TriggerState(this), moment, device)
}

private fun TimeTrigger.keepTime(known: TriggerState?, moment: Moment): Heard {
    if (known != null) {
        // With no slot it has fired for the last time, even if the clock is set back.
        val awaitedAt = known.slotAt(moment.zone) ?: return Heard(known)
        if (awaitedAt > moment.now && !moment.wasSetBack) return Heard(known)
    }
    val due = due(known?.slot, moment.now, moment.zone)
    return Heard(TriggerState(this, due.next), listOfNotNull(due.last?.let { Occasion(it) }), due.missed)
}

private fun SignalTrigger.watch(known: TriggerState, moment: Moment, device: Device): Heard {
    val now = moment.now
    // One that lies further ahead than any wait means that the clock was set back.
    val held = known.watch.pending?.takeUnless { it.at > now && it.at <= now + HOLD }
    // Nothing has held across a reboot.
    val before = if (held != null || moment.signal == Signal.Boot) known.watch.copy(pending = null) else known.watch
    val watched = see(moment.signal, before, moment.cause, device)
    val occasions = listOfNotNull(held?.copy(at = minOf(held.at, now))) + watched.occasions
    return Heard(if (watched.watch == known.watch) known else known.copy(watch = watched.watch), occasions)
}
