package dev.handset.rules.running

import dev.handset.capability.ApprovalRequest
import dev.handset.capability.Call
import dev.handset.capability.CallScope
import dev.handset.capability.Content
import dev.handset.capability.Errand
import dev.handset.capability.ErrorCode
import dev.handset.capability.Hub
import dev.handset.capability.Provenance
import dev.handset.capability.ToolFailure
import dev.handset.capability.ToolIndex
import dev.handset.capability.ToolResult
import dev.handset.device.AccessPort
import dev.handset.device.WakeLock
import dev.handset.policy.Action
import dev.handset.policy.Caller
import dev.handset.policy.History
import dev.handset.policy.Reads
import dev.handset.policy.Refusal
import dev.handset.rules.StepRun
import dev.handset.rules.UnusableData
import dev.handset.rules.fill
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.first
import kotlinx.coroutines.flow.update
import kotlinx.coroutines.withTimeoutOrNull
import kotlinx.serialization.json.JsonObject
import kotlin.time.Duration.Companion.minutes

/** Runs fixed steps through the hub, with no engine. It stops at the first that fails. */
internal class StepRunner(private val hub: Hub, private val access: AccessPort, private val wakeLock: WakeLock) {
    private val unlocks = MutableStateFlow(0)

    fun onUnlock() = unlocks.update { it + 1 }

    suspend fun run(running: Running, session: String) = try {
        val scope = StepScope(running)
        for ((index, step) in running.rule.action.steps.withIndex()) {
            val args = try {
                running.record.data.fill(
                    step.args,
                    hub.index.factsOf(step.tool),
                    running.rule.pinned[step.tool].orEmpty(),
                )
            } catch (unusable: UnusableData) {
                val undone = StepRun(step.tool, JsonObject(step.args), ok = false, unusable.words.english)
                running.update { copy(steps = steps + undone) }
                running.fail(unusable.words)
                break
            }
            val call = Call(session, session, "$index", step.tool, args)
            val result = invoke(call, scope)
            val text = result.content.filterIsInstance<Content.Text>().firstOrNull()?.text.orEmpty().take(KEPT_CHARS)
            running.update { copy(steps = steps.take(index) + StepRun(call.tool, call.args, result.ok, text)) }
            if (result.ok) continue
            wakeLock.during { running.offerToOutbox(call, scope) }
            running.fail(result.reason ?: verbatim(text.lineSequence().first()))
            break
        }
    } finally {
        hub.forget(session)
    }

    /** A call that met the lock has done nothing, so it can be made again. */
    private suspend fun invoke(call: Call, scope: CallScope): ToolResult {
        suspend fun attempt() = wakeLock.during { hub.invoke(call, scope) }
        val first = attempt()
        if (first.error?.code != ErrorCode.DeviceLockedTimeout) return first
        val isUnlocked = withTimeoutOrNull(MAX_RUN_WAIT) {
            while (access.isLocked()) {
                val seen = unlocks.value
                withTimeoutOrNull(POLL) { unlocks.first { it != seen } }
            }
        } != null
        return if (isUnlocked) attempt() else ToolFailure(ErrorCode.DeviceLockedTimeout, STAYED_LOCKED).result
    }

    private companion object {
        const val KEPT_CHARS = 500
        val STAYED_LOCKED = words("run_locked", "The phone stayed locked for two hours, so the step was not done.")
        val POLL = 5.minutes
    }
}

/** Steps are fixed, so nothing that one reads can steer the next. Only the trigger's data can get into them. */
private class StepScope(private val running: Running) : CallScope {
    override val caller = Caller.Automation(running.grants, running.reads?.let(History()::plus) ?: History())
    override val groups = null
    override val attendant = null

    override fun errandOf(call: Call) = Errand(call.conversationId, verbatim(running.rule.name), isRule = true)

    /** Any address may hold that data, so its step must fix where it goes. */
    override suspend fun provenance(tools: ToolIndex): Provenance = object : Provenance by Provenance.AllUsers {
        override fun originOf(address: String) = Provenance.Origin.Model
    }

    override fun onRefusal(action: Action, why: Refusal) = running.onRefusal(action, why)

    override suspend fun ask(request: ApprovalRequest) = null

    override suspend fun recordIntent(call: Call) {
        running.onIntent(call)
        running.update { copy(steps = steps.take(call.id.toInt()) + StepRun(call.tool, call.args, ok = null)) }
    }

    /** The runner records the whole result. */
    override suspend fun recordOutcome(call: Call, ok: Boolean) = Unit

    override suspend fun recordExposure(reads: Reads) = Unit
}
