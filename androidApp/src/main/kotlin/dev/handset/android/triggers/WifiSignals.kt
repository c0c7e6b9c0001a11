package dev.handset.android.triggers

import android.content.Context
import android.net.ConnectivityManager
import android.net.Network
import android.net.NetworkCapabilities
import android.net.NetworkRequest
import dev.handset.android.device.service
import dev.handset.android.device.system.networkName
import dev.handset.android.device.system.wifiNetworks
import dev.handset.device.Link
import dev.handset.device.Signal
import kotlinx.coroutines.channels.awaitClose
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.callbackFlow

internal fun Context.wifiSignals(): Flow<Signal> = callbackFlow {
    val connectivity = service<ConnectivityManager>()
    val callback = object : ConnectivityManager.NetworkCallback() {
        private val names = mutableMapOf<Network, String>()
        private val thereAtStart = connectivity.wifiNetworks()

        override fun onAvailable(network: Network) {
            // Android repeats the present network to a new listener. Any other is news, even if its drop went unheard.
            val isChange = network !in thereAtStart && names.isEmpty()
            trySend(Signal.Connection(Link.Wifi, isOn = true, networkName().also { names[network] = it }, isChange))
        }

        override fun onLost(network: Network) {
            trySend(Signal.Connection(Link.Wifi, isOn = false, names.remove(network).orEmpty()))
        }
    }
    val wifi = NetworkRequest.Builder().addTransportType(NetworkCapabilities.TRANSPORT_WIFI).build()
    connectivity.registerNetworkCallback(wifi, callback)
    awaitClose { connectivity.unregisterNetworkCallback(callback) }
}
