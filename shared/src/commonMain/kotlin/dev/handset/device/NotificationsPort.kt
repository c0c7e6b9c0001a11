package dev.handset.device

import kotlin.time.Instant

/** [key] is Android's, which an app may use again for other content. */
data class Notification(
    val key: String,
    val packageName: String,
    val title: String,
    val text: String,
    val at: Instant,
    val isOngoing: Boolean,
    val takesReply: Boolean,
    /** The labels of those that take no text. */
    val buttons: List<String> = emptyList(),
)

/** The notification listener. Each method throws [PermissionMissing] or [ServiceDown]. */
interface NotificationsPort {
    fun active(): List<Notification>

    /** Android ignores this for an ongoing one, or one that is gone. */
    fun dismiss(key: String)

    /** As a tap on it does. False if it is gone, or opens nothing. */
    fun open(key: String): Boolean

    /** Hands [text] to the app. False if the notification is gone, or has no reply field. */
    fun reply(key: String, text: String): Boolean

    /** False if the notification is gone, or has no such button. */
    fun press(key: String, button: String): Boolean
}
