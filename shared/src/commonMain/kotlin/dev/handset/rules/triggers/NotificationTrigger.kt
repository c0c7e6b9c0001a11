package dev.handset.rules.triggers

import dev.handset.device.Device
import dev.handset.device.Notification
import dev.handset.device.Permission
import dev.handset.device.Signal
import dev.handset.policy.Reads
import dev.handset.policy.TextSource
import dev.handset.rules.Skip
import dev.handset.rules.TriggerData
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Ranked
import dev.handset.schema.mentions
import dev.handset.schema.readsAs
import dev.handset.tools.notifications.Notice
import dev.handset.tools.quoted
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable

@Serializable
@SerialName("notification")
@Ranked(11)
data class NotificationTrigger(
    @Doc("its name or package.") @Length(1, 200) val app: String? = null,
    @Doc("part of its title or text. Its data is id, app, title and text.") @Length(1, 200) val keyword: String? = null,
    @Doc("its whole title: in the app Messages, the sender. For a missed call give app Phone and the name as keyword.")
    @Length(1, 200)
    val title: String? = null,
) : SignalTrigger {
    override val dataNames get() = setOf("id", "app", "title", "text")
    override val permissions get() = listOf(Permission.Notifications)
    override val namesSender get() = title != null
    override val reads get() = Reads(TextSource.Notification, private = true)

    override fun inWords(): Words {
        val rest = withoutTitleInWords()
        title ?: return rest
        return words(
            "trigger_notification_titled",
            "{trigger}, titled {title}",
            "trigger" to rest,
            "title" to quoted(title),
        )
    }

    private fun withoutTitleInWords(): Words {
        val from = "app" to quoted(app.orEmpty())
        val with = "keyword" to quoted(keyword.orEmpty())
        return when {
            app == null && keyword == null -> words("trigger_notification", "on a notification")
            keyword == null -> words("trigger_notification_from", "on a notification from {app}", from)
            app == null -> words("trigger_notification_with", "on a notification with {keyword}", with)
            else -> words("trigger_notification_from_with", "on a notification from {app} with {keyword}", from, with)
        }
    }

    override fun see(signal: Signal, watch: Watch, cause: Occasion, device: Device): Watched {
        if (signal !is Signal.Posted) return Watched(watch)
        val notification = signal.notification
        if (notification.isOngoing || !fits(notification.title, notification.text)) return Watched(watch)
        val label = device.apps.labelIfWanted(notification.packageName, app) ?: return Watched(watch)
        if (notification.packageName ==
            device.apps.ownPackage
        ) {
            return Watched(watch, cause.copy(skip = Skip.OwnNotification))
        }
        val data = notification.triggerData(label)
        val id = data.getValue("id")
        // Apps post the same thing again to refresh it.
        if (id == watch.subject) return Watched(watch)
        return Watched(watch.copy(subject = id), cause.copy(data = data))
    }

    fun fits(itsTitle: String, itsText: String) =
        "$itsTitle\n$itsText".mentions(keyword.orEmpty()) && (title == null || itsTitle.readsAs(title))
}

fun Notification.triggerData(app: String): TriggerData = mapOf(
    "id" to Notice(this, app).id,
    "app" to app,
    "title" to title.take(MAX_TEXT),
    "text" to text.take(MAX_TEXT),
)

private const val MAX_TEXT = 4_000
