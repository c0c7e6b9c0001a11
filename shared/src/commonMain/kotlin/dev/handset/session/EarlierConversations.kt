package dev.handset.session

import dev.handset.log.EngineEvent
import dev.handset.log.LogEvent
import dev.handset.log.spokenText
import dev.handset.memory.countOf
import dev.handset.policy.TextSource
import dev.handset.projection.ATTACHED
import dev.handset.projection.Row
import dev.handset.projection.Transcript
import dev.handset.projection.after
import dev.handset.projection.without
import dev.handset.tools.hasWord
import dev.handset.tools.offlimits.OffLimits
import kotlin.time.Instant

/** A message of the user's and the last answer to it, as another conversation may see them. */
internal data class EarlierTurn(val title: String?, val at: Instant, val asked: String, val answered: String = "")

/** Finds what was said in other conversations. Throws [dev.handset.log.StorageFailure]. */
internal class EarlierConversations(private val store: SessionStore, private val offLimits: OffLimits) {
    /** Those with the most of [terms] first, and of them the latest. With no terms, the last of each conversation. */
    fun find(terms: List<String>, except: String): List<EarlierTurn> {
        val read = candidatesFor(terms).filter { it != except }.take(MOST_READ).map(::exchangesOf)
        if (terms.isEmpty()) return read.mapNotNull { it.lastOrNull() }
        // Counted after the striking, so that a guess at a password finds nothing.
        val counts = read.flatten().associateWith {
            "${it.asked} ${it.answered}".countOf(terms)
        }.filterValues { it > 0 }
        return counts.keys.sortedWith(compareByDescending(counts::getValue).thenByDescending { it.at })
    }

    private fun candidatesFor(terms: List<String>): List<String> {
        if (terms.isEmpty()) return store.list().map { it.id }
        fun having(text: String) = store.search(text).map { it.sessionId }.distinct()
        val withSome = terms.flatMap(::having).groupingBy { it }.eachCount()
        return (having(terms.joinToString(" ")) + withSome.keys.sortedByDescending(withSome::getValue)).distinct()
    }

    private fun exchangesOf(id: String): List<EarlierTurn> {
        val events = store.skim(id).without(store.passwordsFor(id)).toList()
        val transcript = events.fold(Transcript(), Transcript::after)
        val hidesAnswers = mayHaveSeenClosedApp(id, transcript)
        // A rule's prompt holds its trigger's text.
        if (hidesAnswers && id.startsWith(RULE_RUN_PREFIX)) return emptyList()
        return buildList {
            for (event in events) {
                val text = event.spokenText ?: continue
                when {
                    event.isPrompt -> add(EarlierTurn(transcript.title, event.time, text.substringBefore(ATTACHED)))
                    !hidesAnswers && isNotEmpty() -> set(lastIndex, last().copy(answered = text))
                }
            }
        }
    }

    private val LogEvent.isPrompt get() = data is EngineEvent.UserMessage

    /** Nothing records which app an answer draws on, so it goes by the names in what the conversation was shown. */
    private fun mayHaveSeenClosedApp(id: String, transcript: Transcript): Boolean {
        val names = offLimits.packages.flatMap { listOf(it, offLimits.labelOf(it)) }.ifEmpty { return false }
        if (id.startsWith(RULE_RUN_PREFIX) && NOTIFICATION in store.policyMemoryOf(id).history.sources) return true
        val rows = transcript.rows + store.familyOf(id).drop(1).flatMap { store.transcriptOf(it).rows }
        return rows.filterIsInstance<Row.Step>().any { step ->
            val shown = step.result?.text.orEmpty().lines().filterNot { "off limits" in it }
            val texts = shown + listOfNotNull(step.arguments.takeIf { step.ok == true })
            // What an earlier search found does not say where it came from.
            (step.tool == CONVERSATION_SEARCH && step.ok == true) || texts.any { names.any(it::hasWord) }
        }
    }

    private companion object {
        const val MOST_READ = 10
        val NOTIFICATION = TextSource.Notification.wording.english
    }
}
