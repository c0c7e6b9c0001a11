package dev.handset.reminders

import dev.handset.capability.CallContext
import dev.handset.capability.Restorable
import dev.handset.device.Device
import dev.handset.policy.Reads
import dev.handset.policy.TextSource
import dev.handset.tools.quoted
import dev.handset.words.Words
import dev.handset.words.words

/** A reminder comes back under its id. If its time has passed meanwhile, it is posted at once. */
internal class RestorableReminders(private val reminders: Reminders, private val device: Device) :
    Restorable<Reminder> {
    override val kind = "reminder"
    override val states = Reminder.serializer()
    override val reads = REMINDERS_TEXT

    override suspend fun read(key: String) = reminders.find(key)?.reminder

    override suspend fun CallContext.restore(key: String, state: Reminder?): String {
        if (state == null) return key.also { reminders.cancel(key) }
        val progress = state.place?.let { ReminderProgress(device.firstWatchOf(it) ?: NOT_THERE_YET) }
        return reminders.add(state, progress ?: ReminderProgress(), key.removePrefix(ID_PREFIX).toLongOrNull()).id
    }

    override fun describe(key: String, before: Reminder?, after: Reminder?): Words {
        val reminder = after ?: before ?: return words("reminder_was_gone", "Found a reminder gone already")
        val named = arrayOf("text" to quoted(reminder.text), "occasion" to reminder.occasionInWords(device.clock))
        return when (after) {
            null -> words("reminder_was_cancelled", "Cancelled the reminder {text} ({occasion})", *named)
            else -> words("reminder_was_set", "Set the reminder {text} ({occasion})", *named)
        }
    }
}

/** A rule or a model may have put a stranger's words into one. */
internal val REMINDERS_TEXT = Reads(TextSource.Reminders, private = true)
