package dev.handset.android.device.system

import android.annotation.SuppressLint
import android.bluetooth.BluetoothDevice
import android.bluetooth.BluetoothManager
import android.content.Context
import android.content.Intent
import android.net.ConnectivityManager
import android.net.NetworkCapabilities
import android.net.wifi.WifiManager
import android.os.Build
import android.provider.Settings
import android.telephony.TelephonyManager
import androidx.core.content.getSystemService
import dev.handset.android.device.apps.startOrFail
import dev.handset.android.device.needs
import dev.handset.android.device.service
import dev.handset.device.Permission
import dev.handset.device.Radio
import dev.handset.device.RadioPort

internal class AndroidRadios(private val context: Context) : RadioPort {
    /** A radio that the phone lacks is off. Of the permissions that read mobile data, ACCESS_NETWORK_STATE will do. */
    @SuppressLint("MissingPermission")
    override fun isOn(radio: Radio) = try {
        when (radio) {
            Radio.Wifi -> context.getSystemService<WifiManager>()?.isWifiEnabled
            Radio.Bluetooth -> context.getSystemService<BluetoothManager>()?.adapter?.isEnabled
            Radio.MobileData -> context.getSystemService<TelephonyManager>()?.isDataEnabled
        } == true
    } catch (_: UnsupportedOperationException) {
        false
    }

    override fun wifiName(): String? {
        if (context.service<ConnectivityManager>().wifiNetworks().isEmpty()) return null
        context.needs(Permission.BackgroundLocation)
        return context.networkName()
    }

    @SuppressLint("MissingPermission")
    override fun bluetoothNames(): Set<String> {
        context.needs(Permission.NearbyDevices)
        val paired = context.getSystemService<BluetoothManager>()?.adapter?.bondedDevices.orEmpty()
        // Apps may call it, though the SDK leaves it out. The SDK's own way knows only some kinds of device.
        val isConnected = BluetoothDevice::class.java.getMethod("isConnected")
        return paired.filter { isConnected.invoke(it) == true }
            .flatMapTo(mutableSetOf()) { listOfNotNull(it.name, if (Build.VERSION.SDK_INT >= 30) it.alias else null) }
    }

    override fun openPanel(radio: Radio) {
        val action = when (radio) {
            Radio.Wifi -> Settings.Panel.ACTION_WIFI
            Radio.Bluetooth -> Settings.ACTION_BLUETOOTH_SETTINGS
            Radio.MobileData -> Settings.Panel.ACTION_INTERNET_CONNECTIVITY
        }
        context.startOrFail(Intent(action), app = "settings")
    }
}

/** Its successor is the callback, which does not say what was there before it. */
@Suppress("DEPRECATION")
internal fun ConnectivityManager.wifiNetworks() =
    allNetworks.filter { getNetworkCapabilities(it)?.hasTransport(NetworkCapabilities.TRANSPORT_WIFI) == true }

/** Its successor needs Android 12. Without the location permission the name is "<unknown ssid>". */
@Suppress("DEPRECATION")
internal fun Context.networkName() = applicationContext.service<WifiManager>().connectionInfo?.ssid
    ?.takeUnless { it.startsWith('<') }.orEmpty().removeSurrounding("\"")
