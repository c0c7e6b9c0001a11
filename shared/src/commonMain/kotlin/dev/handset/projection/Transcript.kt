package dev.handset.projection

import dev.handset.policy.History
import kotlinx.collections.immutable.PersistentList
import kotlinx.collections.immutable.PersistentMap
import kotlinx.collections.immutable.persistentListOf
import kotlinx.collections.immutable.persistentMapOf
import kotlinx.serialization.Serializable
import kotlinx.serialization.Transient

@Serializable
data class Todo(val text: String, val done: Boolean)

/** A conversation, as a pure fold of its log: see [after]. What outlasts a turn, but for the rows, is serializable. */
@Serializable
data class Transcript(
    @Transient val rows: PersistentList<Row> = persistentListOf(),
    val title: String? = null,
    val todos: List<Todo> = emptyList(),
    val planning: Boolean = false,
    /** The tools that the person has allowed for the whole conversation. */
    val granted: Set<String> = emptySet(),
    val inTurn: Boolean = false,
    val queued: List<Queued> = emptyList(),
    /** Whether the last task has started, and has neither ended nor been stopped. */
    val isUnfinished: Boolean = false,
    /** Whether that task has been resumed already. */
    val hasResumed: Boolean = false,
    /** The number of the engine's next event. */
    val nextSeq: Long = 0,
    /** The ids in the engine's two inboxes, by its names for them. */
    internal val inboxes: Map<String, List<String>> = emptyMap(),
    /** The row of the reply that is streaming. */
    @Transient internal val draft: Int? = null,
    /** The rows of this turn's steps, by call id. */
    @Transient internal val steps: PersistentMap<String, Int> = persistentMapOf(),
    /** Why the turn is about to end, when the engine has said so ahead of its `turn/end`. */
    @Transient internal val announced: Ending? = null,
    /** The turn that was closed without the engine, which may yet tell more of it. */
    @Transient internal val cutOff: CutOff? = null,
    internal val remembered: History = History(),
    /** The calls with an effect that the model has yet to hear of, by subagent and call id. */
    internal val intents: Map<Pair<String?, String?>, Acting> = emptyMap(),
    /** The tools of calls whose outcome the model never heard. */
    internal val lostEffects: Set<String> = emptySet(),
    /** How many rows come before [rows], when only the end of the conversation has been read. */
    val earlierRows: Int = 0,
) {
    val history: History get() = remembered.copy(unsettled = lostEffects)
    val held: List<Queued> get() = queued.filter { it.isHeld }
    val canContinue: Boolean get() = !inTurn && (isUnfinished || held.isNotEmpty())
}

@Serializable
data class Acting(val tool: String, val isDone: Boolean = false)

data class CutOff(val endRow: Int, val draft: Int?)
