package dev.handset.rules.running

import dev.handset.rules.triggers.AreaTrigger
import dev.handset.rules.triggers.ConnectionTrigger
import dev.handset.rules.triggers.ScreenChange
import dev.handset.rules.triggers.ScreenTrigger
import dev.handset.rules.triggers.Trigger
import kotlin.reflect.KClass
import kotlin.time.Instant

/**
 * Rules come in pairs, as for connecting and for disconnecting. Once one of them has run, the other's next event must
 * run too, or a quick off and on would leave the phone as if it were off.
 */
internal class Reversals {
    /** [name] is of a network or a device, or null for any. Areas have none, since a pair's circles may differ. */
    private data class Side(val type: KClass<out Trigger>, val isOn: Boolean, val name: String?) {
        fun opposes(other: Side) =
            type == other.type && isOn != other.isOn && (name == null || other.name == null || name == other.name)
    }

    private val lastRuns = mutableMapOf<Side, Instant>()

    fun noteRun(trigger: Trigger, at: Instant) {
        sideOf(trigger)?.let { lastRuns[it] = at }
    }

    /** Whether any rule has run on the opposite of [trigger], [since] then. */
    fun hasOppositeRun(trigger: Trigger, since: Instant): Boolean {
        val side = sideOf(trigger) ?: return false
        return lastRuns.any { (other, at) -> other.opposes(side) && at >= since }
    }

    private fun sideOf(trigger: Trigger): Side? {
        val isOn = when (trigger) {
            is ConnectionTrigger -> trigger.firesOnConnecting
            is AreaTrigger -> trigger.firesOnEntering
            is ScreenTrigger -> trigger.event != ScreenChange.Off
            else -> return null
        }
        return Side(trigger::class, isOn, (trigger as? ConnectionTrigger)?.wantedName?.lowercase())
    }
}
