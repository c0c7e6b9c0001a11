package dev.handset.android.triggers

import android.annotation.SuppressLint
import android.content.Context
import android.content.Intent
import androidx.core.content.edit
import com.google.android.gms.common.ConnectionResult
import com.google.android.gms.common.GoogleApiAvailabilityLight
import com.google.android.gms.location.Geofence
import com.google.android.gms.location.GeofencingClient
import com.google.android.gms.location.GeofencingEvent
import com.google.android.gms.location.GeofencingRequest
import com.google.android.gms.location.LocationServices
import com.google.android.gms.tasks.Task
import com.google.android.gms.tasks.Tasks
import dev.handset.android.app.host
import dev.handset.android.device.system.asPosition
import dev.handset.device.Position
import java.util.concurrent.ExecutionException
import java.util.concurrent.TimeUnit
import java.util.concurrent.TimeoutException
import kotlin.time.Duration.Companion.minutes

/** Play services take no more from one app. */
private const val MAX_GEOFENCES = 100
private const val HAS_GEOFENCES = "geofences"

/** Null on a phone without Play services, or with ones that are switched off or too old. */
internal fun Context.playGeofencing(): GeofencingClient? {
    val status = GoogleApiAvailabilityLight.getInstance().isGooglePlayServicesAvailable(this)
    return if (status == ConnectionResult.SUCCESS) LocationServices.getGeofencingClient(this) else null
}

/**
 * In place of the earlier ones. Returns those that Play services have taken, which is none while location, or Google's
 * part in it, is off. It blocks, and the caller has checked the permissions.
 */
@SuppressLint("MissingPermission")
internal fun Context.setGeofences(circles: List<Circle>): List<Circle> {
    val registered = getSharedPreferences("areas", Context.MODE_PRIVATE)
    // A phone with no areas never calls on Play services.
    if (circles.isEmpty() && !registered.getBoolean(HAS_GEOFENCES, false)) return emptyList()
    val client = host.geofencing ?: return emptyList()
    val alert = areaAlert(number = -1)
    val areGone = client.removeGeofences(alert).succeeds()
    registered.edit { putBoolean(HAS_GEOFENCES, circles.isNotEmpty() || !areGone) }
    val taken = circles.take(MAX_GEOFENCES).ifEmpty { return emptyList() }
    val request = GeofencingRequest.Builder()
        .setInitialTrigger(GeofencingRequest.INITIAL_TRIGGER_ENTER or GeofencingRequest.INITIAL_TRIGGER_EXIT)
        .addGeofences(taken.mapIndexed { index, circle -> circle.asGeofence("$index") })
    return if (client.addGeofences(request.build(), alert).succeeds()) taken else emptyList()
}

private fun Circle.asGeofence(id: String) = Geofence.Builder()
    .setRequestId(id)
    .setCircularRegion(latitude, longitude, metres)
    .setTransitionTypes(Geofence.GEOFENCE_TRANSITION_ENTER or Geofence.GEOFENCE_TRANSITION_EXIT)
    .setExpirationDuration(Geofence.NEVER_EXPIRE)
    .build()

private fun Task<*>.succeeds(): Boolean = try {
    Tasks.await(this, 3, TimeUnit.SECONDS)
    true
} catch (_: ExecutionException) {
    false
} catch (_: TimeoutException) {
    false
}

internal fun Intent.saysGeofencesAreGone() = GeofencingEvent.fromIntent(this)?.hasError() == true

/** A dozing phone may give no other fix. One that was held back for long would undo what is known since. */
internal fun Intent.positionAtGeofence(): Position? =
    GeofencingEvent.fromIntent(this)?.triggeringLocation?.asPosition()?.takeIf { it.age < 3.minutes }
