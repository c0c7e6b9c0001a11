package dev.handset.sim

import dev.handset.device.DisplayChange
import dev.handset.device.Link
import dev.handset.device.Signal

/** What Android would broadcast for the change from [old] to this state. */
internal fun PhoneState.signalsSince(old: PhoneState): List<Signal> = buildList {
    fun connection(link: Link, name: (PhoneState) -> String?) {
        val before = name(old)
        val after = name(this@signalsSince)
        if (before == after) return
        before?.let { add(Signal.Connection(link, isOn = false, it)) }
        after?.let { add(Signal.Connection(link, isOn = true, it)) }
    }
    connection(Link.Wifi) { state -> state.ssid?.takeIf { state.wifi } }
    connection(Link.Bluetooth) { state -> state.bluetoothDevice?.takeIf { state.bluetooth } }
    connection(Link.Charger) { state -> "".takeIf { state.charging } }
    connection(Link.Headset) { state -> "".takeIf { state.headset } }
    if (battery != old.battery) add(Signal.BatteryLevel(battery))
    if (location != old.location) location?.let { add(it.signal) }
    if (zone != old.zone) add(Signal.Time)
    if (calendar !== old.calendar) add(Signal.CalendarChanged)
    if (notifications.size < old.notifications.size) {
        (old.notifications.map { it.key } - notifications.map { it.key }.toSet()).mapTo(this, Signal::Removed)
    }
    if (locked != old.locked) {
        (if (locked) listOf(DisplayChange.Off) else listOf(DisplayChange.On, DisplayChange.Unlock))
            .mapTo(this, Signal::Display)
    }
    addAll(signalsOfGrantsSince(old))
}

internal val SimLocation.signal get() = Signal.Moved(position)
