package dev.handset.delegation

import dev.handset.projection.Ending
import dev.handset.projection.Row
import dev.handset.projection.Usage

/** The task once its work has ended with these [rows]. [cause] says why, if it did not end by itself. */
internal fun Task.ended(rows: List<Row>, cause: TaskError?): Task {
    val (state, error) = when (val ending = rows.filterIsInstance<Row.TurnEnd>().lastOrNull()?.ending) {
        // It may have finished just before it was told to stop.
        Ending.Done, is Ending.Unfinished -> Task.State.Completed to null
        is Ending.Blocked -> Task.State.Failed to TaskError(ending.code, ending.message)
        is Ending.Failed if state != Task.State.Cancelling ->
            Task.State.Failed to TaskError(ending.code, ending.message)
        null if state != Task.State.Cancelling && cause != null -> Task.State.Failed to cause
        else -> Task.State.Cancelled to cause
    }
    val replies = rows.filterIsInstance<Row.Reply>()
    return copy(
        state = state,
        approval = null,
        answer = replies.lastOrNull { it.text.isNotBlank() }?.text?.takeIf { state == Task.State.Completed },
        toolCalls = rows.filterIsInstance<Row.Step>().map { step ->
            val isKnown = step.status != Row.Step.Status.Unknown
            Task.Step(step.tool, ok = (step.status == Row.Step.Status.Succeeded).takeIf { isKnown })
        },
        usage = replies.fold(Usage()) { sum, reply -> sum + reply.usage },
        error = error,
    )
}
