package dev.handset.sim

import dev.handset.device.NoticeButton
import dev.handset.device.NoticeKey
import dev.handset.device.NoticeKind
import dev.handset.device.NoticesPort
import dev.handset.device.OwnNotice
import dev.handset.device.Permission
import dev.handset.device.Signal
import dev.handset.sim.apps.OWN_PACKAGE

internal class SimNotices(private val phone: SimPhone) : NoticesPort {
    override fun isSwitchedOff(kind: NoticeKind) = kind in phone.state.noticesOff

    override fun post(notice: OwnNotice) {
        phone.needs(Permission.PostNotifications)
        if (isSwitchedOff(notice.key.kind)) return
        val buttons = notice.buttons.map { it.label.english }
        val shown = SimNotification(OWN_PACKAGE, notice.title.english, notice.text.english, buttons = buttons)
            .copy(tag = notice.key.tag, at = "${phone.clock.now()}")
        val details = listOfNotNull(
            "title" to shown.title,
            "text" to shown.text,
            ("buttons" to buttons.joinToString()).takeIf { buttons.isNotEmpty() },
        )
        phone.apply(effect("notice.posted", *details.toTypedArray())) {
            without(notice.key).run { withPosted(shown.copy(number = freeNotificationNumber)) }
        }
    }

    override fun withdraw(key: NoticeKey) {
        if (key in showing()) phone.change { without(key) }
    }

    override fun showing() = phone.state.notifications.mapNotNull { it.noticeKey }

    private fun PhoneState.without(key: NoticeKey) = copy(notifications = notifications.filter { it.noticeKey != key })
}

private val NoticeKey.tag get() = "$kind $name"

private val SimNotification.noticeKey: NoticeKey?
    get() {
        val ownTag = tag?.takeIf { app == OWN_PACKAGE } ?: return null
        val kind = NoticeKind.entries.find { it.name == ownTag.substringBefore(' ') } ?: return null
        return NoticeKey(kind, ownTag.substringAfter(' '))
    }

/** Handset hears of a press on one of its own. Any other app takes its notification away, unless it is ongoing. */
internal fun SimPhone.press(pressed: SimNotification, button: String) {
    val own = pressed.noticeKey
    if (own != null) {
        NoticeButton.entries.find { it.label.english == button }?.let { broadcast(Signal.Pressed(own, it)) }
    } else {
        apply(effect("notification.pressed", "app" to pressed.app, "title" to pressed.title, "button" to button)) {
            if (pressed.ongoing) this else copy(notifications = notifications - pressed)
        }
    }
}

/** On the newest notification that has such a button. False if none has. */
fun SimPhone.pressButtonAsUser(button: String): Boolean {
    press(state.notifications.findLast { button in it.buttons } ?: return false, button)
    return true
}
