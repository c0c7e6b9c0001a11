package dev.handset.sim.rehearsal

import dev.handset.scenario.IncomingSms
import dev.handset.scenario.PlayedCall
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Place
import dev.handset.schema.Within
import dev.handset.schema.YamlFile
import dev.handset.schema.dayNamed
import dev.handset.schema.expectedWallTime
import dev.handset.schema.parseTimeOfDay
import dev.handset.schema.parseWallTime
import dev.handset.sim.SimLocation
import dev.handset.sim.SimNotification
import kotlinx.datetime.TimeZone
import kotlinx.serialization.Serializable

/** What happens to a phone over some days. */
@Serializable
data class Life(@Length(0, 10_000) val events: List<LifeEvent> = emptyList())

@Serializable
data class LifeEvent(
    @Doc("A time of day, for every day, or a date and time in the zone that the phone starts in.") val at: String,
    @Doc("For a time of day: only on these days.") val days: List<String>? = null,
    @Doc("The network that it joins, or off.") val wifi: String? = null,
    @Doc("The device that connects, or off.") val bluetooth: String? = null,
    val charging: Boolean? = null,
    val headset: Boolean? = null,
    @Within(0, 100) val battery: Int? = null,
    val locked: Boolean? = null,
    val location: SimLocation? = null,
    @Doc("The package of an app that the user opens.") val open: String? = null,
    @Doc("In its texts, {n} counts the repeats.") val notification: SimNotification? = null,
    @Doc("In its text, {n} counts the repeats.") val sms: IncomingSms? = null,
    val call: PlayedCall? = null,
    @Doc("The zone that it travels to.") val zone: String? = null,
    @Doc("Sets the clock on by so many minutes, or back.") @Within(-10_000_000, 10_000_000) val clock: Int? = null,
    @Doc("Is off for so many minutes, and then boots.") @Within(1, 100_000) val off: Int? = null,
    @Doc("Holds the alarm back for so many minutes.") @Within(1, 100_000) val doze: Int? = null,
    @Within(1, 10_000) val repeat: Int = 1,
    @Doc("Between the repeats.") @Within(1, 86_400) val everySeconds: Int = 1,
) {
    val isDaily get() = parseTimeOfDay(at) != null
}

/** Throws [BadInput] with the file, the line and what is wrong there. */
fun readLife(file: YamlFile): Life = file.decode(Life.serializer()).apply {
    for ((index, event) in events.withIndex()) {
        fun check(key: String, holds: Boolean, what: String) {
            val place = Place() + "events" + index + key
            if (!holds) file.reject(place, "$place must be $what.")
        }
        val isTime = event.isDaily || parseWallTime(event.at, TimeZone.UTC) != null
        check("at", isTime, "7:30, or ${expectedWallTime(event.at)}")
        check(
            "days",
            event.days == null || (event.isDaily && event.days.isNotEmpty() && event.days.all { dayNamed(it) != null }),
            "days such as mon, for a time of day",
        )
        check("zone", event.zone?.let { it in TimeZone.availableZoneIds } != false, "a time zone such as Europe/Berlin")
    }
}
