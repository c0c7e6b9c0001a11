package dev.handset.android.triggers

import android.content.Intent
import dev.handset.android.app.Handset
import dev.handset.android.app.faults
import dev.handset.android.device.holds
import dev.handset.device.Permission
import dev.handset.device.Signal
import dev.handset.rules.followsPhone
import dev.handset.rules.triggers.AreaTrigger
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import kotlinx.coroutines.withContext
import kotlin.time.Duration.Companion.hours

internal data class Circle(val latitude: Double, val longitude: Double, val metres: Float)

/** What the rules and the reminders want to know of where the phone is. */
internal data class WantedPlaces(val areas: List<AreaTrigger> = emptyList(), val followsSun: Boolean = false) {
    val isEmpty get() = areas.isEmpty() && !followsSun

    /** A rule counts the phone as gone once it is clearly outside, so each area has a wider circle too. */
    val circles: List<Circle> = areas.flatMap { area ->
        val radii = listOf(area.metres.toFloat(), area.outerMetres.toFloat() + 150)
        radii.map { Circle(area.latitude, area.longitude, it) }
    }.distinct()
}

internal fun Handset.wantedPlaces(): WantedPlaces {
    if (!context.holds(Permission.BackgroundLocation)) return WantedPlaces()
    val rules = core.rules.rules.value.map { it.rule }.filter { it.enabled }
    val areas = rules.flatMap { it.triggers }.filterIsInstance<AreaTrigger>() + core.reminders.areas()
    return WantedPlaces(areas, rules.any { it.followsPhone })
}

private val arming = Mutex()

/**
 * Has Android tell of each crossing, in place of all that was asked before. That only says to look, and the rule
 * decides from the position. What Play services do not take goes to Android's own alerts, which use more power.
 */
internal suspend fun Handset.watchAreas(triesGeofences: Boolean = true): Unit = arming.withLock {
    val wanted = wantedPlaces()
    withContext(Dispatchers.IO) {
        context.faults.orNull {
            val fenced = context.setGeofences(if (triesGeofences) wanted.circles else emptyList())
            context.setProximityAlerts(wanted.circles - fenced.toSet())
            LocationSwitchJob.keepWaiting(context, isWanted = !wanted.isEmpty)
        }
    }
}

/** After Android may have dropped them. A rule must also know which side the phone starts on. */
internal suspend fun Handset.watchAreasAnew() {
    watchAreas()
    if (wantedPlaces().areas.isEmpty()) refreshPlaceForSun(hasTravelled = false) else reportPosition()
}

/** [intent] is a proximity alert's or a geofence's. */
internal suspend fun Handset.hearOfArea(intent: Intent) {
    // Play services drop all geofences when location goes off. Android keeps its own alerts.
    if (intent.saysGeofencesAreGone()) return watchAreas(triesGeofences = false)
    intent.positionAtGeofence()?.let { core.automations.deliver(Signal.Moved(it)) }
    reportPosition()
}

/** The sun needs only a rough place, which the phone mostly has from other apps. */
internal suspend fun Handset.refreshPlaceForSun(hasTravelled: Boolean) {
    if (!wantedPlaces().followsSun) return
    val age = context.faults.orNull { core.device.location.lastKnown()?.age }
    if (hasTravelled || age == null || age > 1.hours) reportPosition()
    // A rule may have had no place so far, as while location was off.
    core.automations.deliver(Signal.Time)
}

private suspend fun Handset.reportPosition() {
    if (!core.device.access.isGranted(Permission.Location)) return
    val position = try {
        core.device.location.current()
    } catch (fault: Exception) {
        if (fault is CancellationException) throw fault
        // The other triggers must stay armed.
        context.faults.record(fault)
        null
    }
    if (position != null) core.automations.deliver(Signal.Moved(position))
}
