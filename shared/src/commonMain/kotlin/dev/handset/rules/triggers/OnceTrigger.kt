package dev.handset.rules.triggers

import dev.handset.device.PhoneClock
import dev.handset.rules.reject
import dev.handset.schema.Doc
import dev.handset.schema.Mistakes
import dev.handset.schema.Ranked
import dev.handset.tools.show
import dev.handset.words.words
import kotlinx.datetime.TimeZone
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlin.time.Duration
import kotlin.time.Instant

@Serializable
@SerialName("once")
@Ranked(4)
data class OnceTrigger(@Doc("a local time such as 2027-01-11T08:30.") val at: String) : TimeTrigger {
    override val period get() = Duration.INFINITE

    override fun inWords() = words("trigger_once", "once at {at}", "at" to at)

    override fun checked(zone: TimeZone): Trigger {
        checkWallTime("at", at, zone)
        return copy(at = at.trim())
    }

    override fun checkStillToCome(clock: PhoneClock) {
        val now = clock.now()
        if (slotsAfter(now, clock.zone).any()) return
        reject(placeOfField("at"), "is past. It is ${clock.show(now)} now", Mistakes.past)
    }

    override fun slotsAfter(now: Instant, zone: TimeZone) = sequenceOf(Slot(at)).filter { it.instant(zone) > now }
}
