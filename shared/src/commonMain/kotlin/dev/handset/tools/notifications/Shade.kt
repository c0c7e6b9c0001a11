package dev.handset.tools.notifications

import dev.handset.capability.failed
import dev.handset.device.AppsPort
import dev.handset.device.Notification
import dev.handset.device.NotificationsPort
import dev.handset.tools.ifStillAllowed
import dev.handset.tools.quoted
import dev.handset.words.Words
import dev.handset.words.words
import okio.ByteString.Companion.encodeUtf8

/** A notification with its app's label. */
internal class Notice(val notification: Notification, val app: String, val isGone: Boolean = false) {
    /**
     * Made from the content, so it outlives the process, and ends when the app puts something else under the same key.
     * The text of an ongoing one is left out, since it often counts progress.
     */
    val id = with(notification) {
        val content = listOf(key, title, if (isOngoing) "" else text).joinToString(transform = ::quoted)
        "n" + content.encodeUtf8().sha256().hex().take(12).toLong(16).toString(36).takeLast(6)
    }

    val name: Words
        get() = words(
            "notification_named",
            "the notification {title} from {app}",
            "title" to quoted(notification.title),
            "app" to quoted(app),
        )
}

/** The notifications that the agent may see. Handset's own are not among them: they can hold its approvals. */
internal class Shade(val port: NotificationsPort, private val apps: AppsPort) {
    fun all(): List<Notice> = labelled(port.active(), areGone = false)

    /** With those of the [kept] that the shade no longer has. */
    fun withGone(kept: List<Notification>): List<Notice> {
        val shown = all()
        val inShade = shown.map { it.notification.asKept() }.associateBy { it.key }
        val gone = kept.filterNot { inShade[it.key]?.isUpdateOf(it) == true }
        return labelled(gone, areGone = true) + shown
    }

    private fun labelled(posted: List<Notification>, areGone: Boolean): List<Notice> {
        val others = posted.filter { it.packageName != apps.ownPackage }
        val labels = others.map { it.packageName }.distinct().associateWith { apps.find(it)?.label }
        return others.map { Notice(it, labels[it.packageName] ?: it.packageName, areGone) }
    }

    fun find(id: String): Notice = all().singleOrNull { it.id == id }
        ?: failed(
            "There is no notification $id. It may have gone or changed: call notification_list again.",
            words("failed_no_notification", "The notification has gone or changed."),
        )

    /** Null if that can no longer be read. */
    fun isGone(notice: Notice): Boolean? = ifStillAllowed { port.active().none { it.key == notice.notification.key } }
}
