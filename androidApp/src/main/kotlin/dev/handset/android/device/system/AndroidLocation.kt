package dev.handset.android.device.system

import android.annotation.SuppressLint
import android.content.Context
import android.location.Location
import android.location.LocationManager
import android.os.CancellationSignal
import android.os.SystemClock
import androidx.core.location.LocationManagerCompat
import dev.handset.android.device.needs
import dev.handset.android.device.service
import dev.handset.device.LocationPort
import dev.handset.device.Permission
import dev.handset.device.Position
import kotlinx.coroutines.flow.channelFlow
import kotlinx.coroutines.flow.firstOrNull
import kotlinx.coroutines.launch
import kotlinx.coroutines.suspendCancellableCoroutine
import kotlinx.coroutines.withTimeoutOrNull
import kotlin.coroutines.resume
import kotlin.math.roundToInt
import kotlin.time.Duration.Companion.nanoseconds
import kotlin.time.Duration.Companion.seconds

internal class AndroidLocation(private val context: Context) : LocationPort {
    private val manager get() = context.service<LocationManager>()

    override fun isOn() = manager.isLocationEnabled

    @SuppressLint("MissingPermission")
    override fun lastKnown(): Position? {
        context.needs(Permission.Location)
        val fixes = manager.getProviders(true).mapNotNull { manager.getLastKnownLocation(it)?.asPosition() }
        return fixes.minByOrNull { it.age }
    }

    /** The first fix from any provider: indoors only the network has one, and some phones have only GPS. */
    override suspend fun current(): Position? {
        context.needs(Permission.Location)
        val providers = manager.getProviders(true) - LocationManager.PASSIVE_PROVIDER
        val fixes = channelFlow { providers.forEach { launch { fixFrom(it)?.let { fix -> send(fix) } } } }
        return withTimeoutOrNull(20.seconds) { fixes.firstOrNull() }?.asPosition()
    }

    @SuppressLint("MissingPermission")
    private suspend fun fixFrom(provider: String): Location? = suspendCancellableCoroutine { caller ->
        val cancellation = CancellationSignal()
        caller.invokeOnCancellation { cancellation.cancel() }
        LocationManagerCompat.getCurrentLocation(manager, provider, cancellation, Runnable::run) { fix: Location? ->
            caller.resume(fix)
        }
    }
}

internal fun Location.asPosition(): Position {
    val age = (SystemClock.elapsedRealtimeNanos() - elapsedRealtimeNanos).nanoseconds
    return Position(latitude, longitude, accuracy.roundToInt(), age)
}
