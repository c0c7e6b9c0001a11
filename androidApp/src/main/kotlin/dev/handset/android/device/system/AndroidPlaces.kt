package dev.handset.android.device.system

import android.content.Context
import android.location.Geocoder
import dev.handset.device.FoundPlace
import dev.handset.device.PlacesPort
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.runInterruptible
import java.io.IOException

internal class AndroidPlaces(private val context: Context) : PlacesPort {
    /** The call that does not block came only with Android 13. */
    @Suppress("DEPRECATION")
    override suspend fun find(name: String): List<FoundPlace>? {
        if (!Geocoder.isPresent()) return null
        val found = try {
            runInterruptible(Dispatchers.IO) { Geocoder(context).getFromLocationName(name, MOST) }
        } catch (_: IOException) {
            return null
        }
        return found.orEmpty().filter { it.hasLatitude() && it.hasLongitude() }
            .map { FoundPlace(it.getAddressLine(0) ?: it.featureName ?: name, it.latitude, it.longitude) }
    }

    private companion object {
        const val MOST = 5
    }
}
