package dev.handset.memory

import dev.handset.capability.CallContext
import dev.handset.capability.ErrorCode
import dev.handset.capability.Restorable
import dev.handset.capability.ToolFailure
import dev.handset.policy.Reads
import dev.handset.policy.TextSource
import dev.handset.schema.BadInput
import dev.handset.tools.quoted
import dev.handset.words.Words
import dev.handset.words.words

internal val PRIVATE_MEMORIES = Reads.usersOwn(TextSource.Memories)

/** A memory's key is its id. */
internal class RestorableMemories(private val book: MemoryBook) : Restorable<Memory> {
    override val kind = "memory"
    override val states = Memory.serializer()
    override val reads = PRIVATE_MEMORIES

    override suspend fun read(key: String) = orFailure { book.find(key.toInt()) }

    override suspend fun CallContext.restore(key: String, state: Memory?) = key.also { putBack(it, state) }

    suspend fun putBack(key: String, state: Memory?) {
        // The one that is there may have been made private.
        val same = state?.let { orFailure { book.sameAs(it.text) } }?.takeIf { it.id != state.id }
        if (same != null) {
            throw ToolFailure(ErrorCode.Failed, words("memory_already", "It is remembered as {id}.", "id" to same.id))
        }
        orFailure { if (state == null) book.delete(setOf(key.toInt())) else book.put(state) }
    }

    override fun describe(key: String, before: Memory?, after: Memory?): Words {
        val old = "old" to quoted(before?.text.orEmpty())
        val text = "text" to quoted(after?.text.orEmpty())
        return when {
            after == null -> words("memory_did_forget", "Forgot {old}", old)
            before == null -> words("memory_did_save", "Remembered {text}", text)
            before.text != after.text -> words("memory_did_replace", "Remembered {text} in place of {old}", text, old)
            before.isPrivate == after.isPrivate -> words("memory_did_keep", "Kept the memory {text}", text)
            after.isPrivate -> words("memory_did_hide", "Made the memory {text} private", text)
            else -> words("memory_did_show", "Made the memory {text} no longer private", text)
        }
    }
}

/** What the book refuses fails the call, and is no fault of Handset's. */
internal inline fun <T> orFailure(use: () -> T): T = try {
    use()
} catch (refused: BadInput) {
    throw ToolFailure(ErrorCode.Failed, refused.words)
}
