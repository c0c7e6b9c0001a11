package dev.handset.rules.triggers

import dev.handset.device.Permission
import dev.handset.rules.reject
import dev.handset.schema.Doc
import dev.handset.schema.Mistakes
import dev.handset.schema.Ranked
import dev.handset.schema.Within
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.datetime.TimeZone
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlin.math.absoluteValue
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Instant

@Serializable
@SerialName("sun")
@Ranked(14)
data class SunTrigger(
    @Doc("sunrise or sunset.") val event: SunEvent,
    @Doc("negative for before.") @Within(-720, 720) val offsetMinutes: Int = 0,
    @Doc("default: the phone's.") @Within(-90, 90) val latitude: Double? = null,
    @Within(-180, 180) val longitude: Double? = null,
) : TimeTrigger {
    val followsPhone: Boolean get() = latitude == null || longitude == null

    override val period get() = 1.days
    override val permissions get() = if (followsPhone) listOf(Permission.BackgroundLocation) else emptyList()

    override fun inWords(): Words {
        val sun = "sun" to when (event) {
            SunEvent.Sunrise -> words("trigger_sunrise", "sunrise")
            SunEvent.Sunset -> words("trigger_sunset", "sunset")
        }
        val span = "minutes" to offsetMinutes.absoluteValue
        val time = when {
            offsetMinutes < 0 -> words("trigger_before_sun", "{minutes} min before {sun}", span, sun)
            offsetMinutes > 0 -> words("trigger_after_sun", "{minutes} min after {sun}", span, sun)
            else -> words("trigger_at_sun", "at {sun}", sun)
        }
        if (followsPhone) return time
        return words("trigger_sun_there", "{time} at {place}", "time" to time, "place" to "$latitude, $longitude")
    }

    override fun checked(zone: TimeZone): Trigger {
        if ((latitude == null) != (longitude == null)) {
            val (missing, given) = if (latitude == null) "latitude" to "longitude" else "longitude" to "latitude"
            reject(placeOfField(missing), "is required with $given", Mistakes.blank)
        }
        return this
    }

    /** With the phone's [place], unless it has its own. */
    fun at(place: RoughPlace?): SunTrigger =
        if (followsPhone && place != null) copy(latitude = place.latitude, longitude = place.longitude) else this

    /** None while it has no place. A polar day or night has none either, and the next comes at its end. */
    override fun slotsAfter(now: Instant, zone: TimeZone): Sequence<Slot> {
        if (latitude == null || longitude == null) return emptySequence()
        fun firstFrom(time: Instant) =
            nextSunEvent(event, time.downTo(SECONDS_IN_HOUR), latitude, longitude)?.nearestMinute()
        // Searches start on the hour, so that an event has the same time whenever it is asked for.
        return generateSequence({ firstFrom(now - offsetMinutes.minutes - 1.hours) }) { firstFrom(it + 2.hours) }
            .map { it + offsetMinutes.minutes }
            .filter { it > now }
            .map { Slot("$it") }
    }
}

@Serializable
enum class SunEvent {
    @SerialName("sunrise")
    Sunrise,

    @SerialName("sunset")
    Sunset,
}

/** When the sun's upper edge next crosses a level horizon. Null if it does not within a year. */
internal expect fun nextSunEvent(event: SunEvent, from: Instant, latitude: Double, longitude: Double): Instant?

private const val SECONDS_IN_HOUR = 3600

private fun Instant.downTo(seconds: Int) = Instant.fromEpochSeconds(epochSeconds - epochSeconds.mod(seconds))

private fun Instant.nearestMinute() = (this + 0.5.minutes).downTo(seconds = 60)
