package dev.handset.ui.state

import androidx.compose.runtime.Immutable
import dev.handset.core.Core
import dev.handset.words.Words
import kotlinx.coroutines.flow.MutableStateFlow
import kotlin.time.Duration.Companion.minutes

data class ListedReminder(val id: String, val text: String, val state: Words)

/** [reminders] is null until they are read. */
@Immutable
data class RemindersState(val reminders: List<ListedReminder>?)

sealed interface RemindersEvent {
    data class Cancel(val id: String) : RemindersEvent
}

internal class RemindersHolder(
    private val core: Core,
    private val work: Work,
    private val navigate: (NavigationEvent) -> Unit,
) {
    private val listed = MutableStateFlow<List<ListedReminder>?>(null)

    fun state() = feedOf(listed) { RemindersState(listed.value) }

    fun on(event: RemindersEvent) {
        when (event) {
            is NavigationEvent -> navigate(event)
            is RemindersEvent.Cancel -> work.launch { core.reminders.cancel(event.id) }
        }
    }

    /** Keeps the state fresh until it is cancelled. A change of zone changes the times that it shows. */
    suspend fun follow() = work.follow {
        rereading(core.reminders.changes, every = 1.minutes) { read() }.collect(listed)
    }

    private fun read() =
        core.reminders.all().map { ListedReminder(it.id, it.reminder.text, it.stateInWords(core.device.clock)) }
}
