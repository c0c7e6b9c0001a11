package dev.handset.rules.conditions

import dev.handset.device.Device
import dev.handset.device.Permission
import dev.handset.device.Radio
import dev.handset.rules.triggers.labelIfWanted
import dev.handset.schema.readsAs
import dev.handset.tools.quoted
import dev.handset.words.WordedException
import dev.handset.words.Words
import dev.handset.words.words

/** Why a question has no answer. It holds none of the phone's or a stranger's data, since the model may read it. */
internal class NoAnswer(why: Words) : WordedException(why)

/** The phone answers it at once. */
internal sealed interface PhoneQuestion : Inquiry {
    /** Throws [NoAnswer], or what its port throws. */
    fun holdsOn(device: Device): Boolean
}

internal class BatteryWithin(min: Int?, max: Int?) : PhoneQuestion {
    private val range = (min ?: 0)..(max ?: 100)
    private val low = "min" to range.first
    private val high = "max" to range.last

    override val words
        get() = when {
            range.first == 0 -> words("condition_battery_max", "the battery is at {max}% or less", high)
            range.last == 100 -> words("condition_battery_min", "the battery is at {min}% or more", low)
            else -> words("condition_battery", "the battery is at {min}% to {max}%", low, high)
        }

    override val opposite
        get() = when {
            range.first == 0 -> words("condition_battery_over", "the battery is over {max}%", high)
            range.last == 100 -> words("condition_battery_under", "the battery is under {min}%", low)
            else -> words("condition_not_battery", "the battery is not at {min}% to {max}%", low, high)
        }

    override fun holdsOn(device: Device) = device.status.battery().percent in range
}

internal data object Charging : PhoneQuestion {
    override val words get() = words("condition_charging", "charging")
    override val opposite get() = words("condition_not_charging", "not charging")

    override fun holdsOn(device: Device) = device.status.battery().charging
}

internal data object Locked : PhoneQuestion {
    override val words get() = words("condition_locked", "the phone is locked")
    override val opposite get() = words("condition_unlocked", "the phone is unlocked")

    override fun holdsOn(device: Device) = device.access.isLocked()
}

internal class OnWifi(private val ssid: String) : PhoneQuestion {
    override val words get() = words("condition_wifi", "on the Wi-Fi {name}", "name" to quoted(ssid))
    override val opposite get() = words("condition_not_wifi", "not on the Wi-Fi {name}", "name" to quoted(ssid))
    override val permission get() = Permission.BackgroundLocation

    override fun holdsOn(device: Device): Boolean {
        val name = device.radios.wifiName() ?: return false
        if (name.isEmpty()) {
            throw NoAnswer(words("unknown_wifi", "Android hides the Wi-Fi's name, as it does while location is off"))
        }
        return name.trim().readsAs(ssid)
    }
}

internal class WithDevice(private val name: String) : PhoneQuestion {
    private val shown get() = "name" to quoted(name)

    override val words get() = words("condition_bluetooth", "connected to {name} by Bluetooth", shown)
    override val opposite get() = words("condition_not_bluetooth", "not connected to {name} by Bluetooth", shown)
    override val permission get() = Permission.NearbyDevices

    override fun holdsOn(device: Device) =
        device.radios.isOn(Radio.Bluetooth) && device.radios.bluetoothNames().any { it.trim().readsAs(name) }
}

internal data object InEvent : PhoneQuestion {
    override val words get() = words("condition_in_event", "in a calendar event")
    override val opposite get() = words("condition_not_in_event", "not in a calendar event")
    override val permission get() = Permission.Calendar

    /** A birthday, a holiday or a declined invitation keeps nobody busy. */
    override fun holdsOn(device: Device): Boolean {
        val now = device.clock.now()
        return device.calendar.between(now, now)
            .any { !it.isAllDay && !it.isDeclined && it.start <= now && now < it.end }
    }
}

internal class AppInFront(private val app: String) : PhoneQuestion {
    override val words get() = words("condition_app", "{app} is on the screen", "app" to quoted(app))
    override val opposite get() = words("condition_not_app", "{app} is not on the screen", "app" to quoted(app))
    override val permission get() = Permission.Accessibility

    override fun holdsOn(device: Device): Boolean {
        if (device.access.isLocked()) return false
        val front = device.screen.appInFront()
            ?: throw NoAnswer(words("unknown_app", "Android does not say which app is on the screen"))
        return device.apps.labelIfWanted(front, app) != null
    }
}
