package dev.handset.ui.settings

import dev.handset.memory.Memory
import dev.handset.memory.MemoryPlace
import dev.handset.ui.showing
import dev.handset.ui.state.MemoryEvent
import dev.handset.ui.state.MemoryState
import dev.handset.ui.state.ShownMemory
import kotlinx.datetime.LocalDate
import kotlin.test.Test
import kotlin.time.Instant

class MemoryScreenTest {
    @Test
    fun aMemoryIsAddedUnlessItIsAPassword() {
        val state = MemoryState(emptyList(), isOn = false)
        showing<MemoryEvent>({ MemoryScreen(state, it) }) {
            see("Nothing is remembered yet", "switched off")
            tap("Add a memory")
            type("What to remember", "My PIN is 4711")
            see("does not remember passwords")
            seeDisabled("Save")
            type("What to remember", "I live in Leeds")
            see("so it stays private")
            seeNo("Keep private")
            tapSends("Save", MemoryEvent.SaveMemory(id = null, "I live in Leeds", isPrivate = false))
        }
    }

    @Test
    fun eachShowsItsSourceAndCanBeEditedAndDeleted() {
        val memory = Memory(4, "I like tea", Instant.fromEpochSeconds(0), "chat", Memory.Mark.AfterPrivateData)
        val shown = ShownMemory(memory, MemoryPlace.Private, LocalDate(2027, 1, 11), "Breakfast")
        showing<MemoryEvent>({ MemoryScreen(MemoryState(listOf(shown), isOn = true), it) }) {
            see("Private · From “Breakfast” · 2027-01-11")
            tap("I like tea")
            type("What to remember", "I like green tea")
            tap("Keep private")
            tapSends("Save", MemoryEvent.SaveMemory(4, "I like green tea", isPrivate = false))
            tap("Delete this memory")
            assertSent()
            tapSends("Delete", MemoryEvent.DeleteMemory(4))
        }
    }
}
