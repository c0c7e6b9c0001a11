package dev.handset.capability

import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.update
import kotlinx.coroutines.flow.updateAndGet

/** The journal of what was done. Lists have the oldest first. Every method throws a StorageFailure. */
interface ActivityStore {
    /** Returns them with ids that no line has had. */
    fun add(lines: List<ActivityLine>): List<ActivityLine>

    /** As one step. Returns the new line, or null if there is none with that id. */
    fun update(id: Long, change: (ActivityLine) -> ActivityLine): ActivityLine?

    fun remove(id: Long)

    fun find(id: Long): ActivityLine?

    fun last(count: Int): List<ActivityLine>

    fun ofErrand(id: String): List<ActivityLine>

    fun ofConversation(id: String): List<ActivityLine>

    fun ofThing(kind: String, key: String): List<ActivityLine>
}

/** For a phone that is thrown away. */
class MemoryActivityStore : ActivityStore {
    private val lines = MutableStateFlow(emptyList<ActivityLine>())
    private val lastId = MutableStateFlow(0L)

    override fun add(lines: List<ActivityLine>): List<ActivityLine> {
        val added = lines.map { line -> line.copy(id = lastId.updateAndGet { it + 1 }) }
        this.lines.update { it.takeLast(KEPT) + added }
        return added
    }

    override fun update(id: Long, change: (ActivityLine) -> ActivityLine) =
        lines.updateAndGet { all -> all.map { if (it.id == id) change(it) else it } }.findLast { it.id == id }

    override fun remove(id: Long) = lines.update { all -> all.filter { it.id != id } }

    override fun find(id: Long) = lines.value.findLast { it.id == id }

    override fun last(count: Int) = lines.value.takeLast(count)

    override fun ofErrand(id: String) = lines.value.filter { it.errand.id == id }

    override fun ofConversation(id: String) = lines.value.filter { it.errand.conversation == id }

    override fun ofThing(kind: String, key: String) =
        lines.value.filter { it.change?.kind == kind && it.change.key == key }

    private companion object {
        /** A forecast makes tens of thousands, and reads none. */
        const val KEPT = 200
    }
}
