package dev.handset.memory

import dev.handset.capability.CallContext
import dev.handset.capability.ErrorCode
import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.Plan
import dev.handset.capability.Tool
import dev.handset.capability.ToolFacts
import dev.handset.capability.ToolFailure
import dev.handset.capability.ToolResult
import dev.handset.capability.changing
import dev.handset.capability.created
import dev.handset.capability.failed
import dev.handset.capability.invalidArguments
import dev.handset.capability.plannedTool
import dev.handset.device.PhoneClock
import dev.handset.policy.Risk
import dev.handset.policy.Topic
import dev.handset.schema.Doc
import dev.handset.schema.Within
import dev.handset.tools.page
import dev.handset.tools.quoted
import dev.handset.tools.show
import dev.handset.words.Words
import dev.handset.words.inLines
import dev.handset.words.words
import kotlinx.serialization.Serializable

/** [holdsPassword] says whether a text holds what some conversation typed into a password field. */
fun memoryTools(
    book: MemoryBook,
    clock: PhoneClock,
    holdsPassword: (conversation: String, text: String) -> Boolean,
): List<Tool> {
    val memories = RestorableMemories(book)
    return listOf(memorySave(book, memories, holdsPassword), memorySearch(book, clock), memoryForget(book, memories))
}

@Serializable
internal data class SaveMemory(
    val text: String,
    @Doc("It identifies or locates someone.") val private: Boolean = false,
    @Doc("A memory's id.") @Means(Meaning.Id) val replaces: Int? = null,
)

private fun memorySave(book: MemoryBook, memories: RestorableMemories, holdsPassword: (String, String) -> Boolean) =
    plannedTool<SaveMemory>(
        name = "memory_save",
        group = Group.Memory,
        risk = Risk.WorkspaceWrite,
        description = "Remember one preference, standing instruction or fact of the user's for later conversations.",
        facts = ToolFacts(restores = memories),
        summary = { words("memory_save", "Remember {text}", "text" to quoted(orFailure { checkedMemory(it.text) })) },
    ) { request ->
        val text = checkedMemory(request.text)
        if (holdsPassword(call.conversationId, text)) throw ToolFailure(ErrorCode.Failed, NO_PASSWORDS)
        // Models fill an optional number with 0.
        val old = orFailure { request.replaces?.takeIf { it != 0 }?.let(book::get) }
        val draft = orFailure { book.draft(text, call.conversationId, markFor(text, request.private), old?.id) }
        Plan(cardFor(draft, old)) {
            orFailure {
                val before = book.all().places()
                val saved = if (draft.id == 0) {
                    book.put(draft).also { created(memories, "${it.id}") }
                } else {
                    changing(memories, "${draft.id}") { book.put(draft) }
                }
                if (old != null && old.id != saved.id) changing(memories, "${old.id}") { book.delete(setOf(old.id)) }
                ToolResult(reportOf(saved, before, book.all().places()))
            }
        }
    }

/** The prompt counts as no private data, so what was read must not get into it by way of a memory. */
private suspend fun CallContext.markFor(text: String, isPrivate: Boolean): Memory.Mark = when {
    isPrivate -> Memory.Mark.Private
    history?.hasReadPrivate == false || isMadeOfUsersWords(text, provenance()::isUsers) -> Memory.Mark.None
    else -> Memory.Mark.AfterPrivateData
}

private fun cardFor(draft: Memory, old: Memory?): Words {
    val text = "text" to quoted(draft.text)
    val saving = if (draft.isPrivate) {
        words("memory_save_private", "Remember as private data: {text}", text)
    } else {
        words("memory_save_prompt", "Remember for every conversation: {text}", text)
    }
    val replacing = old?.let { words("memory_save_replacing", "It replaces {old}", "old" to quoted(it.text)) }
    return listOfNotNull(saving, replacing).inLines()
}

private fun reportOf(saved: Memory, before: Map<Memory, MemoryPlace>, after: Map<Memory, MemoryPlace>): String {
    val where = when {
        !saved.isPrivate -> "Every conversation will be told it."
        saved.identifies != null || saved.mark == Memory.Mark.Private -> "It is private: only memory_search shows it."
        else ->
            "Only memory_search shows it, since this conversation has read private data and these are not the " +
                "user's words. For a preference, save their own words, with replaces ${saved.id}."
    }
    val displaced = after.filter { it.value == MemoryPlace.Overflow && before[it.key] == MemoryPlace.Prompt }.keys
    val full = " The prompt is full, so only memory_search now shows ${displaced.joinToString { "#${it.id}" }}. " +
        "Tell the user."
    return "Remembered as #${saved.id}. $where" + if (displaced.isEmpty()) "" else full
}

@Serializable
internal data class SearchMemories(
    @Doc("Default: all.") val query: String = "",
    @Within(0, MAX_MEMORIES) val offset: Int = 0,
)

private fun memorySearch(book: MemoryBook, clock: PhoneClock) = plannedTool<SearchMemories>(
    name = "memory_search",
    group = Group.Memory,
    risk = Risk.Sensitive,
    description = "Find what is remembered of the user, with private facts such as addresses and who people are.",
    reads = PRIVATE_MEMORIES,
    summary = { SEARCHING },
) { (query, offset) ->
    val all = orFailure { book.all() }.asReversed()
    // Not by what matches, since even finding nothing tells something of them.
    val hasPrivate = all.any { it.isPrivate }
    Plan(SEARCHING, scopes = setOfNotNull(Topic.Memories.scope.takeIf { hasPrivate })) {
        val terms = termsOf(query)
        val counts = all.associateWith { "${it.text} ${it.identifies?.names.orEmpty()}".countOf(terms) }
        val found = all.filter { counts.getValue(it) > 0 }.sortedByDescending(counts::getValue)
        // The same thing may be said in other words, or in another language.
        val what = when {
            found.isNotEmpty() -> "matching memories (${all.size} in all)"
            terms.isEmpty() || all.isEmpty() -> "memories"
            else -> "memories, none with those words"
        }
        found.ifEmpty { all }.page(what, offset) { "#${it.id} ${quoted(it.text)}, saved ${clock.show(it.savedAt)}" }
            .copy(reads = listOfNotNull(PRIVATE_MEMORIES.takeIf { hasPrivate }))
    }
}

private val SEARCHING = words("memory_search", "Search what Handset remembers of you")

@Serializable
internal data class ForgetMemory(@Means(Meaning.Id) val id: Int? = null, @Doc("Or its words.") val text: String = "")

private fun memoryForget(book: MemoryBook, memories: RestorableMemories) = plannedTool<ForgetMemory>(
    name = "memory_forget",
    group = Group.Memory,
    risk = Risk.WorkspaceWrite,
    description = "Delete one memory.",
    facts = ToolFacts(restores = memories),
    summary = {
        if (it.id == null && termsOf(it.text).isEmpty()) invalidArguments("Give the memory's id, or its text.")
        words("memory_forget_one", "Forget a memory")
    },
) { (id, text) ->
    val memory = orFailure { if (id == null || (id == 0 && text.isNotBlank())) book.saying(text) else book.get(id) }
    Plan(words("memory_forget", "Forget {text}", "text" to quoted(memory.text))) {
        orFailure { changing(memories, "${memory.id}") { book.delete(setOf(memory.id)) } }
        ToolResult("Forgot ${memory.named}.")
    }
}

private fun MemoryBook.saying(text: String): Memory {
    val terms = termsOf(text)
    val found = sameAs(tidied(text))?.let(::listOf) ?: all().filter { it.text.countOf(terms) == terms.size }
    if (found.isEmpty()) failed("No memory has those words. memory_search gives the ids.")
    return found.singleOrNull()
        ?: failed("Several have those words, so give an id: ${found.joinToString(limit = 10) { it.named }}.")
}

/** The words of a private one are for the search alone, which has a card. */
private val Memory.named get() = "#$id ${if (isPrivate) "(private)" else quoted(text)}"
