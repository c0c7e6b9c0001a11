package dev.handset.sim

import dev.handset.device.Link
import dev.handset.device.Permission
import dev.handset.device.Signal

/** What Android tells Handset of [signal], given its permissions. Null if it tells nothing. */
internal fun SimPhone.asHeard(signal: Signal): Signal? = when (signal) {
    is Signal.Connection if signal.link == Link.Wifi && !access.isGranted(Permission.BackgroundLocation) ->
        signal.copy(name = "")
    is Signal.Connection if signal.link == Link.Bluetooth && !access.isGranted(Permission.NearbyDevices) -> null
    is Signal.Moved if !access.isGranted(Permission.BackgroundLocation) || signal.position.age.isPositive() -> null
    is Signal.SmsReceived if !access.isGranted(Permission.ReceiveSms) -> null
    is Signal.Call if !access.isGranted(Permission.PhoneState) || !access.isGranted(Permission.CallLog) -> null
    is Signal.Removed if !access.isConnected(Permission.Notifications) -> null
    is Signal.AppInFront if !access.isConnected(Permission.Accessibility) -> null
    else -> signal
}

/** After a grant, Handset on Android sets its alarm again, and looks where the phone is. */
internal fun PhoneState.signalsOfGrantsSince(old: PhoneState): List<Signal> = buildList {
    val granted = old.denied - denied
    val mayPostMore = Permission.PostNotifications in granted || !noticesOff.containsAll(old.noticesOff)
    if (Permission.ExactAlarms in granted || mayPostMore) add(Signal.Time)
    if (Permission.Calendar in granted) add(Signal.CalendarChanged)
    if (Permission.BackgroundLocation in granted) location?.let { add(it.signal) }
}
