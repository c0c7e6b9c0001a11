package dev.handset.sim

import dev.handset.device.Intent
import dev.handset.device.Notification
import dev.handset.device.NotificationsPort
import dev.handset.device.Permission
import dev.handset.device.Signal

internal const val MESSAGES_APP = "com.android.messaging"

internal class SimNotifications(private val phone: SimPhone) : NotificationsPort {
    override fun active() = posted().map { it.asSeenOn(phone) }

    override fun dismiss(key: String) {
        val found = posted().find { it.key == key && !it.ongoing } ?: return
        phone.apply(effect("notification.dismissed", "app" to found.app, "title" to found.title)) { without(found) }
    }

    override fun open(key: String): Boolean {
        val found = posted().find { it.key == key } ?: return false
        phone.apply(effect("notification.opened", "app" to found.app, "title" to found.title)) { without(found) }
        phone.apps.start(Intent(Intent.MAIN, found.app))
        return true
    }

    override fun reply(key: String, text: String): Boolean {
        val found = posted().find { it.key == key && it.reply } ?: return false
        val replied = effect("notification.replied", "app" to found.app, "to" to found.title, "text" to text)
        phone.apply(replied) { without(found) }
        // The Messages app sends it, so Handset's own permission to send does not matter.
        if (found.app == MESSAGES_APP) phone.sms.transmit(numberOf(found.title), text)
        return true
    }

    override fun press(key: String, button: String): Boolean {
        phone.press(posted().find { it.key == key && button in it.buttons } ?: return false, button)
        return true
    }

    private fun numberOf(sender: String) = phone.state.contacts.find { it.name == sender }?.phone ?: sender

    /** A notification gets its number and time when it is first seen, and keeps them as others come and go. */
    private fun posted(): List<SimNotification> {
        if (phone.needs(Permission.Notifications).notifications.any { it.number == null || it.at == null }) {
            val now = phone.clock.now().toString()
            phone.change {
                var last = notifications.maxOfOrNull { it.number ?: 0 } ?: 0
                copy(notifications = notifications.map { it.copy(number = it.number ?: ++last, at = it.at ?: now) })
            }
        }
        // As on Android, a later one with the same number replaces the earlier.
        return phone.state.notifications.associateBy { it.key }.values.toList()
    }

    private fun PhoneState.without(gone: SimNotification) =
        if (gone.ongoing) this else copy(notifications = notifications.filter { it.key != gone.key })
}

internal val SimNotification.key get() = "$app|$number"

private fun SimNotification.asSeenOn(phone: SimPhone) =
    Notification(key, app, title, text, phone.timeOf(at), ongoing, reply, buttons)

private const val MAX_NOTIFICATIONS = 50

internal val PhoneState.freeNotificationNumber: Int
    get() = (notifications.maxOfOrNull { it.number ?: 0 } ?: 0) + notifications.count { it.number == null } + 1

/** It replaces the one of its app that has its number. */
internal fun PhoneState.withPosted(posted: SimNotification) =
    copy(notifications = notifications.filter { it.key != posted.key }.takeLast(MAX_NOTIFICATIONS - 1) + posted)

/** An app posts [notification]. The listener hears of it only while it is connected. */
fun SimPhone.post(notification: SimNotification): Notification {
    val posted = notification.copy(number = notification.number ?: state.freeNotificationNumber, at = "${clock.now()}")
    change { withPosted(posted) }
    val seen = posted.asSeenOn(this)
    if (access.isConnected(Permission.Notifications)) broadcast(Signal.Posted(seen))
    return seen
}
