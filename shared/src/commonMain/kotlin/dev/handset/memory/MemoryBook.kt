package dev.handset.memory

import dev.handset.schema.BadInput
import dev.handset.schema.JsonFile
import dev.handset.words.words
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import kotlinx.serialization.Serializable
import okio.FileSystem
import okio.Path
import kotlin.time.Clock

internal const val MAX_MEMORIES = 1000

/** All memories, in one file in the engine's private [folder]. Every method throws [BadInput]. */
class MemoryBook(fileSystem: FileSystem, folder: Path, private val clock: Clock) {
    /** An id is never given out again, since a conversation may still know the old memory by it. */
    @Serializable
    private data class Stored(val nextId: Int = 1, val memories: List<Memory> = emptyList()) {
        fun with(memory: Memory) = Stored(maxOf(nextId, memory.id + 1), without(memory.id).memories + memory)

        fun without(id: Int?) = copy(memories = memories.filter { it.id != id })
    }

    private val file = JsonFile(fileSystem, folder / "memories.json", Stored.serializer(), Stored())
    private val changing = Mutex()

    internal val storedFile: JsonFile<*> get() = file

    /** In the order of their last saving, which no change of the clock upsets. */
    fun all(): List<Memory> = file.read().memories

    fun find(id: Int): Memory? = all().find { it.id == id }

    fun get(id: Int): Memory =
        find(id) ?: throw BadInput(words("memory_unknown", "There is no memory {id}.", "id" to id))

    internal fun sameAs(text: String): Memory? = all().find { isSameMemory(it.text, text) }

    /** The person's own words. Only they can take a mark off. With no choice of [isPrivate], it stays as it was. */
    suspend fun write(typed: String, isPrivate: Boolean? = null, replaces: Int? = null): Memory = changing.withLock {
        val text = checkedMemory(typed)
        val old = replaces?.let(::get)
        val same = sameAs(text)
        val kept = listOfNotNull(old, same).maxOfOrNull { it.mark } ?: Memory.Mark.None
        val mark = isPrivate?.let { if (it) Memory.Mark.Private else Memory.Mark.None } ?: kept
        val source = old?.takeIf { it.text == text }?.conversation
        store(Memory((old ?: same)?.id ?: newId(), text, clock.now(), source, mark), instead = same?.id)
    }

    /** What saving the model's words would leave. A new memory has the id 0. */
    internal fun draft(text: String, conversation: String, mark: Memory.Mark, replaces: Int?): Memory {
        val old = replaces?.let(::get)
        val same = sameAs(text)
        val newMark = when {
            Memory.Mark.Private in listOf(mark, old?.mark, same?.mark) -> Memory.Mark.Private
            // Words that once came from no private data give none away.
            else -> minOf(mark, same?.mark ?: mark)
        }
        return same?.copy(savedAt = clock.now(), mark = newMark)
            ?: Memory(old?.id ?: 0, text, clock.now(), conversation, newMark)
    }

    /** Stores a [draft], or puts back what was there. */
    internal suspend fun put(memory: Memory): Memory = changing.withLock {
        store(if (memory.id == 0) memory.copy(id = sameAs(memory.text)?.id ?: newId()) else memory)
    }

    suspend fun delete(ids: Set<Int>) = changing.withLock { file.write(ids.fold(file.read(), Stored::without)) }

    /** Adds those that say something new, while there is room, and returns how many found none. */
    internal fun restore(memories: List<Memory>): Int {
        val before = file.read()
        val known = before.memories.map { gistOf(it.text) }.toMutableSet()
        val fresh = memories.map { it.copy(text = tidied(it.text).take(MAX_MEMORY)) }
            .filter { it.text.isNotEmpty() && known.add(gistOf(it.text)) }
        val fitting = fresh.take((MAX_MEMORIES - before.memories.size).coerceAtLeast(0))
        val added = fitting.fold(before.copy(memories = emptyList())) { stored, memory ->
            // A restored conversation may know it by its id.
            val isFree = memory.id in before.nextId..<Int.MAX_VALUE / 2 && stored.memories.none { it.id == memory.id }
            stored.with(if (isFree) memory else memory.copy(id = stored.nextId))
        }
        // Before those that are here, which thus keep their room in the prompt.
        val after = added.copy(memories = added.memories + before.memories)
        if (after != before) file.write(after)
        return fresh.size - fitting.size
    }

    private fun newId() = with(file.read()) { maxOf(nextId, (memories.maxOfOrNull { it.id } ?: 0) + 1) }

    private fun store(memory: Memory, instead: Int? = null): Memory {
        val after = file.read().without(instead).with(memory)
        if (after.memories.size > MAX_MEMORIES) {
            throw BadInput(
                words("memory_full", "There are {most} memories already. Delete one first.", "most" to MAX_MEMORIES),
            )
        }
        file.write(after)
        return memory
    }
}
