package dev.handset.capability

import kotlinx.collections.immutable.persistentMapOf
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
    /** By id, in order. A forecast makes tens of thousands, and an `undo` step may need any of them. */
    private val byId = MutableStateFlow(persistentMapOf<Long, ActivityLine>())
    private val lastId = MutableStateFlow(0L)
    private val lines get() = byId.value.values

    override fun add(lines: List<ActivityLine>) = lines.map { line ->
        line.copy(id = lastId.updateAndGet { it + 1 }).also { added -> byId.update { it.putting(added.id, added) } }
    }

    override fun update(id: Long, change: (ActivityLine) -> ActivityLine) =
        byId.updateAndGet { all -> all[id]?.let { all.putting(id, change(it)) } ?: all }[id]

    override fun remove(id: Long) = byId.update { it.removing(id) }

    override fun find(id: Long) = byId.value[id]

    override fun last(count: Int) = lines.toList().takeLast(count)

    override fun ofErrand(id: String) = lines.filter { it.errand.id == id }

    override fun ofConversation(id: String) = lines.filter { it.errand.conversation == id }

    override fun ofThing(kind: String, key: String) = lines.filter { it.change?.kind == kind && it.change.key == key }
}
