package dev.handset.android.triggers

import android.annotation.SuppressLint
import android.bluetooth.BluetoothDevice
import android.content.BroadcastReceiver
import android.content.Context
import android.content.Intent
import android.content.IntentFilter
import android.media.AudioManager
import androidx.core.content.ContextCompat
import androidx.core.content.IntentCompat
import dev.handset.android.device.system.batteryPercent
import dev.handset.device.DisplayChange
import dev.handset.device.Link
import dev.handset.device.Signal
import kotlinx.coroutines.channels.awaitClose
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.callbackFlow
import kotlinx.coroutines.flow.distinctUntilChanged

private val MEANINGS: Map<String, Intent.() -> Signal?> = mapOf(
    Intent.ACTION_SCREEN_ON to { Signal.Display(DisplayChange.On) },
    Intent.ACTION_SCREEN_OFF to { Signal.Display(DisplayChange.Off) },
    Intent.ACTION_USER_PRESENT to { Signal.Display(DisplayChange.Unlock) },
    Intent.ACTION_POWER_CONNECTED to { changed(Link.Charger, isOn = true) },
    Intent.ACTION_POWER_DISCONNECTED to { changed(Link.Charger, isOn = false) },
    BluetoothDevice.ACTION_ACL_CONNECTED to { changed(Link.Bluetooth, isOn = true, deviceName()) },
    BluetoothDevice.ACTION_ACL_DISCONNECTED to { changed(Link.Bluetooth, isOn = false, deviceName()) },
    AudioManager.ACTION_HEADSET_PLUG to { changed(Link.Headset, getIntExtra("state", 0) == 1) },
    Intent.ACTION_BATTERY_CHANGED to { batteryPercent()?.let(Signal::BatteryLevel) },
)

/** The opposite change may have been missed, while the phone was off. */
private fun changed(link: Link, isOn: Boolean, name: String = "") = Signal.Connection(link, isOn, name, isChange = true)

/** Android sends the broadcast only to apps that may read the name. */
@SuppressLint("MissingPermission")
private fun Intent.deviceName() =
    IntentCompat.getParcelableExtra(this, BluetoothDevice.EXTRA_DEVICE, BluetoothDevice::class.java)?.name.orEmpty()

internal fun Context.broadcastSignals(): Flow<Signal> = callbackFlow {
    val receiver = object : BroadcastReceiver() {
        override fun onReceive(context: Context, intent: Intent) {
            // That one repeats the present state, and nothing was plugged in.
            if (isInitialStickyBroadcast && intent.action == AudioManager.ACTION_HEADSET_PLUG) return
            MEANINGS[intent.action]?.invoke(intent)?.let(::trySend)
        }
    }
    val filter = IntentFilter().apply { MEANINGS.keys.forEach(::addAction) }
    // Only the system may send these. Bluetooth's come from another user id, which "not exported" would keep out.
    ContextCompat.registerReceiver(this@broadcastSignals, receiver, filter, ContextCompat.RECEIVER_EXPORTED)
    awaitClose { unregisterReceiver(receiver) }
}.distinctUntilChanged { last, next -> last == next && next is Signal.BatteryLevel }
