package dev.handset.sim

import dev.handset.device.Battery
import dev.handset.device.Hardware
import dev.handset.device.LocationPort
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.Permission
import dev.handset.device.Position
import dev.handset.device.Radio
import dev.handset.device.RadioPort
import dev.handset.device.StatusPort
import dev.handset.device.TorchPort
import kotlinx.coroutines.delay
import kotlin.concurrent.Volatile
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds

internal class SimStatus(private val phone: SimPhone) : StatusPort {
    override fun hardware() = Hardware("Handset Simulator", androidVersion = "16", phone.state.locale)

    override fun battery() = Battery(phone.state.battery, phone.state.charging)

    override fun isOnline() = with(phone.state) { wifi || (mobileData && signal) }
}

internal class SimTorch(private val phone: SimPhone) : TorchPort {
    override fun isOn() = phone.state.flashlight

    override fun set(on: Boolean) = phone.adjust(effect("flashlight.set", "on" to on)) { copy(flashlight = on) }
}

class SimRadios internal constructor(private val phone: SimPhone) : RadioPort {
    @Volatile
    private var shown: Radio? = null

    override fun isOn(radio: Radio) = when (radio) {
        Radio.Wifi -> phone.state.wifi
        Radio.Bluetooth -> phone.state.bluetooth
        Radio.MobileData -> phone.state.mobileData
    }

    override fun wifiName(): String? {
        if (!phone.state.wifi || phone.state.ssid == null) return null
        return phone.needs(Permission.BackgroundLocation).ssid
    }

    override fun bluetoothNames() =
        phone.needs(Permission.NearbyDevices).run { setOfNotNull(bluetoothDevice.takeIf { bluetooth }) }

    override fun openPanel(radio: Radio) {
        shown = radio
        phone.apply(effect("screen.opened", "screen" to "${radio.key} panel"))
        phone.tasks.open(MAIN_DISPLAY, "com.android.settings", if (radio == Radio.Bluetooth) "devices" else "network")
    }

    /** The person taps the switch that was last shown to them, if they have not yet. */
    fun tapShownSwitch() {
        shown?.let { switch(it, !isOn(it)) }
        shown = null
    }

    internal fun switch(radio: Radio, on: Boolean) = phone.adjust(effect("${radio.key}.set", "on" to on)) {
        when (radio) {
            Radio.Wifi -> copy(wifi = on)
            Radio.Bluetooth -> copy(bluetooth = on)
            Radio.MobileData -> copy(mobileData = on)
        }
    }

    private val Radio.key get() = if (this == Radio.MobileData) "mobile_data" else name.lowercase()
}

internal class SimPosition(private val phone: SimPhone) : LocationPort {
    override fun isOn() = phone.state.location != null

    override fun lastKnown() = phone.needs(Permission.Location).location?.position

    override suspend fun current(): Position? {
        val location = phone.needs(Permission.Location).location ?: return null
        if (location.staleMinutes == null) return location.position
        // As long as Android's port searches.
        delay(20.seconds)
        return null
    }
}

internal val SimLocation.position get() = Position(latitude, longitude, accuracy ?: 20, (staleMinutes ?: 0).minutes)
