package dev.handset.reminders

import dev.handset.capability.ErrorCode
import dev.handset.capability.ToolFailure
import dev.handset.capability.failed
import dev.handset.capability.invalidArguments
import dev.handset.device.Device
import dev.handset.device.FoundPlace
import dev.handset.device.Signal
import dev.handset.rules.triggers.AreaTrigger
import dev.handset.rules.triggers.Crossing
import dev.handset.rules.triggers.Occasion
import dev.handset.rules.triggers.Watch
import dev.handset.schema.coordinatesIn
import dev.handset.tools.ifStillAllowed
import dev.handset.tools.quoted
import kotlin.math.absoluteValue

/** What a `place` argument says. */
internal sealed interface WantedPlace {
    data object Here : WantedPlace

    data class At(val found: FoundPlace) : WantedPlace

    data class Named(val name: String) : WantedPlace
}

internal fun wantedPlaceOf(typed: String): WantedPlace {
    val text = typed.trim()
    if (text.lowercase() in HERE) return WantedPlace.Here
    if (text.lowercase().removePrefix("my ").removePrefix("the ") in USERS_OWN) {
        invalidArguments("A map does not know where ${quoted(text)} is. Give its address or coordinates, or ask.")
    }
    val numbers = coordinatesIn(text)?.toList() ?: return WantedPlace.Named(text)
    val (latitude, longitude) = numbers.map { it.toDouble() }
    if (latitude.absoluteValue > 90 || longitude.absoluteValue > 180) {
        invalidArguments("place must be a latitude from -90 to 90, and then a longitude from -180 to 180.")
    }
    return WantedPlace.At(FoundPlace("$latitude, $longitude", latitude, longitude))
}

internal suspend fun Device.placeFor(wanted: WantedPlace, isLeaving: Boolean): ReminderPlace {
    val crossing = if (isLeaving) Crossing.Leave else Crossing.Enter
    val found = when (wanted) {
        WantedPlace.Here -> return ReminderPlace(areaAroundPhone(crossing))
        is WantedPlace.At -> wanted.found
        is WantedPlace.Named -> onlyPlaceNamed(wanted.name)
    }
    return ReminderPlace(AreaTrigger(crossing, found.latitude, found.longitude), found.address)
}

private suspend fun Device.areaAroundPhone(crossing: Crossing): AreaTrigger {
    val position = location.current()
        ?: throw ToolFailure(ErrorCode.NeedsUser, "There is no position. The user may need to switch location on.")
    val area = AreaTrigger(crossing, position.latitude, position.longitude)
    if (position.accuracyMetres > 2 * area.metres) {
        failed("The position is known only within ${position.accuracyMetres} m. Give an address or coordinates.")
    }
    return area
}

private suspend fun Device.onlyPlaceNamed(name: String): FoundPlace {
    val found = places.find(name)?.distinctBy { it.address }
        ?: failed("The phone's map service is missing or offline. Give coordinates, or a time.")
    if (found.isEmpty()) failed("The map has no ${quoted(name)}. Give a fuller address, or coordinates.")
    return found.singleOrNull() ?: failed(
        "Several places fit. Call again with the coordinates of one: " +
            found.joinToString("; ") { "${quoted(it.address)} at ${it.latitude},${it.longitude}" },
    )
}

/**
 * Which side of [place] the phone starts on, or null with no position. Where that is in doubt it counts as not there
 * yet, since a reminder had better come early than never.
 */
internal suspend fun Device.firstWatchOf(place: ReminderPlace): Watch? {
    val position = ifStillAllowed { location.current() } ?: return null
    return Watch(isIn = place.area.see(Signal.Moved(position), Watch(), Occasion(clock.now()), this).watch.isIn == true)
}

internal val NOT_THERE_YET = Watch(isIn = false)

private val HERE = setOf("here", "current location", "my location", "这里", "这儿", "当前位置")

/** A map would find a village of that name. */
private val USERS_OWN = setOf("home", "house", "work", "office", "school", "家", "家里", "公司", "单位", "学校")
