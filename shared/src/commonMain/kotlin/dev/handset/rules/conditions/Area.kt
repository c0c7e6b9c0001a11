package dev.handset.rules.conditions

import dev.handset.device.Position
import dev.handset.schema.Within
import kotlinx.serialization.Serializable
import kotlin.math.PI
import kotlin.math.asin
import kotlin.math.cos
import kotlin.math.pow
import kotlin.math.sin
import kotlin.math.sqrt

/** A circle on the map. Its [radius] is in metres. */
@Serializable
data class Area(
    @Within(-90, 90) val latitude: Double,
    @Within(-180, 180) val longitude: Double,
    @Within(50, 100_000) val radius: Int? = null,
) {
    val metres: Int get() = radius ?: 150

    /** Null if the fix is too poor to say. The phone counts as outside only beyond [outerMetres]. */
    internal fun holds(position: Position, outerMetres: Double = metres.toDouble()): Boolean? {
        val distance = metresTo(position)
        return when {
            distance <= metres && position.accuracyMetres <= 2 * metres -> true
            distance > outerMetres + position.accuracyMetres -> false
            else -> null
        }
    }

    private fun metresTo(position: Position): Double {
        val here = radians(latitude)
        val there = radians(position.latitude)
        val across = radians(position.longitude - longitude)
        val haversine = sin((there - here) / 2).pow(2) + cos(there) * cos(here) * sin(across / 2).pow(2)
        return 2 * EARTH_RADIUS * asin(sqrt(haversine).coerceAtMost(1.0))
    }
}

private fun radians(degrees: Double) = degrees * PI / 180

private const val EARTH_RADIUS = 6_371_000
