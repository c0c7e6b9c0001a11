package dev.handset.storage

import dev.handset.reminders.Reminder
import dev.handset.reminders.ReminderProgress
import dev.handset.reminders.ReminderStore
import dev.handset.reminders.StoredReminder

/** The text is stored apart from its time or place, so that damage to those does not lose it. */
class SqlReminderStore(private val storage: Storage) : ReminderStore {
    override fun all() = storage.read {
        reminderQueries.all().executeAsList().map { row ->
            val reminder = decodeOrNull<Reminder>(row.occasion)?.copy(text = row.wording) ?: Reminder(row.wording)
            StoredReminder(row.id, reminder, decodeOrNull<ReminderProgress>(row.progress) ?: ReminderProgress())
        }
    }

    override fun add(reminder: Reminder, progress: ReminderProgress): Long = storage.write {
        reminderQueries.add(reminder.text.wellFormed(), reminder.occasion, toStored(progress))
        reminderQueries.lastId().executeAsOne()
    }

    override fun put(stored: StoredReminder) {
        val (number, reminder, progress) = stored
        storage.write { reminderQueries.put(number, reminder.text.wellFormed(), reminder.occasion, toStored(progress)) }
    }

    override fun remove(number: Long) {
        storage.write { reminderQueries.remove(number) }
    }

    private val Reminder.occasion get() = toStored(copy(text = ""))
}
