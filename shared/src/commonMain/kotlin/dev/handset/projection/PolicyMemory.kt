package dev.handset.projection

import dev.handset.log.AppEvent
import dev.handset.log.EndKind
import dev.handset.log.EngineEvent
import dev.handset.log.LogEvent
import dev.handset.log.Unrecognised
import dev.handset.log.eventTypeOf
import dev.handset.policy.Answer
import dev.handset.policy.History
import dev.handset.policy.Reads
import dev.handset.policy.TextSource

/**
 * What the policy must remember of a conversation, as a pure fold of its whole log. It comes from Handset's own
 * events, so compaction and subagents cannot hide it.
 */
@ConsistentCopyVisibility
data class PolicyMemory private constructor(
    val history: History,
    /** The number of the latest turn, by which a yes for one task is told from that for another. */
    val turn: Int,
    /** The calls with an effect that the model has yet to hear of. */
    private val unheard: Map<CallKey, UnheardEffect>,
) {
    constructor() : this(History(), turn = 0, unheard = emptyMap())

    private data class CallKey(val subagent: String?, val callId: String)

    /** [toldBy] is the call whose result will tell of it, if that is not its own. */
    private data class UnheardEffect(val tool: String, val isDone: Boolean, val toldBy: String? = null)

    fun after(event: LogEvent): PolicyMemory = when (val data = event.data) {
        EngineEvent.TurnStarted -> copy(history = history.withoutRefusals(), turn = turn + 1)
        is EngineEvent.ToolAnswered -> afterResult(data)
        is EngineEvent.TurnEnded -> afterTurn(isFinished = data.reason.kind == EndKind.Completed)
        is AppEvent.TurnInterrupted -> afterTurn(isFinished = false)
        is AppEvent.Exposed -> copy(history = history + Reads(data.source, data.private, data.about))
        is AppEvent.ApprovalAnswered -> afterAnswer(data)
        is AppEvent.TaskChanged -> copy(history = history.copy(wasDelegated = true))
        is AppEvent.EffectIntended -> afterIntent(data)
        is AppEvent.EffectEnded -> afterOutcome(data)
        is AppEvent.Damaged -> afterLossOf(data.type)
        AppEvent.Rebuilt -> afterLossOf(EXPOSURE).afterLossOf(INTENT)
        is Unrecognised -> afterLossOf(data.type)
        else -> this
    }

    private fun afterAnswer(approval: AppEvent.ApprovalAnswered) = when (approval.answer) {
        null, Answer.Reject ->
            copy(history = history.copy(wasRefused = true, wasRefusedData = history.wasRefusedData || approval.toRead))

        else -> allowed(approval.tool)
    }

    private fun allowed(tool: String) = copy(
        history = history.withoutRefusals().copy(
            unsettled = history.unsettled - tool,
            allowedSinceLostIntent = history.allowedSinceLostIntent?.plus(tool),
        ),
    )

    private fun afterIntent(intent: AppEvent.EffectIntended): PolicyMemory {
        val call = CallKey(intent.subagent, intent.callId)
        return copy(unheard = unheard + (call to UnheardEffect(intent.tool, isDone = false)))
    }

    private fun afterOutcome(outcome: AppEvent.EffectEnded): PolicyMemory {
        val call = CallKey(outcome.subagent, outcome.callId)
        val effect = unheard[call] ?: return this
        return copy(unheard = if (outcome.ok) unheard + (call to effect.copy(isDone = true)) else unheard - call)
    }

    /** The model repeats a call that seems to have failed, even if the phone knows better. */
    private fun afterResult(answer: EngineEvent.ToolAnswered): PolicyMemory {
        val call = CallKey(subagent = null, answer.callId)
        val told = unheard.filter { (key, effect) -> key == call || effect.toldBy == answer.callId }
        if (answer.ok && answer.parentCallId != null) {
            return copy(unheard = unheard + told.mapValues { it.value.copy(toldBy = answer.parentCallId) })
        }
        val heard = copy(unheard = unheard - told.keys)
        return if (answer.ok) heard else heard.unsettle(told.values.toList())
    }

    /** A subagent's calls are settled only here. Unless the turn finished, the model never heard of them. */
    private fun afterTurn(isFinished: Boolean) =
        unsettle(unheard.values.filterNot { it.isDone && isFinished }).copy(unheard = emptyMap())

    private fun unsettle(effects: List<UnheardEffect>) =
        copy(history = history.copy(unsettled = history.unsettled + effects.map { it.tool }))

    /** An event that cannot be read counts as the worst that it may have said. Losing any other only adds caution. */
    private fun afterLossOf(type: String) = when (type) {
        EXPOSURE -> copy(history = history + Reads(TextSource.Unknown, private = true))
        INTENT -> copy(history = history.copy(allowedSinceLostIntent = emptySet()))
        APPROVAL -> copy(history = history.copy(wasRefused = true))
        else -> this
    }

    private companion object {
        val EXPOSURE = eventTypeOf<AppEvent.Exposed>()
        val INTENT = eventTypeOf<AppEvent.EffectIntended>()
        val APPROVAL = eventTypeOf<AppEvent.ApprovalAnswered>()
    }
}
