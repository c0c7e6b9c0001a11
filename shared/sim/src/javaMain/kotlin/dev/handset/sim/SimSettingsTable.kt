package dev.handset.sim

import dev.handset.device.Namespace
import dev.handset.device.Permission
import dev.handset.device.SettingsPort
import dev.handset.sim.screen.CURRENT_KEYBOARD
import dev.handset.sim.screen.KEYBOARD

class SimSettingsTable internal constructor(private val phone: SimPhone) : SettingsPort {
    override fun get(namespace: Namespace, key: String) = all(namespace)[key]

    override fun putSystem(key: String, value: String) {
        phone.needs(Permission.WriteSettings)
        store(Namespace.System, key, value)
    }

    /** Settings that mirror the phone's state are read from it, so the two cannot disagree. */
    internal fun all(namespace: Namespace): Map<String, String> = with(phone.state) {
        fun bit(on: Boolean) = if (on) "1" else "0"
        when (namespace) {
            Namespace.System -> mapOf(
                "screen_brightness" to "128",
                "screen_brightness_mode" to "0",
                "screen_off_timeout" to "${(screenTimeout ?: 30) * 1000}",
            ) + settings.system
            Namespace.Secure -> mapOf(CURRENT_KEYBOARD to "$KEYBOARD/.LatinIME") + settings.secure +
                ("location_mode" to if (location == null) "0" else "3")
            Namespace.Global -> mapOf("airplane_mode_on" to "0") + settings.global +
                mapOf(
                    "wifi_on" to bit(wifi),
                    "bluetooth_on" to bit(bluetooth),
                    "mobile_data" to bit(mobileData),
                    "zen_mode" to bit(dnd),
                )
        }
    }

    internal fun store(namespace: Namespace, key: String, value: String?) {
        if (get(namespace, key) == value) return
        fun Map<String, String>.changed() = if (value == null) this - key else this + (key to value)
        phone.apply(
            effect(
                "setting.put",
                "namespace" to namespace.name.lowercase(),
                "key" to key,
                "value" to value.orEmpty(),
            ),
        ) {
            copy(
                settings = when (namespace) {
                    Namespace.System -> settings.copy(system = settings.system.changed())
                    Namespace.Secure -> settings.copy(secure = settings.secure.changed())
                    Namespace.Global -> settings.copy(global = settings.global.changed())
                },
            )
        }
    }
}

internal fun namespaceNamed(name: String?) = Namespace.entries.find { it.name.lowercase() == name }
