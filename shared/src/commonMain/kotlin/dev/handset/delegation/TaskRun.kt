package dev.handset.delegation

import dev.handset.capability.ApprovalRequest
import dev.handset.capability.CardText
import dev.handset.capability.Content
import dev.handset.engine.EngineFailure
import dev.handset.log.StorageFailure
import dev.handset.policy.Answer
import dev.handset.policy.ApprovalReply
import dev.handset.policy.Scope
import dev.handset.projection.TurnSummary
import dev.handset.provider.ProviderGone
import dev.handset.session.Conversation
import dev.handset.session.Driver
import dev.handset.session.Person
import dev.handset.session.Turn
import dev.handset.session.nextTurn
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.CompletableDeferred
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.first
import kotlinx.coroutines.flow.update
import kotlinx.coroutines.launch
import kotlinx.coroutines.withTimeoutOrNull
import kotlin.concurrent.Volatile

/** A task that has not ended. While it runs, it stands between its conversation and the person. */
internal class TaskRun(
    queued: Task,
    val conversation: Conversation,
    private val text: String,
    private val options: TaskOptions,
    private val newId: () -> String,
) : Person by conversation.scope.person {
    private val current = MutableStateFlow(queued)
    val task: StateFlow<Task> = current

    private val cancelled = CompletableDeferred<TaskError?>()
    private var turn: Turn? = null

    @Volatile
    private var pending: Pair<String, CompletableDeferred<CallersAnswer>>? = null

    fun cancel(cause: TaskError? = null) {
        current.update { if (it.state.isFinal) it else it.copy(state = Task.State.Cancelling, approval = null) }
        cancelled.complete(cause)
    }

    /** False if the approval is no longer open. */
    fun answer(approvalId: String, allow: Boolean, reason: String?): Boolean {
        val reply = pending?.takeIf { it.first == approvalId && !cancelled.isCompleted }?.second ?: return false
        // First, so that a caller which looks at once does not see the approval that it has just answered.
        withdraw(approvalId)
        return reply.complete(CallersAnswer(allow, reason))
    }

    /** Does the work after [awaitEarlier], and returns how it ended. By then the engine has stopped working on it. */
    suspend fun run(awaitEarlier: suspend () -> Unit): Task {
        var failure: TaskError? = null
        coroutineScope {
            val working = launch {
                awaitEarlier()
                failure = failureOf { workUntilTimeout() }
            }
            val cancelling = launch {
                cancelled.await()
                working.cancel()
            }
            working.join()
            cancelling.cancel()
        }
        val cause = if (cancelled.isCompleted) cancelled.await() else null
        return current.value.ended(turn?.summary ?: TurnSummary(emptyList()), cause ?: failure).copy(cost = turn?.cost)
    }

    fun publish(ended: Task) {
        current.value = ended
    }

    private suspend fun workUntilTimeout() = coroutineScope {
        val timer = launch {
            delay(options.timeout)
            this@TaskRun.cancel(timedOut())
        }
        work()
        timer.cancel()
    }

    private suspend fun work() {
        // The person may be using the conversation themselves.
        conversation.awaitIdle()
        change { copy(state = Task.State.Running) }
        val own = conversation.options.value
        conversation.configure(options.session.copy(mode = own.mode, model = options.session.model ?: own.model))
        val next = conversation.nextTurn(Driver.Deputy(this), waitsForNetwork = true)
        turn = next
        next.run(listOf(Content.Text(text)))
    }

    override suspend fun approve(request: ApprovalRequest): ApprovalReply? {
        val isCallers = when (options.authority) {
            Authority.None -> false
            Authority.Routine -> request.isOrdinary
            Authority.All -> !request.isOwnersAlone
        }
        val shown = request.pending(newId(), if (isCallers) Approver.Caller else Approver.Person)
        val reply = CompletableDeferred<CallersAnswer>()
        pending = (shown.approvalId to reply).takeIf { isCallers }
        change { copy(state = Task.State.AwaitingApproval, approval = shown) }
        try {
            val answer = withTimeoutOrNull(options.approvalTimeout) {
                if (isCallers) reply.await().replyTo(request) else conversation.scope.person.approve(request)
            }
            val who = if (isCallers) "the caller" else "the person"
            if (answer == null) change { copy(unanswered = unanswered + "No answer from $who: ${shown.summary}") }
            return answer.takeUnless { cancelled.isCompleted }
        } finally {
            reply.cancel()
            withdraw(shown.approvalId)
        }
    }

    private fun withdraw(approvalId: String) =
        change { if (approval?.approvalId == approvalId) copy(state = Task.State.Running, approval = null) else this }

    /** Once it is being cancelled, only its end changes it. */
    private fun change(next: Task.() -> Task) =
        current.update { if (it.state == Task.State.Cancelling || it.state.isFinal) it else it.next() }

    private fun timedOut() = TaskError("TASK_TIMEOUT", "The task was stopped at its timeout of ${options.timeout}.")

    private inline fun failureOf(work: () -> Unit): TaskError? = try {
        work()
        null
    } catch (failure: EngineFailure) {
        TaskError("ENGINE", failure.message)
    } catch (failure: ProviderGone) {
        TaskError("PROVIDER_GONE", failure.message)
    } catch (failure: StorageFailure) {
        TaskError("STORAGE", failure.message)
    } catch (failure: Exception) {
        // A task that never ended would hold up all behind it.
        if (failure is CancellationException) throw failure
        TaskError("INTERNAL", failure.message ?: "$failure")
    }
}

/** A caller's yes is always the narrowest, so it grants nothing beyond its own task. */
private class CallersAnswer(val allows: Boolean, val reason: String?) {
    fun replyTo(request: ApprovalRequest) =
        if (allows) ApprovalReply(request.yeses.first()) else ApprovalReply(Answer.Reject, reason)
}

/** Where private data goes is for the person to say, also on a card that other calls share. */
private val ApprovalRequest.isOrdinary get() = isRoutine && scopes.none { it.kind == Scope.Kind.Destination }

private fun ApprovalRequest.pending(id: String, approver: Approver): PendingApproval {
    val text = CardText(this)
    val calls = items.zip(text.summaries) { item, summary -> PendingCall(item.call.tool, item.call.args, summary) }
    return PendingApproval(id, call.tool, call.args, text.listed, text.why, approver, calls)
}
