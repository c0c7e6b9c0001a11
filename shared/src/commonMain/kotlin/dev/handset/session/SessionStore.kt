package dev.handset.session

import dev.handset.log.EventLog
import dev.handset.policy.Preset
import dev.handset.projection.PolicyMemory
import dev.handset.projection.Transcript
import dev.handset.projection.after
import dev.handset.provider.ModelChoice
import dev.handset.schema.BadInput
import kotlinx.serialization.Serializable
import kotlin.time.Instant

/** What the user has chosen for one conversation. With no [model], it takes the default. */
@Serializable
data class SessionOptions(
    val preset: Preset = Preset.Ask,
    val mode: String = Mode.DEFAULT.id,
    val model: ModelChoice? = null,
)

/** [parentId] is set for a subagent's session. */
data class SessionInfo(
    val id: String,
    val parentId: String?,
    val title: String?,
    val createdAt: Instant,
    val updatedAt: Instant,
    val options: SessionOptions,
)

data class SearchHit(val sessionId: String, val at: Instant, val excerpt: String)

/** Every method throws [StorageFailure]. */
interface SessionStore : EventLog {
    /** Conversations without their subagents, the latest first. */
    fun list(): List<SessionInfo>

    fun find(id: String): SessionInfo?

    /** Creates the session, or changes its options. */
    fun save(id: String, options: SessionOptions, parentId: String? = null)

    /** The conversations that may have been cut off. */
    fun running(): List<String>

    /** Those whose id starts with [prefix] and that have had more than one turn. */
    fun withSeveralTurns(prefix: String): List<String>

    /** The session and its subagents, each after its parent. */
    fun familyOf(id: String): List<String>

    /** The conversation with the rows of at least its last [turns] turns, at a cost that grows only with those. */
    fun tailOf(id: String, turns: Int = 1): Transcript = transcriptOf(id)

    /** The latest messages that hold all the words of [text]. */
    fun search(text: String): List<SearchHit>

    /** The sessions in which a password was typed, found without reading every log. */
    fun withPasswords(): List<String>

    fun draft(id: String): String

    /** The conversations that have a draft and no message yet. */
    fun unsent(): List<String>

    fun setDraft(id: String, text: String)

    /** With its subagents. The engine's files of them become [leftovers]. */
    fun delete(id: String)

    val leftovers: Leftovers
}

fun EventLog.transcriptOf(sessionId: String): Transcript = skim(sessionId).fold(Transcript(), Transcript::after)

fun EventLog.policyMemoryOf(sessionId: String): PolicyMemory = skim(sessionId).fold(PolicyMemory(), PolicyMemory::after)

private const val MAX_ID_WEIGHT = 200

/** The engine names a folder after the id, with five bytes for each character that is not plain. Throws [BadInput]. */
fun checkSessionId(id: String): String {
    if (id.isBlank() || id.any { it.isISOControl() }) throw BadInput("A conversation's id must be printable text.")
    val plain = Regex("[A-Za-z0-9_-]").findAll(id).count()
    if (plain + 5 * (id.length - plain) > MAX_ID_WEIGHT) {
        throw BadInput("An id can have $MAX_ID_WEIGHT plain letters, or ${MAX_ID_WEIGHT / 5} other characters.")
    }
    return id
}
