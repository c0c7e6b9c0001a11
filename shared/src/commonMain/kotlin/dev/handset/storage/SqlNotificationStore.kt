package dev.handset.storage

import dev.handset.device.Notification
import dev.handset.session.Settings
import dev.handset.storage.db.Past_notification
import dev.handset.tools.notifications.NotificationStore
import kotlin.time.Instant

class SqlNotificationStore(private val storage: Storage) : NotificationStore {
    override fun since(start: Instant) = storage.read {
        pastNotificationQueries.since(start.toEpochMilliseconds()).executeAsList().map(::notificationOf)
    }

    override fun keep(notification: Notification, updates: (last: Notification) -> Boolean) {
        storage.write {
            val queries = pastNotificationQueries
            with(notification) {
                val last = queries.lastOf(packageName, key.wellFormed()).executeAsOneOrNull()
                if (last != null && updates(notificationOf(last))) queries.remove(last.id)
                val millis = at.toEpochMilliseconds()
                val ongoing = if (isOngoing) 1L else 0L
                queries.add(key.wellFormed(), packageName, millis, ongoing, title.wellFormed(), text.wellFormed())
                queries.trimApp(packageName, NotificationStore.MAX_OF_AN_APP.toLong())
            }
            queries.trimAll(NotificationStore.MAX_IN_ALL.toLong())
        }
    }

    override fun forgetBefore(start: Instant) {
        storage.write { pastNotificationQueries.forgetBefore(start.toEpochMilliseconds()) }
    }
}

private fun notificationOf(row: Past_notification) = Notification(
    key = row.android_key,
    packageName = row.app,
    title = row.title,
    text = row.body,
    at = Instant.fromEpochMilliseconds(row.posted_at),
    isOngoing = row.is_ongoing != 0L,
    takesReply = false,
)

/** In the transaction that stores the [settings], so that it holds whichever process changes them. */
internal fun Storage.eraseNotificationsRuledOutBy(settings: Settings) = write {
    val apps = pastNotificationQueries.apps().executeAsList()
        .filter { !settings.notificationHistory || it in settings.offLimits }
    apps.forEach { pastNotificationQueries.forgetApp(it) }
    if (apps.isNotEmpty()) transaction { afterCommit(::emptyLog) }
}
