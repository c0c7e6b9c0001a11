package dev.handset.capability

import dev.handset.device.ExpectedPage
import dev.handset.log.ResultDetails
import dev.handset.policy.Action
import dev.handset.policy.ApprovalReply
import dev.handset.policy.Caller
import dev.handset.policy.Commitment
import dev.handset.policy.Reads
import dev.handset.policy.Refusal
import dev.handset.words.Words
import dev.handset.words.verbatim
import kotlinx.serialization.json.JsonElement

/** [sessionId] is a subagent's, or else the same as [conversationId]. */
data class Call(
    val sessionId: String,
    val conversationId: String,
    val id: String,
    val tool: String,
    val args: JsonElement,
    /** The page on which a rule's step may act. */
    val expects: ExpectedPage? = null,
)

/** A call that comes later in the same reply. The engine gives a [rating] for one of its own tools. */
class LaterCall(val call: Call, val rating: EngineRating)

/** The conversation or rule run in which a call is made. */
interface CallScope {
    val caller: Caller

    /** The groups that its mode offers, or null for all. */
    val groups: Set<Group>?

    /** Null in an unattended run, where nothing waits for the user. */
    val attendant: Attendant?

    /** The receipt that [call] goes on. */
    fun errandOf(call: Call) = Errand(call.conversationId, verbatim(call.tool))

    suspend fun provenance(tools: ToolIndex): Provenance = Provenance.AllUsers

    /** Its arguments are sound, and this is what it is to do. */
    fun onPrepared(summary: Words) = Unit

    fun onRefusal(action: Action, why: Refusal) = Unit

    fun onCommitting(touch: Commitment) = Unit

    /** Null when nobody answered. What a yes grants is in [caller] once this returns. */
    suspend fun ask(request: ApprovalRequest): ApprovalReply?

    /** Returns once the intent is stored, so that no effect can happen unrecorded. */
    suspend fun recordIntent(call: Call)

    suspend fun recordOutcome(call: Call, ok: Boolean)

    suspend fun recordDetails(call: Call, details: ResultDetails) = Unit

    /** Returns once it is stored, so that the model cannot have read what a restart forgets. */
    suspend fun recordExposure(reads: Reads)
}
