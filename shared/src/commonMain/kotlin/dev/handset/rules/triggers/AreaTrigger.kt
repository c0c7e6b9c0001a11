package dev.handset.rules.triggers

import dev.handset.device.Device
import dev.handset.device.Permission
import dev.handset.device.Signal
import dev.handset.policy.Reads
import dev.handset.rules.conditions.Area
import dev.handset.schema.Doc
import dev.handset.schema.Ranked
import dev.handset.schema.Within
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable

@Serializable
@SerialName("area")
@Ranked(13)
data class AreaTrigger(
    @Doc("the others.") val event: Crossing? = null,
    @Doc("") @Within(-90, 90) val latitude: Double,
    @Within(-180, 180) val longitude: Double,
    @Doc("in metres. Default: 150.") @Within(50, 100_000) val radius: Int? = null,
) : SignalTrigger {
    private val area get() = Area(latitude, longitude, radius)

    val metres: Int get() = area.metres

    /** The phone counts as gone only beyond this. */
    val outerMetres: Double get() = metres * 1.2

    internal val firesOnEntering get() = event != Crossing.Leave

    override val permissions get() = listOf(Permission.BackgroundLocation)
    override val reads: Reads? get() = null

    override fun inWords(): Words {
        val size = "metres" to metres
        val centre = "centre" to "$latitude, $longitude"
        return if (firesOnEntering) {
            words("trigger_enter", "when you enter {metres} m around {centre}", size, centre)
        } else {
            words("trigger_leave", "when you leave {metres} m around {centre}", size, centre)
        }
    }

    override fun see(signal: Signal, watch: Watch, cause: Occasion, device: Device): Watched {
        if (signal !is Signal.Moved) return Watched(watch)
        val isInside = area.holds(signal.position, outerMetres) ?: return Watched(watch)
        val isIn = isInside == firesOnEntering
        return when (watch.isIn) {
            isIn -> Watched(watch)
            // The first position only tells which side the phone starts on.
            null -> Watched(watch.copy(isIn = isIn))
            else -> Watched(watch.changed(isIn, cause))
        }
    }
}

@Serializable
enum class Crossing {
    @SerialName("enter")
    Enter,

    @SerialName("leave")
    Leave,
}
