package dev.handset.rules

import dev.handset.rules.outbox.HeldCall
import dev.handset.rules.running.RuleEvent
import dev.handset.rules.running.TriggerState
import kotlinx.serialization.Serializable
import kotlin.time.Instant

/** What the scheduler must remember of a rule across restarts. */
@Serializable
data class RuleState(
    val triggers: List<TriggerState> = emptyList(),
    /** The runs of the last 24 hours. */
    val firings: List<Firing> = emptyList(),
    /** The events that wait their turn, the oldest first. */
    val queue: List<RuleEvent> = emptyList(),
    /** When a run last made way for them. */
    val freedAt: Instant? = null,
)

/** [event] is the [RuleEvent.digest] of what set it off, and [sender] a digest of who did, if someone. */
@Serializable
data class Firing(val at: Instant, val tokens: Long = 0, val event: String = "", val sender: String? = null)

/** Every method throws [StorageFailure]. */
interface RuleStore {
    fun rules(): List<StoredRule>

    /** Runs [work] as one change, during which no other thread or process changes the store. */
    fun <T> locked(work: () -> T): T

    /** One that no rule has ever had here, since a notification may still name a rule that was deleted. */
    fun newId(): String

    fun save(stored: StoredRule)

    /** With its state, its runs and its calls in the outbox. */
    fun delete(id: String)

    fun state(id: String): RuleState

    fun saveState(id: String, state: RuleState)

    /** The latest first. */
    fun runs(id: String, limit: Int): List<RuleRun>

    fun run(key: Long): RuleRun?

    /** The oldest first. */
    fun waitingRuns(id: String): List<RuleRun>

    /** Returns its key, for [replaceRun]. */
    fun addRun(id: String, run: RuleRun): Long

    fun replaceRun(key: Long, run: RuleRun)

    /** Those that are taking steps, or that the last process left so, each with its rule's id. */
    fun openRuns(): List<Pair<String, RuleRun>>

    /** The outbox, the oldest first. */
    fun heldCalls(): List<HeldCall>

    /** Returns it with an id that no call has had. */
    fun addHeld(call: HeldCall): HeldCall

    fun replaceHeld(call: HeldCall)

    fun deleteHeld(id: Long)
}

/** The id of the rule whose history has it, by conversation. One outlasts that history, and is then under none. */
fun RuleStore.rulesByConversation(): Map<String, String> = rules().filter { it.rule.usesModel }
    .flatMap { stored -> runs(stored.id, Int.MAX_VALUE).flatMap { it.conversations }.map { it to stored.id } }.toMap()

/** The latest first, without the skips. A row of those is one record, so a few records reach far enough. */
fun RuleStore.lastRunsOf(id: String): List<RuleRun> = runs(id, limit = 20).filter { it.skip == null }
