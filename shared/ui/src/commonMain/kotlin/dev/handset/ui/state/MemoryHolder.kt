package dev.handset.ui.state

import androidx.compose.runtime.Immutable
import dev.handset.capability.Group
import dev.handset.core.Core
import dev.handset.memory.Memory
import dev.handset.memory.MemoryPlace
import dev.handset.memory.places
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.datetime.LocalDate
import kotlinx.datetime.toLocalDateTime

/** [title] is its conversation's, while that exists. */
data class ShownMemory(val memory: Memory, val place: MemoryPlace, val date: LocalDate, val title: String?)

/** [memories] has the newest first, and is null until they are read. */
@Immutable
data class MemoryState(val memories: List<ShownMemory>?, val isOn: Boolean)

sealed interface MemoryEvent {
    /** With no [id], a new one. */
    data class SaveMemory(val id: Int?, val text: String, val isPrivate: Boolean) : MemoryEvent

    data class DeleteMemory(val id: Int) : MemoryEvent
}

class MemoryHolder internal constructor(
    private val core: Core,
    private val settings: SettingsHolder,
    work: Work,
    private val navigate: (NavigationEvent) -> Unit,
) {
    private val listed = MutableStateFlow<List<ShownMemory>?>(null)
    private val inOrder = work.Lane()

    internal fun state() = feedOf(listed, settings.settings) {
        MemoryState(listed.value, isOn = Group.Memory !in settings.settings.value.groupsOff)
    }

    fun on(event: MemoryEvent) {
        when (event) {
            is NavigationEvent -> navigate(event)
            is MemoryEvent.SaveMemory -> change { core.memories.write(event.text, event.isPrivate, event.id) }
            is MemoryEvent.DeleteMemory -> change { core.memories.delete(setOf(event.id)) }
        }
    }

    private fun change(work: suspend () -> Unit) {
        inOrder.launch(work)
        reload()
    }

    fun reload() = inOrder.launch {
        val titles = core.sessions.list().associate { it.id to it.title }
        listed.value = core.memories.all().places().map { (memory, place) ->
            ShownMemory(
                memory,
                place,
                memory.savedAt.toLocalDateTime(core.device.clock.zone).date,
                titles[memory.conversation],
            )
        }.asReversed()
    }
}
