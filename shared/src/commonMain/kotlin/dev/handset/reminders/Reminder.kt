package dev.handset.reminders

import dev.handset.device.PhoneClock
import dev.handset.rules.triggers.AreaTrigger
import dev.handset.rules.triggers.Crossing
import dev.handset.rules.triggers.Slot
import dev.handset.rules.triggers.Watch
import dev.handset.tools.inWords
import dev.handset.tools.quoted
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.datetime.TimeZone
import kotlinx.serialization.Serializable
import kotlin.time.Instant

/** What the user asked to be told, [at] a time or a [place]. One with neither was damaged, and is due at once. */
@Serializable
data class Reminder(val text: String, val at: Slot? = null, val place: ReminderPlace? = null) {
    internal fun timeIn(zone: TimeZone): Instant? = at?.takeIf { it.isReadable }?.instant(zone)

    /** Such as "Mon 2027-01-11 17:00". */
    fun occasionInWords(clock: PhoneClock): Words =
        place?.inWords() ?: timeIn(clock.zone)?.let(clock::inWords) ?: words("reminder_damaged", "at an unknown time")
}

/** With no [name], it is where the phone was. The model is not told where that is. */
@Serializable
data class ReminderPlace(val area: AreaTrigger, val name: String? = null) {
    fun inWords(): Words {
        val place = "place" to (name?.let(::quoted) ?: words("reminder_here", "the place where it was set"))
        return when (area.event) {
            Crossing.Leave -> words("reminder_on_leaving", "on leaving {place}", place)
            else -> words("reminder_on_arriving", "on arriving at {place}", place)
        }
    }
}

/** What has become of a reminder since it was set. One that was shown stays until the user is done with it. */
@Serializable
data class ReminderProgress(
    val watch: Watch = Watch(),
    val shownAt: Instant? = null,
    val snoozedUntil: Instant? = null,
)

data class StoredReminder(val number: Long, val reminder: Reminder, val progress: ReminderProgress) {
    val id: String get() = "$ID_PREFIX$number"

    /** The area that the platform must watch for it. */
    val awaitedArea: AreaTrigger?
        get() = reminder.place?.area?.takeIf { progress.shownAt == null && progress.snoozedUntil == null }

    /** Null once it is shown, and until the phone comes to its place. */
    internal fun dueAt(zone: TimeZone): Instant? = when {
        progress.shownAt != null -> null
        progress.snoozedUntil != null -> progress.snoozedUntil
        reminder.place != null -> progress.watch.pending?.at
        else -> reminder.timeIn(zone) ?: Instant.DISTANT_PAST
    }

    fun stateInWords(clock: PhoneClock): Words = when {
        progress.shownAt != null ->
            words("reminder_shown", "shown {time}, not done yet", "time" to clock.inWords(progress.shownAt))
        progress.snoozedUntil != null ->
            words("reminder_snoozed", "snoozed until {time}", "time" to clock.inWords(progress.snoozedUntil))
        else -> reminder.occasionInWords(clock)
    }
}

internal const val ID_PREFIX = "rem"

interface ReminderStore {
    fun all(): List<StoredReminder>

    /** Returns its number, which is never given again. */
    fun add(reminder: Reminder, progress: ReminderProgress): Long

    /** Also one that was removed. */
    fun put(stored: StoredReminder)

    fun remove(number: Long)
}
