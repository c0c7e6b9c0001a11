package dev.handset.session

import dev.handset.capability.Group
import dev.handset.capability.Tool
import dev.handset.capability.ToolFacts
import dev.handset.capability.ToolResult
import dev.handset.capability.failed
import dev.handset.capability.tool
import dev.handset.device.PhoneClock
import dev.handset.log.StorageFailure
import dev.handset.memory.MemoryBook
import dev.handset.memory.memoryTools
import dev.handset.memory.termsOf
import dev.handset.memory.tidied
import dev.handset.policy.Reads
import dev.handset.policy.Risk
import dev.handset.policy.TextSource
import dev.handset.policy.Topic
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.forSearch
import dev.handset.schema.indexBeforeFolding
import dev.handset.tools.DATA_NOTICE
import dev.handset.tools.offlimits.OffLimits
import dev.handset.tools.quoted
import dev.handset.tools.show
import dev.handset.words.words
import kotlinx.serialization.Serializable

internal const val CONVERSATION_SEARCH = "conversation_search"
private const val MOST_TERMS = 8
private const val MOST_SHOWN = 6
private const val ASKED_CHARS = 300
private const val ANSWERED_CHARS = 700

@Serializable
internal data class SearchConversations(
    @Doc("A few words. Default: the latest.") @Length(0, 200) val query: String = "",
)

/** The whole group. [store] gives null where no conversations are kept. */
fun rememberingTools(
    book: MemoryBook,
    offLimits: OffLimits,
    clock: PhoneClock,
    store: () -> SessionStore?,
): List<Tool> {
    val ofMemories = memoryTools(book, clock) { conversation, text ->
        store()?.run { passwordsFor(conversation).forOtherTexts.strike(text) != text } == true
    }
    return ofMemories + conversationSearch(store, offLimits, clock)
}

private fun conversationSearch(store: () -> SessionStore?, offLimits: OffLimits, clock: PhoneClock) =
    tool<SearchConversations>(
        name = CONVERSATION_SEARCH,
        group = Group.Memory,
        risk = Risk.Sensitive,
        description = "Find what was said in earlier conversations.",
        // An answer may repeat a stranger's text, and a message may be a rule's or another agent's.
        reads = Reads(TextSource.Conversations, private = true),
        facts = ToolFacts(Topic.Conversations),
        summary = { (query) ->
            if (query.isBlank()) {
                words("conversation_latest", "Read the latest conversations")
            } else {
                words("conversation_search", "Search earlier conversations for {query}", "query" to quoted(query))
            }
        },
    ) { (query) ->
        val terms = termsOf(query).take(MOST_TERMS)
        val found = try {
            store()?.let { EarlierConversations(it, offLimits).find(terms, except = call.conversationId) }.orEmpty()
        } catch (failure: StorageFailure) {
            failed(failure.message)
        }
        val lines = found.take(MOST_SHOWN).map { it.shown(terms, clock) }
        val heading = when {
            found.isEmpty() -> "Nothing was found in earlier conversations."
            found.size > MOST_SHOWN -> "From earlier conversations, which have more. $DATA_NOTICE"
            else -> "From earlier conversations. $DATA_NOTICE"
        }
        val closed = "Answers that may draw on an app that is off limits are left out."
            .takeIf { offLimits.packages.any() }
        ToolResult((listOf(heading) + lines + listOfNotNull(closed)).joinToString("\n"))
    }

private fun EarlierTurn.shown(terms: List<String>, clock: PhoneClock) = listOfNotNull(
    "${clock.show(at)}, in ${quoted(tidied(title ?: "Untitled"))}",
    "  User: ${quoted(excerptOf(asked, terms, ASKED_CHARS))}",
    "  Handset: ${quoted(excerptOf(answered, terms, ANSWERED_CHARS))}".takeIf { answered.isNotEmpty() },
).joinToString("\n")

/** On one line, around the first of [terms] that it has. */
private fun excerptOf(whole: String, terms: List<String>, length: Int): String {
    val text = tidied(whole)
    val folded = text.forSearch()
    val at = terms.map(folded::indexOf).firstOrNull { it >= 0 }?.let(text::indexBeforeFolding) ?: 0
    val start = (at - length / 3).coerceIn(0, maxOf(0, text.length - length))
    val part = text.drop(start).take(length).dropWhile(Char::isLowSurrogate).dropLastWhile(Char::isHighSurrogate)
    return (if (start > 0) "…" else "") + part + if (start + length < text.length) "…" else ""
}
