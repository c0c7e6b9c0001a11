package dev.handset.rules.running

import dev.handset.device.Device
import dev.handset.device.Signal
import dev.handset.rules.triggers.Slot
import dev.handset.rules.triggers.SunTrigger
import dev.handset.rules.triggers.Watch
import dev.handset.rules.triggers.roughPlace
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.hours
import kotlin.time.Instant

/** Nothing tells of a drive to the east, where the sun is earlier. So the place is read again this long before. */
private val LOOK_AHEAD = 2.hours

/** Keeps time for a sun with no place of its own, wherever the phone last was. */
internal fun SunTrigger.followPhone(known: TriggerState?, moment: Moment, device: Device): Heard {
    val signal = moment.signal
    val looks = signal == Signal.Time || signal is Signal.Moved
    val place = when {
        known != null && !looks -> known.place
        else -> device.roughPlace(known?.place, (signal as? Signal.Moved)?.position)
    }
    if (place == null) return Heard(TriggerState(this))
    val here = at(place)
    val awaited = known?.slotAt(moment.zone)
    val before = when {
        awaited == null -> null
        place == known.place -> known
        else -> known.copy(slot = here.slotInsteadOf(awaited, moment))
    }
    val heard = here.hear(before, moment, device)
    val nextLook = heard.state.slotAt(moment.zone)?.let { lookBefore(it, moment.now) }
    val state = TriggerState(this, heard.state.slot, Watch(wakeAt = nextLook), place)
    return Heard(if (state == known) known else state, heard.occasions, heard.missed)
}

/** That of the same day, so that travel neither repeats one nor loses one. Out of a polar night it is the next. */
private fun SunTrigger.slotInsteadOf(awaited: Instant, moment: Moment): Slot? {
    val after = if (awaited - moment.now > 2.days) moment.now + 1.hours else awaited - 12.hours
    return slotsAfter(after, moment.zone).firstOrNull()
}

/** Once a day, also through a polar night. */
private fun lookBefore(slot: Instant, now: Instant): Instant? =
    generateSequence(slot - LOOK_AHEAD) { it - 1.days }.takeWhile { it > now }.lastOrNull()
