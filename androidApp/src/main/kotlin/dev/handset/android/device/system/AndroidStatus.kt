package dev.handset.android.device.system

import android.content.Context
import android.content.Intent
import android.content.IntentFilter
import android.net.ConnectivityManager
import android.net.NetworkCapabilities
import android.os.BatteryManager
import android.os.Build
import dev.handset.android.device.service
import dev.handset.device.Battery
import dev.handset.device.Hardware
import dev.handset.device.StatusPort
import java.util.Locale

internal class AndroidStatus(private val context: Context) : StatusPort {
    override fun hardware() =
        Hardware("${Build.MANUFACTURER} ${Build.MODEL}", Build.VERSION.RELEASE, Locale.getDefault().toLanguageTag())

    /** BatteryManager's own `isCharging` follows the plug only after a while. */
    override fun battery(): Battery {
        val state = context.registerReceiver(null, IntentFilter(Intent.ACTION_BATTERY_CHANGED)) ?: Intent()
        val isCharging = state.getIntExtra(BatteryManager.EXTRA_PLUGGED, 0) != 0
        return Battery(state.batteryPercent() ?: 0, isCharging)
    }

    /** Not "validated": that needs a probe to get through, which some working networks block. */
    override fun isOnline() = with(context.service<ConnectivityManager>()) {
        getNetworkCapabilities(activeNetwork)?.hasCapability(NetworkCapabilities.NET_CAPABILITY_INTERNET) == true
    }
}

/** Of a broadcast about the battery. */
internal fun Intent.batteryPercent(): Int? = getIntExtra(BatteryManager.EXTRA_LEVEL, -1).takeIf { it >= 0 }
    ?.let { it * 100 / getIntExtra(BatteryManager.EXTRA_SCALE, 100).coerceAtLeast(1) }
