package dev.handset.sim.rehearsal

import dev.handset.reminders.Reminder
import dev.handset.reminders.ReminderProgress
import dev.handset.reminders.ReminderStore
import dev.handset.reminders.StoredReminder
import java.util.concurrent.ConcurrentSkipListMap
import java.util.concurrent.atomic.AtomicLong

class MemoryReminderStore : ReminderStore {
    private val kept = ConcurrentSkipListMap<Long, StoredReminder>()
    private val lastNumber = AtomicLong()

    override fun all() = kept.values.toList()

    override fun add(reminder: Reminder, progress: ReminderProgress) =
        lastNumber.incrementAndGet().also { put(StoredReminder(it, reminder, progress)) }

    override fun put(stored: StoredReminder) = kept.set(stored.number, stored)

    override fun remove(number: Long) {
        kept.remove(number)
    }
}
