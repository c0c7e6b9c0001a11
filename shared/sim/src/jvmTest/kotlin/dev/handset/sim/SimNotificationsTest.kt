package dev.handset.sim

import dev.handset.contracts.NotificationsContract
import dev.handset.device.NotificationsPort
import dev.handset.device.Permission
import dev.handset.schema.textAt
import okio.FileSystem
import okio.Path.Companion.toOkioPath
import org.junit.jupiter.api.io.TempDir
import java.io.File

class SimNotificationsTest : NotificationsContract() {
    @TempDir
    lateinit var folder: File

    private val phone by lazy { SimPhone(PhoneState(), PhoneFiles(FileSystem.SYSTEM, folder.toOkioPath())) }
    override val port: NotificationsPort by lazy { SimNotifications(phone) }
    override val app = "com.android.messaging"

    override fun post(title: String, text: String, isOngoing: Boolean, takesReply: Boolean) = phone.change {
        val posted = SimNotification(app, title, text, reply = takesReply, ongoing = isOngoing)
        copy(notifications = notifications + posted.copy(buttons = listOf("Mark as read", "Archive")))
    }

    override fun replies() =
        phone.effects.filter { it.textAt("kind") == "notification.replied" }.mapNotNull { it.textAt("text") }

    override fun presses() = phone.effects.mapNotNull { it.textAt("button") }

    override fun revokeAccess() = phone.change { copy(denied = setOf(Permission.Notifications)) }

    override fun settle() = Unit
}
