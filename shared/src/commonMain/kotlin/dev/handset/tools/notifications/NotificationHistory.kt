package dev.handset.tools.notifications

import dev.handset.device.Device
import dev.handset.device.Notification
import dev.handset.device.Signal
import dev.handset.log.StorageFailure
import dev.handset.tools.clipped
import dev.handset.tools.offlimits.OffLimits
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Instant

fun interface PastNotifications {
    /** The oldest first. Null while none are kept. */
    fun since(start: Instant): List<Notification>?
}

internal val NONE_KEPT = PastNotifications { null }

interface NotificationStore {
    /** The oldest first. */
    fun since(start: Instant): List<Notification>

    /** In the place of the last with its key, if it [updates] that. The oldest go that are beyond the limits. */
    fun keep(notification: Notification, updates: (last: Notification) -> Boolean)

    fun forgetBefore(start: Instant)

    companion object {
        const val MAX_IN_ALL = 2000

        /** So that one app cannot push the others out. */
        const val MAX_OF_AN_APP = 500
    }
}

/** What other apps have posted in the last days, while the user has it switched on. */
class NotificationHistory(
    openStore: () -> NotificationStore,
    private val device: Device,
    private val offLimits: OffLimits,
    private val isOn: () -> Boolean,
) : PastNotifications {
    private val store by lazy(openStore)
    private val oldestKept get() = device.clock.now() - KEPT_FOR

    override fun since(start: Instant): List<Notification>? {
        if (!isOn()) return null
        val closed = offLimits.packages
        return store.since(maxOf(start, oldestKept)).filter { it.packageName !in closed }
    }

    internal fun hear(signal: Signal) {
        val posted = (signal as? Signal.Posted)?.notification ?: return
        val isEmpty = posted.title.isBlank() && posted.text.isBlank()
        val isClosed = posted.packageName == device.apps.ownPackage || posted.packageName in offLimits
        if (isEmpty || !isOn() || isClosed) return
        val kept = posted.asKept()
        unlessStoreFails { store.keep(kept) { last -> kept.isUpdateOf(last) } }
        forgetOld()
    }

    internal fun forgetOld() = unlessStoreFails {
        store.forgetBefore(if (isOn()) oldestKept else Instant.DISTANT_FUTURE)
    }

    /** The rules must still hear of a notification that a full disk cannot keep. */
    private inline fun unlessStoreFails(write: () -> Unit) = try {
        write()
    } catch (_: StorageFailure) {
        // Whoever next reads the store is told.
    }

    companion object {
        val KEPT_FOR = 7.days
    }
}

/** Nothing can be pressed or answered on one that is gone. */
internal fun Notification.asKept() =
    copy(title = title.clipped(200), text = text.clipped(2000), takesReply = false, buttons = emptyList())

/** An app uses one key for a download's progress, but also for each call and each message of a chat. */
internal fun Notification.isUpdateOf(last: Notification): Boolean {
    if (isOngoing && last.isOngoing && title == last.title) return true
    return (at - last.at).absoluteValue < 10.minutes && (last.isOngoing || (title == last.title && text == last.text))
}
