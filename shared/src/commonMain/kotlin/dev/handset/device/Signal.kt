package dev.handset.device

import kotlin.time.Instant

/** Something that happened to the phone. A platform delivers these, and the rules decide what they mean. */
sealed interface Signal {
    /** The one alarm went off, or the clock or the zone was changed. */
    data object Time : Signal

    data object Boot : Signal

    /** [name] is the network or the device. With [isChange] it is known to be no repeat of the present state. */
    data class Connection(val link: Link, val isOn: Boolean, val name: String = "", val isChange: Boolean = false) :
        Signal

    data class BatteryLevel(val percent: Int) : Signal

    data class Display(val change: DisplayChange) : Signal

    data class Posted(val notification: Notification) : Signal

    /** The notification with this key has left the shade. */
    data class Removed(val key: String) : Signal

    /** Whole, if it came in parts. [from] is a number or a sender id. */
    data class SmsReceived(val from: String, val text: String) : Signal

    /** [number] is empty if it is withheld. */
    data class Call(val event: CallEvent, val number: String) : Signal

    /** An event may have been added, changed or deleted. */
    data object CalendarChanged : Signal

    /** On one of Handset's own notifications. */
    data class Pressed(val notice: NoticeKey, val button: NoticeButton) : Signal

    data class AppInFront(val packageName: String) : Signal

    data class Moved(val position: Position) : Signal
}

enum class Link { Wifi, Bluetooth, Charger, Headset }

enum class DisplayChange { On, Off, Unlock }

fun interface WakeAlarmPort {
    /** Replaces the one alarm, which delivers [Signal.Time] even to a dozing phone. Null clears it. */
    fun set(at: Instant?)
}
