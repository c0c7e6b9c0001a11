package dev.handset.projection

import dev.handset.log.AppEvent
import dev.handset.log.ChunkType
import dev.handset.log.EndKind
import dev.handset.log.EngineEvent
import dev.handset.log.EventData
import dev.handset.log.LogEvent
import dev.handset.log.SCREEN_STEPS
import dev.handset.log.StreamedChunk
import dev.handset.log.TokenCounts
import dev.handset.log.Unrecognised
import dev.handset.log.imageIds
import dev.handset.log.inWords
import dev.handset.log.reasoning
import dev.handset.log.text
import dev.handset.words.words
import kotlinx.collections.immutable.persistentMapOf

/** The transcript after one more event. The live view and a replay share it. An unknown event changes nothing. */
fun Transcript.after(event: LogEvent): Transcript {
    val data = event.data
    val next = if (cutOff != null && data is EngineEvent.PartOfTurn) amend(cutOff, data) else afterData(data)
    return event.seq?.let { next.copy(nextSeq = it + 1) } ?: next
}

/** Opens the turn again, so that what the engine logged of it goes before its end, and nothing shows twice. */
private fun Transcript.amend(cut: CutOff, event: EngineEvent): Transcript {
    val endKind = (event as? EngineEvent.TurnEnded)?.reason?.kind
    if (endKind == EndKind.Interrupted || endKind == EndKind.Aborted) return copy(cutOff = null)
    val ending = (rows[cut.endRow] as Row.TurnEnd).ending
    val reopened = copy(rows = rows.removingAt(cut.endRow), inTurn = true, draft = cut.draft, cutOff = null)
    val amended = reopened.afterEngineEvent(event)
    return if (event is EngineEvent.TurnEnded) amended else amended.cutOff(ending)
}

private fun Transcript.cutOff(ending: Ending) =
    copy(inTurn = true).endTurn(ending).let { it.copy(cutOff = CutOff(it.rows.lastIndex, draft)) }

private fun Transcript.afterData(data: EventData): Transcript = when (data) {
    is EngineEvent -> afterEngineEvent(data)
    is AppEvent -> afterAppEvent(data)
    is Unrecognised -> this
}

private fun Transcript.afterEngineEvent(event: EngineEvent): Transcript = when (event) {
    EngineEvent.TurnStarted -> startTurn()
    is EngineEvent.TurnEnded -> endTurn(endingOf(event.reason, announced)).dropTaken()
    is EngineEvent.UserMessage -> if (event.isFromUser) startTask(event) else this
    is EngineEvent.InboxSpliced -> splice(event)
    is EngineEvent.ChunkStreamed -> stream(event.chunk)
    is EngineEvent.ReplyFinished -> finishReply(event)
    is EngineEvent.RequestRetried -> replaceDraft(Row.Notice(retryNotice(event)))
    is EngineEvent.ToolCalled if event.name == SCREEN_STEPS -> copy(steps = steps.removing(event.callId))
    is EngineEvent.ToolCalled -> startStep(event)
    is EngineEvent.ToolAnswered -> answerStep(event)
    is EngineEvent.TodosWritten -> copy(todos = event.todos.map { Todo(it.content, it.isDone) })
    is EngineEvent.PlanningChanged -> copy(planning = event.active)
    is EngineEvent.Titled -> copy(title = event.title)
    is EngineEvent.HistoryCompacted -> add(COMPACTED)
    EngineEvent.StepStarted, EngineEvent.ResultPruned, is EngineEvent.HeaderChanged -> this
    is EngineEvent.InnerCalled, is EngineEvent.InnerAnswered -> this
}

private fun Transcript.afterAppEvent(event: AppEvent): Transcript = when (event) {
    is AppEvent.EffectIntended -> if (event.subagent == null) markEffect(event.callId, EffectState.Intended) else this
    is AppEvent.EffectEnded -> if (event.subagent == null) endEffect(event) else this
    is AppEvent.ResultDetailed -> if (event.subagent == null) addDetails(event) else this
    is AppEvent.LeftUnfinished -> copy(announced = unfinishedEnding(event, todos))
    is AppEvent.BudgetSpent -> copy(announced = budgetEnding(event))
    is AppEvent.TurnInterrupted -> holdQueue().cutOff(interruptedEnding(event.message))
    is AppEvent.TaskResumed -> copy(hasResumed = true).add(RESUMED)
    is AppEvent.Unqueued -> unqueue(event.id)
    is AppEvent.Renamed -> copy(title = event.title)
    is AppEvent.Damaged -> add(Row.Notice(damageNotice(event)))
    AppEvent.Rebuilt -> add(REBUILT)
    is AppEvent.Noticed -> add(Row.Notice(event.text))
    is AppEvent.ApprovalAnswered, is AppEvent.Exposed, is AppEvent.SubagentOpened, is AppEvent.TaskChanged -> this
}

private val RESUMED = Row.Notice(words("notice_resumed", "Going on from the interruption."))
private val COMPACTED = Row.Notice(
    words("notice_compacted", "Earlier messages were summarised to fit the model. They are still stored."),
)
private val UNANSWERED = Row.Step.Result(ok = false, "The turn ended before this call answered.")

private fun Transcript.add(row: Row) = copy(rows = rows.adding(row))

private fun Transcript.put(index: Int, row: Row) = copy(rows = rows.replacingAt(index, row))

private fun Transcript.replaceDraft(row: Row) = (draft?.let { put(it, row) } ?: add(row)).copy(draft = null)

private val Transcript.draftReply get() = draft?.let { rows[it] as Row.Reply }

private fun Transcript.startTurn() =
    copy(inTurn = true, draft = null, steps = persistentMapOf(), announced = null, cutOff = null)

private fun Transcript.startTask(message: EngineEvent.UserMessage) =
    unqueue(message.id).add(Row.Prompt(message.text, message.imageIds)).copy(isUnfinished = true, hasResumed = false)

private fun Transcript.stream(chunk: StreamedChunk): Transcript {
    val reply = draftReply ?: Row.Reply()
    val grown = when (chunk.type) {
        ChunkType.Text -> reply.copy(text = reply.text + chunk.text)
        ChunkType.Reasoning -> reply.copy(reasoning = reply.reasoning + chunk.text)
        ChunkType.Usage -> reply.copy(usage = chunk.usage?.toUsage() ?: Usage())
        ChunkType.Other -> return this
    }
    return replaceDraft(grown).copy(draft = draft ?: rows.size)
}

private fun Transcript.finishReply(reply: EngineEvent.ReplyFinished) = replaceDraft(
    Row.Reply(reply.message.text, reply.message.reasoning, reply.usage.toUsage(), cutShort = reply.interrupted),
)

private fun Transcript.startStep(call: EngineEvent.ToolCalled) =
    copy(steps = steps.putting(call.callId, rows.size)).add(Row.Step(call.name, call.arguments))

private fun Transcript.changeStep(callId: String, change: (Row.Step) -> Row.Step) =
    steps[callId]?.let { put(it, change(rows[it] as Row.Step)) } ?: this

private fun Transcript.settle(callId: String, result: Row.Step.Result) = changeStep(callId) { step ->
    if (step.result == null || step.result == UNANSWERED) step.copy(result = result) else step
}

private fun Transcript.answerStep(answer: EngineEvent.ToolAnswered) =
    settle(answer.callId, Row.Step.Result(answer.ok, answer.result.text, answer.result.imageIds))

private fun Transcript.markEffect(callId: String, effect: EffectState) = changeStep(callId) { it.copy(effect = effect) }

private fun Transcript.addDetails(event: AppEvent.ResultDetailed) =
    changeStep(event.callId) { it.copy(details = event.details) }

private fun Transcript.endEffect(outcome: AppEvent.EffectEnded) =
    markEffect(outcome.callId, if (outcome.ok) EffectState.Done else EffectState.NotDone)

private fun Transcript.endTurn(ending: Ending): Transcript {
    if (!inTurn) return this
    val settled = steps.keys.fold(this) { transcript, id -> transcript.settle(id, UNANSWERED) }
    val closed = draftReply?.let { settled.replaceDraft(it.copy(cutShort = true)) } ?: settled
    val canResume = ending.isNetworkFailure || (ending as? Ending.Failed)?.code == INTERRUPTED
    return closed.add(Row.TurnEnd(ending))
        .copy(inTurn = false, isUnfinished = isUnfinished && canResume, hasResumed = hasResumed && canResume)
}

internal fun TokenCounts.toUsage() = Usage(
    input = inputTokens.toLong() + cacheWriteTokens.toLong(),
    cacheRead = cacheReadTokens.toLong(),
    output = outputTokens.toLong(),
)

private fun retryNotice(event: EngineEvent.RequestRetried) = words(
    "notice_retry",
    "{failure} Trying again ({retry} of {most}).",
    "failure" to event.failure.inWords(),
    "retry" to event.retry,
    "most" to event.maxRetries,
)

private val REBUILT = Row.Notice(
    words("notice_rebuilt", "This conversation was rebuilt after damage. Its record has gaps, so it asks more often."),
)

private fun damageNotice(event: AppEvent.Damaged) = words(
    "notice_damaged",
    "A stored {type} event is damaged, and is left out here.",
    "type" to event.type,
)
