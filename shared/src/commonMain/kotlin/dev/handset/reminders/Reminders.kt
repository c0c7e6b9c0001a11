package dev.handset.reminders

import dev.handset.capability.failed
import dev.handset.device.Device
import dev.handset.device.NoticeButton
import dev.handset.device.NoticeKey
import dev.handset.device.NoticeKind
import dev.handset.device.OwnNotice
import dev.handset.device.PermissionMissing
import dev.handset.device.Signal
import dev.handset.device.postWithRoom
import dev.handset.log.StorageFailure
import dev.handset.rules.running.AlarmSharer
import dev.handset.rules.triggers.AreaTrigger
import dev.handset.rules.triggers.HOLD
import dev.handset.rules.triggers.Occasion
import dev.handset.tools.inWords
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.update
import kotlinx.coroutines.flow.updateAndGet
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Instant

/** The user's reminders. The rules' scheduler serves them, and each is posted when it is due, with no model. */
class Reminders internal constructor(openStore: () -> ReminderStore, private val device: Device) : AlarmSharer {
    private val store by lazy(openStore)
    private val turn = Mutex()
    private val clock = device.clock

    /** Every signal asks, so they are kept once they have been read. */
    private val known = MutableStateFlow<List<StoredReminder>?>(null)
    private val revision = MutableStateFlow(0L)

    override val changes: StateFlow<Long> = revision

    private val current: List<StoredReminder>
        get() = known.value ?: checkNotNull(known.updateAndGet { it ?: store.all() })

    /** Those that were shown, then the others by their time, and then those at a place. */
    fun all(): List<StoredReminder> =
        current.sortedBy { it.progress.shownAt ?: it.dueAt(clock.zone) ?: Instant.DISTANT_FUTURE }

    fun find(id: String): StoredReminder? = current.find { it.id == id }

    /** What the platform must watch. With a store that cannot be read, the rules' areas must still be watched. */
    fun areas(): List<AreaTrigger> = try {
        current.mapNotNull { it.awaitedArea }
    } catch (_: StorageFailure) {
        emptyList()
    }

    /** Picks up what a restore has added. */
    internal fun reload() = change { null }

    /** With a [number], it comes back under that. */
    internal suspend fun add(reminder: Reminder, progress: ReminderProgress, number: Long? = null): StoredReminder =
        turn.withLock {
            val others = current.filter { it.number != number }
            if (others.size >= MAX_REMINDERS) failed("There are $MAX_REMINDERS reminders already. Cancel one first.")
            if (reminder.place != null && others.count { it.awaitedArea != null } >= MAX_PLACES) {
                failed("$MAX_PLACES reminders wait for a place already. Cancel one first, or give a time.")
            }
            val stored = StoredReminder(number ?: store.add(reminder, progress), reminder, progress)
            if (number != null) store.put(stored)
            remember(stored)
            stored
        }

    suspend fun cancel(id: String): Unit = turn.withLock { find(id)?.let(::remove) }

    override suspend fun serve(signal: Signal, now: Instant): Instant? = turn.withLock {
        if (signal is Signal.Pressed && signal.notice.kind == NoticeKind.Reminder) answer(signal, now)
        if (signal is Signal.Moved) current.forEach { watch(it, signal, now) }
        current.mapNotNull { keepTime(it, now) }.minOrNull()
    }

    private fun answer(press: Signal.Pressed, now: Instant) {
        device.notices.withdraw(press.notice)
        val pressed = find(press.notice.name) ?: return
        when (press.button) {
            NoticeButton.Done -> remove(pressed)
            NoticeButton.Snooze -> save(pressed.copy(progress = ReminderProgress(snoozedUntil = now + SNOOZE)))
        }
    }

    /** A crossing that has held is not taken back, though its notice may still be waiting for leave. */
    private fun watch(each: StoredReminder, moved: Signal.Moved, now: Instant) {
        val before = each.progress.watch
        if (before.pending?.let { it.at <= now } == true) return
        val after = each.awaitedArea?.see(moved, before, Occasion(now), device)?.watch ?: return
        if (after != before) save(each.copy(progress = each.progress.copy(watch = after)))
    }

    /** Returns when it must next be looked at. */
    private fun keepTime(each: StoredReminder, now: Instant): Instant? {
        if (each.progress.shownAt?.let { now - it > KEPT_UNANSWERED } == true) remove(each)
        val due = each.dueAt(clock.zone) ?: return null
        // A wait that has grown beyond its length means that the clock was set back.
        val longestWait = if (each.progress.snoozedUntil != null) SNOOZE else each.reminder.place?.let { HOLD }
        if (due > now && (longestWait == null || due <= now + longestWait)) return due
        // It is in the shade already if the last process ended between posting it and storing that.
        if (each.key !in device.notices.showing() && !post(each, due, now)) return now + RETRY
        save(each.copy(progress = ReminderProgress(shownAt = now)))
        return null
    }

    /** False if Android would not show it. */
    private fun post(each: StoredReminder, due: Instant, now: Instant): Boolean {
        if (device.notices.isSwitchedOff(NoticeKind.Reminder)) return false
        val title = when {
            due == Instant.DISTANT_PAST || now - due < LATE -> words("reminder_title", "Reminder")
            else -> words("reminder_title_late", "Reminder, due {time}", "time" to clock.inWords(due))
        }
        return try {
            device.notices.postWithRoom(OwnNotice(each.key, title, verbatim(each.reminder.text), NoticeButton.entries))
            true
        } catch (_: PermissionMissing) {
            false
        }
    }

    /** It holds for this process even on a full disk, or each signal would post it again. */
    private fun save(changed: StoredReminder) {
        remember(changed)
        try {
            store.put(changed)
        } catch (_: StorageFailure) {
            // The other reminders must still be served.
        }
    }

    private fun remember(stored: StoredReminder) =
        change { all -> all?.filter { it.id != stored.id }?.plus(stored)?.sortedBy { it.number } }

    private fun remove(gone: StoredReminder) {
        store.remove(gone.number)
        change { all -> all?.filter { it.id != gone.id } }
        device.notices.withdraw(gone.key)
    }

    private fun change(next: (List<StoredReminder>?) -> List<StoredReminder>?) {
        known.update(next)
        revision.update { it + 1 }
    }

    private val StoredReminder.key get() = NoticeKey(NoticeKind.Reminder, id)

    companion object {
        const val MAX_REMINDERS = 200
        const val MAX_PLACES = 20
        private val SNOOZE = 10.minutes
        private val LATE = 2.minutes
        private val RETRY = 1.hours
        private val KEPT_UNANSWERED = 7.days
    }
}
