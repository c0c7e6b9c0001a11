package dev.handset.capability

import dev.handset.device.AccessPort
import dev.handset.device.Permission
import dev.handset.device.PermissionMissing
import dev.handset.device.ServiceDown
import dev.handset.device.ShizukuPort
import dev.handset.policy.Risk
import dev.handset.schema.suggest
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.currentCoroutineContext
import kotlinx.coroutines.ensureActive
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.getAndUpdate
import kotlinx.coroutines.flow.update
import kotlinx.coroutines.flow.updateAndGet
import kotlinx.coroutines.withContext
import kotlinx.coroutines.withTimeoutOrNull
import kotlin.time.Clock

/**
 * The only way to the phone's tools. It decides for itself what may run, and does not take the engine's word.
 * Its checks come in this order: group, mode, policy, lock, and whether the call is still wanted.
 * Whatever a tool throws fails only its call, and [onFault] hears of what was not meant.
 */
class Hub(
    private val tools: List<Tool>,
    private val access: AccessPort,
    private val shizuku: ShizukuPort,
    clock: Clock,
    private val onFault: (Throwable) -> Unit = {},
    /** Throws [ToolFailure] for a call of the engine's own tools that the settings rule out. */
    private val checkForEngine: (Call, EngineRating) -> Unit = { _, _ -> },
    private val activity: ActivityLog = ActivityLog(clock),
    private val engineChanges: EngineChanges = EngineChanges { _, _ -> null },
    private val disabledGroups: () -> Set<Group> = { emptySet() },
) {
    private val gate = Gate()
    private val screen = ScreenLease(clock)

    /** By conversation. */
    private val turns = MutableStateFlow(emptyMap<String, TurnState>())

    /** The engine's own calls that have an intent, and wait for their result. */
    private val inEngine = MutableStateFlow(emptyMap<Call, EngineEffect>())

    val descriptors: List<ToolDescriptor>
        get() {
            val disabled = disabledGroups()
            return tools.filter { it.groups.none(disabled::contains) }.map { it.descriptor }
        }

    /** Also of the groups that are switched off. */
    val index = ToolIndex(tools)

    fun owns(tool: String) = index.onPhone(tool) != null

    /** Null if the device call may run, else why not. Nobody is asked about a call that could not run anyway. */
    suspend fun approve(call: Call, scope: CallScope, later: List<LaterCall> = emptyList()): ToolError? = errorOf {
        val tool = offered(call, scope)
        val prepared = guarded { tool.prepare(call.args) }
        gate.verdictOn(tool.proposal(call, prepared.summary, plan = null, scope, index).action, scope)
        val plan = try {
            preview(tool, prepared, call, scope, scope.attendant.takeIf { tool.isKnownOnlyByItsPlan })
        } catch (failure: ToolFailure) {
            // A refusal shows the screen or the page as it is.
            tool.reads?.let { scope.recordExposure(it) }
            throw failure
        }
        scope.markPassword(call, plan)
        val proposal = tool.proposal(call, prepared.summary, plan, scope, index)
        gate.approve(proposal, scope, turnOf(call)) { foresee(later, scope) }
    }

    /** A card that could not name the app, the folder or the control would allow nothing. */
    private val Tool.isKnownOnlyByItsPlan
        get() = facts.cardNeedsPlan || (descriptor.risk == Risk.Write && facts.topic == null)

    /** Without what works on a screen or a page, which will have changed by then, and what cannot be planned yet. */
    private suspend fun foresee(later: List<LaterCall>, scope: CallScope): List<Proposal> = later.mapNotNull {
        val call = it.call
        if (!owns(call.tool)) return@mapNotNull it.rating.proposal(call, scope, index)
        if (index.onPhone(call.tool)?.descriptor?.group in setOf(Group.Screen, Group.Browser)) return@mapNotNull null
        try {
            proposalFor(call, scope)
        } catch (_: ToolFailure) {
            null
        }
    }

    /** Null if it cannot be made yet. With an [attendant], they first unlock the phone or grant what is missing. */
    private suspend fun preview(
        tool: Tool,
        prepared: PreparedCall,
        call: Call,
        scope: CallScope,
        attendant: Attendant?,
    ): Plan? {
        suspend fun plan(): Plan {
            if (isHeldByLock(tool)) throw Unmet(Need.Unlock)
            return guarded { prepared.plan(contextOf(call, scope, CallPhase.Preview, attendant = null)) }
        }
        while (true) {
            try {
                // A read of the screen would end the handles of a call that is acting on it.
                return if (tool.descriptor.needsUnlock) screen.betweenActions { plan() } else plan()
            } catch (unmet: Unmet) {
                if (attendant == null) return null
                val context = contextOf(call, scope, CallPhase.Preview, attendant)
                withTimeoutOrNull(tool.descriptor.timeoutMs - ANSWER_MARGIN_MS) { context.await(unmet.need) }
                    ?: throw ToolFailure(ErrorCode.WaitingForUser, stillWaiting(unmet.need.request.english))
            }
        }
    }

    /** The same for one of the engine's own tools. It also waits for the permission to use files, if that is needed. */
    suspend fun approveForEngine(
        call: Call,
        rating: EngineRating,
        scope: CallScope,
        later: List<LaterCall> = emptyList(),
    ): ToolError? = errorOf {
        checkForEngine(call, rating)
        val proposal = rating.proposal(call, scope, index)
        gate.approve(proposal, scope, turnOf(call)) { foresee(later, scope) }
        val files = Need.Grant(Permission.Files)
        if (rating.needsFiles && !isMet(files)) {
            contextOf(call, scope, CallPhase.Preview).await(files)
            // The preset may have been lowered meanwhile.
            gate.verdictOn(proposal.action, scope)
        }
        // The settings may have changed while a card was up.
        checkForEngine(call, rating)
        rating.reads?.let { scope.recordExposure(it) }
        if (rating.risk.hasEffect) {
            val effect = EngineEffect(proposal, scope, activity).apply { intend() }
            inEngine.update { it + (call to effect) }
        }
    }

    /** What a device call would do now, whether or not it may. Throws [ToolFailure]. */
    internal suspend fun proposalFor(call: Call, scope: CallScope): Proposal {
        val tool = offered(call, scope)
        val prepared = guarded { tool.prepare(call.args) }
        val plan = preview(tool, prepared, call, scope, attendant = null)
        return tool.proposal(call, prepared.summary, plan, scope, index)
    }

    /** Runs what the person has just allowed on something else than a card, if it would still do the same. */
    internal suspend fun invokeAllowed(proposal: Proposal, scope: CallScope): ToolResult {
        gate.allow(proposal)
        return invoke(proposal.call, scope)
    }

    suspend fun onEngineResult(sessionId: String, callId: String, ok: Boolean) {
        val call = inEngine.value.keys.find { it.sessionId == sessionId && it.id == callId } ?: return
        inEngine.getAndUpdate { it - call }[call]?.end(ok, engineChanges)
    }

    suspend fun invoke(call: Call, scope: CallScope): ToolResult = try {
        Invocation(call, scope).run()
    } catch (failure: ToolFailure) {
        failure.result
    }

    /** Drops approvals that were never used, and frees the screen. Call it when a session's turn ends. */
    fun forget(sessionId: String) {
        gate.forget(sessionId)
        inEngine.update { calls -> calls.filterKeys { it.conversationId != sessionId } }
        screen.release(sessionId)
        turns.getAndUpdate { it - sessionId }[sessionId]?.job?.complete()
    }

    private fun turnOf(call: Call): TurnState {
        val id = call.conversationId
        return turns.updateAndGet { if (id in it) it else it + (id to TurnState()) }.getValue(id)
    }

    private fun contextOf(call: Call, scope: CallScope, phase: CallPhase, attendant: Attendant? = scope.attendant) =
        CallContext(call, phase, turnOf(call), attendant, activity.recordOf(scope.errandOf(call), call.tool), ::isMet)
            .apply {
                history = scope.caller.history
                provenance = { scope.provenance(index) }
            }

    private inner class Invocation(private val call: Call, private val scope: CallScope) {
        private val leave = gate.takeLeave(call)
        private val tool = offered(call, scope)
        private val phase = if (leave == null) CallPhase.Unasked else CallPhase.Approved
        private val context = contextOf(call, scope, phase)
        private var isActing = false
        private var hasLooked = false
        private var hasActed = false

        suspend fun run(): ToolResult {
            val prepared = guarded { tool.prepare(call.args) }
            scope.onPrepared(prepared.summary)
            gate.admit(tool.proposal(call, prepared.summary, plan = null, scope, index).action, leave, scope)
            val result = try {
                val budget = tool.descriptor.timeoutMs - ANSWER_MARGIN_MS
                withTimeoutOrNull(budget) { whenPossible(prepared) } ?: outOfTime()
            } catch (failure: ToolFailure) {
                failure.result
            }
            result.details?.let { scope.recordDetails(call, it) }
            try {
                if (hasLooked) (result.reads ?: listOfNotNull(tool.reads)).forEach { scope.recordExposure(it) }
            } catch (withheld: ToolFailure) {
                // As a failure it would deny the effect, and invite the same call again.
                if (hasActed) return ToolResult("It was done. ${withheld.message}") else throw withheld
            }
            return if (context.showsWholePage) result.copy(wholePage = true) else result
        }

        private suspend fun whenPossible(prepared: PreparedCall): ToolResult {
            while (true) {
                try {
                    if (isHeldByLock(tool)) throw Unmet(Need.Unlock)
                    if (!tool.descriptor.needsUnlock) return act(prepared)
                    return screen.use(call.conversationId) { act(prepared) }
                } catch (unmet: Unmet) {
                    hasLooked = false
                    context.await(unmet.need)
                }
            }
        }

        /** Anything may have changed during a wait, so all is checked again. */
        private suspend fun act(prepared: PreparedCall): ToolResult {
            offered(call, scope)
            if (isHeldByLock(tool)) throw Unmet(Need.Unlock)
            hasLooked = true
            context.history = scope.caller.history
            val plan = guarded { prepared.plan(context) }
            scope.markPassword(call, plan)
            val proposal = tool.proposal(call, prepared.summary, plan, scope, index)
            gate.admit(proposal, leave, scope)
            val hasEffect = proposal.action.risk.hasEffect
            if (hasEffect) scope.recordIntent(call)
            val held = if (hasEffect) Permission.entries.filter(access::isConnected) else emptyList()
            val outcome = runCatching {
                currentCoroutineContext().ensureActive()
                if (isHeldByLock(tool)) throw Unmet(Need.Unlock)
                // A grant may have been withdrawn while the intent was stored.
                if (hasEffect) gate.admit(proposal, leave, scope)
                if (hasEffect) context.record.intend(proposal.lineOnReceipt(tool.descriptor.group))
                proposal.action.commitment?.let(scope::onCommitting)
                isActing = true
                context.step = plan.summary
                guarded { plan.act() }
            }
            // It may have acted and failed only to read back, so it must not wait and run again.
            (outcome.exceptionOrNull() as? Unmet)?.need?.takeIf { it.permission in held }?.let {
                throw ToolFailure(it.code, "${it.obstacle} now. Check whether ${call.tool} took effect.")
            }
            // A call that is cut off while it acts gets no outcome, and so stays "unknown".
            if (outcome.exceptionOrNull() !is CancellationException) isActing = false
            if (hasEffect && !isActing) {
                hasActed = outcome.getOrNull()?.ok == true
                context.record.end(hadEffect = hasActed && !outcome.getOrThrow().unchanged)
                withContext(NonCancellable) { scope.recordOutcome(call, ok = hasActed) }
            }
            return outcome.getOrThrow()
        }

        private fun outOfTime(): ToolResult {
            val waitingFor = context.waitingFor
            val (code, message) = when {
                waitingFor != null -> ErrorCode.WaitingForUser to stillWaiting(waitingFor)
                isActing -> ErrorCode.Timeout to "${call.tool} took too long. Check whether it took effect."
                else -> ErrorCode.Timeout to "Nothing was done: another task is using the screen, or the phone is slow."
            }
            return ToolResult(ToolError(code, message))
        }
    }

    /** Turns whatever a tool or a port throws into [Unmet] or [ToolFailure], unless the call was cancelled. */
    private suspend fun <T> guarded(work: suspend () -> T): T = try {
        work()
    } catch (failure: Throwable) {
        if (failure is CancellationException) currentCoroutineContext().ensureActive()
        throw when (failure) {
            is ToolFailure, is Unmet -> failure
            is PermissionMissing -> Unmet(Need.Grant(failure.permission))
            is ServiceDown -> Unmet(Need.Reconnect(failure.permission))
            else -> {
                onFault(failure)
                // A missing class or a full heap is Handset's fault, and its message alone explains nothing.
                val isOwn = failure !is Exception
                val why = if (isOwn) "Handset failed: $failure" else "The phone reported an error: ${failure.message}"
                ToolFailure(ErrorCode.Failed, why)
            }
        }
    }

    private fun isHeldByLock(tool: Tool) = tool.descriptor.needsUnlock && access.isLocked()

    private fun isMet(need: Need) = when (need) {
        Need.Unlock -> !access.isLocked()
        Need.Shizuku -> shizuku.isReady()
        is Need.Grant -> access.isGranted(need.permission)
        is Need.Reconnect -> access.isConnected(need.permission)
    }

    private fun offered(call: Call, scope: CallScope): Tool {
        val tool = index.onPhone(call.tool)
            ?: invalidArguments("There is no tool \"${call.tool}\". ${suggest(call.tool, descriptors.map { it.name })}")
        if (tool.groups.any(disabledGroups()::contains)) throw switchedOff(call.tool)
        val isInMode = scope.groups?.containsAll(tool.groups) != false
        if (!isInMode) refuse("${call.tool} is not available in this conversation's mode.")
        return tool
    }

    private companion object {
        /** The hub answers this long before the engine's budget for the call runs out. */
        const val ANSWER_MARGIN_MS = 5_000
    }
}

private fun stillWaiting(request: String) = "The user has yet to $request. Call again."

private inline fun errorOf(check: () -> Unit): ToolError? = try {
    check()
    null
} catch (failure: ToolFailure) {
    failure.result.error
}
