package dev.handset.rules.triggers

import dev.handset.device.Device
import dev.handset.device.Permission
import dev.handset.device.Position
import dev.handset.tools.ifStillAllowed
import kotlinx.serialization.Serializable
import kotlin.math.roundToInt

/** Where the phone was, to about ten kilometres, which is enough for the sun. [zone] was its time zone there. */
@Serializable
data class RoughPlace(val latitude: Double, val longitude: Double, val zone: String)

/**
 * Android forgets its last fix at a reboot and while location is off. The [remembered] place then stands in, until
 * another time zone shows that the phone has travelled. Null if it is unknown, or may not be used.
 */
fun Device.roughPlace(remembered: RoughPlace? = null, fix: Position? = null): RoughPlace? {
    if (!access.isGranted(Permission.BackgroundLocation)) return null
    val zone = clock.zone.id
    val position = fix ?: ifStillAllowed { location.lastKnown() } ?: return remembered?.takeIf { it.zone == zone }
    return RoughPlace(toTenths(position.latitude), toTenths(position.longitude), zone)
}

private fun toTenths(degrees: Double) = (degrees * 10).roundToInt() / 10.0
