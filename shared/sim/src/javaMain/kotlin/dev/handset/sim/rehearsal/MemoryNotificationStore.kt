package dev.handset.sim.rehearsal

import dev.handset.device.Notification
import dev.handset.tools.notifications.NotificationStore
import kotlin.time.Instant

class MemoryNotificationStore : NotificationStore {
    private val kept = ArrayDeque<Notification>()

    @Synchronized
    override fun since(start: Instant) = kept.filter { it.at >= start }

    @Synchronized
    override fun keep(notification: Notification, updates: (last: Notification) -> Boolean) {
        kept.findLast { it.key == notification.key }?.takeIf(updates)?.let(kept::remove)
        kept += notification
        val ofApp = kept.filter { it.packageName == notification.packageName }
        if (ofApp.size > NotificationStore.MAX_OF_AN_APP) kept.remove(ofApp.first())
        if (kept.size > NotificationStore.MAX_IN_ALL) kept.removeAt(0)
    }

    @Synchronized
    override fun forgetBefore(start: Instant) {
        kept.removeAll { it.at < start }
    }
}
