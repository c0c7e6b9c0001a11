package dev.handset.android.triggers

import android.annotation.SuppressLint
import android.app.PendingIntent
import android.content.Context
import android.location.LocationManager
import androidx.core.content.edit
import dev.handset.android.device.service

private const val COUNT = "count"

/** In place of the earlier ones. The caller has checked the permissions. */
@SuppressLint("MissingPermission")
internal fun Context.setProximityAlerts(circles: List<Circle>) {
    val registered = getSharedPreferences("areas", Context.MODE_PRIVATE)
    // Cancelling needs no permission, and Android drops the alert with it.
    repeat(registered.getInt(COUNT, 0)) { areaAlert(it).cancel() }
    registered.edit { putInt(COUNT, circles.size) }
    circles.forEachIndexed { index, circle ->
        service<LocationManager>()
            .addProximityAlert(circle.latitude, circle.longitude, circle.metres, -1, areaAlert(index))
    }
}

/** Android refuses an immutable one here. Before Android 12 every one is mutable, and the flag is ignored. */
@SuppressLint("InlinedApi")
internal fun Context.areaAlert(number: Int): PendingIntent = PendingIntent.getBroadcast(
    this,
    number,
    TriggerReceiver.intent(this, TriggerReceiver.AREA),
    PendingIntent.FLAG_MUTABLE,
)
