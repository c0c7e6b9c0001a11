package dev.handset.rules.triggers

import dev.handset.device.AppsPort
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
import kotlinx.datetime.TimeZone
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable

@Serializable
@SerialName("notification")
@Ranked(11)
data class NotificationTrigger(
    @Doc("its name or package.") @Length(1, 200) val app: String? = null,
    @Doc("part of its title or text. Its data is id, app, title and text.") @Length(1, 200) val keyword: String? = null,
    @Doc("its whole title, such as a chat's sender.") @Length(1, 200) val title: String? = null,
    @Doc(MATCHES_DOC) @Length(1, 500) val matches: String? = null,
) : SignalTrigger {
    private val filter by lazy { TextFilter(matches) }

    override val dataNames get() = NOTIFICATION_DATA + filter.dataNames
    override val permissions get() = listOf(Permission.Notifications)
    override val namesSender get() = title != null && app != null
    override val bringsMessages get() = true
    override val reads get() = Reads(TextSource.Notification, private = true)

    override fun checked(zone: TimeZone) = also { filter.check(NOTIFICATION_DATA) }

    override fun senderIn(data: TriggerData) = "${data["app"]}\n${data["title"]}"

    override fun inWords() = filter.inWordsAfter(withoutPatternInWords())

    private fun withoutPatternInWords(): Words {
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

    override fun see(signal: Signal, watch: Watch, cause: Occasion, device: Device): Watched = when (signal) {
        is Signal.Posted -> hear(signal.notification, watch, cause, device.apps)
        is Signal.Removed -> Watched(watch.afterRemovalOf(signal.key, cause.at))
        else -> Watched(watch)
    }

    private fun hear(notification: Notification, watch: Watch, cause: Occasion, apps: AppsPort): Watched {
        val key = notification.key
        val counts = !notification.isOngoing && fits(notification.title, notification.text)
        if (!counts) return Watched(watch.forgetting(key))
        val label = apps.labelIfWanted(notification.packageName, app) ?: return Watched(watch)
        if (notification.packageName == apps.ownPackage) return Watched(watch, cause.copy(skip = Skip.OwnNotification))
        val data = dataOf(notification, label)
        val id = data.getValue("id")
        val after = watch.hearing(key, id, cause.at)
        return if (watch.isRefresh(id, cause.at)) Watched(after) else Watched(after, cause.copy(data = data))
    }

    fun fits(itsTitle: String, itsText: String) = (keyword == null || "$itsTitle\n$itsText".mentions(keyword)) &&
        (title == null || itsTitle.readsAs(title)) &&
        filter.dataIn(itsText) != null

    /** What [fitting], of the app with this [label], gives a run. */
    fun dataOf(fitting: Notification, label: String): TriggerData =
        fitting.triggerData(label) + filter.dataIn(fitting.text).orEmpty()
}

fun Notification.triggerData(app: String): TriggerData = mapOf(
    "id" to Notice(this, app).id,
    "app" to app,
    "title" to title.take(MAX_TEXT),
    "text" to text.take(MAX_TEXT),
)

private val NOTIFICATION_DATA = setOf("id", "app", "title", "text")
