package dev.handset.android.device

import android.service.notification.NotificationListenerService
import android.service.notification.StatusBarNotification
import dev.handset.android.app.faults
import dev.handset.android.device.notifications.isSummary
import dev.handset.android.device.notifications.toPlain
import dev.handset.device.Signal
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.asStateFlow

/** Reports what other apps post. The notification and media ports work while it is [connected]. */
class HandsetListener : NotificationListenerService() {
    override fun onListenerConnected() {
        current.value = this
    }

    override fun onListenerDisconnected() {
        current.compareAndSet(this, null)
    }

    override fun onNotificationPosted(posted: StatusBarNotification) {
        // A group's summary repeats its members, and would fire a rule a second time.
        if (posted.packageName == packageName || posted.isSummary) return
        // Another app wrote its extras, and unpacking them can throw.
        val plain = faults.orNull { posted.toPlain() } ?: return
        DeviceSignals.send(Signal.Posted(plain))
    }

    override fun onNotificationRemoved(removed: StatusBarNotification) {
        if (removed.packageName != packageName && !removed.isSummary) DeviceSignals.send(Signal.Removed(removed.key))
    }

    companion object {
        private val current = MutableStateFlow<HandsetListener?>(null)

        val connected: StateFlow<HandsetListener?> = current.asStateFlow()
    }
}
