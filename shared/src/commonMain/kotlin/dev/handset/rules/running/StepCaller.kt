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
import dev.handset.rules.CallStep
import dev.handset.rules.StepRun
import dev.handset.rules.UnusableData
import dev.handset.rules.withTexts
import dev.handset.rules.wording.failureInWords
import dev.handset.rules.wording.outcomeInWords
import dev.handset.words.Words
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.first
import kotlinx.coroutines.flow.update
import kotlinx.coroutines.withTimeoutOrNull
import kotlinx.serialization.json.JsonObject
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Instant

/** Makes a fixed step's call through the hub, with no engine. */
internal class StepCaller(private val hub: Hub, private val access: AccessPort, private val wakeLock: WakeLock) {
    private val unlocks = MutableStateFlow(0)

    fun onUnlock() = unlocks.update { it + 1 }

    /** Records the step, and fails the run if it fails. [read] is what the named results so far have read. */
    suspend fun call(step: CallStep, running: Running, at: Instant, read: Set<Reads>): StepResult? {
        val args = try {
            running.data.fill(step.args, hub.index.factsOf(step.tool), running.rule.pinned[step.tool].orEmpty())
        } catch (unusable: UnusableData) {
            running.update {
                copy(
                    steps =
                    steps + StepRun(step.tool, JsonObject(step.args), ok = false, unusable.words.english, at = at),
                )
            }
            running.fail(unusable.words)
            return null
        }
        val errand = checkNotNull(running.record.errand)
        val before = running.record.steps
        val begun = StepRun(step.tool, args, ok = null, at = at)
        val call =
            Call(errand, errand, "${before.size}", step.tool, args, step.expect?.withTexts { running.data.fill(it) })
        val scope =
            StepScope(running, read) { said -> running.update { copy(steps = before + begun.copy(said = said)) } }
        val result = invoke(call, scope)
        val text = result.content.filterIsInstance<Content.Text>().firstOrNull()?.text.orEmpty()
        val ended = begun.copy(
            ok = result.ok,
            result = text.take(KEPT_CHARS),
            said = scope.summary,
            outcome = result.outcomeInWords(),
        )
        running.update { copy(steps = before + ended) }
        if (result.ok) return StepResult(result.plain ?: text, result.parts, scope.exposures)
        wakeLock.during { running.offerToOutbox(call, scope) }
        val why = result.failureInWords()
        running.fail(why)
        call.expects?.let { running.handOver(it.app, why, hasBegun = scope.hasBegun) }
        return null
    }

    /** Frees the screen. */
    fun end(running: Running) = hub.forget(checkNotNull(running.record.errand))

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
        val STAYED_LOCKED = words("run_locked", "The phone stayed locked for two hours, so the step was not done.")
        val POLL = 5.minutes
    }
}

/** Of a step's result, in the run's record. */
internal const val KEPT_CHARS = 500

/** What a step gives to later ones, and what that has [read]. */
internal class StepResult(
    val text: String,
    val parts: Map<String, String> = emptyMap(),
    val read: Set<Reads> = emptySet(),
)

/** Steps are fixed, so only the trigger's data and the named results can get into one. */
private class StepScope(
    private val running: Running,
    read: Set<Reads>,
    private val onIntent: (summary: Words?) -> Unit,
) : CallScope {
    val exposures = mutableSetOf<Reads>()
    var hasBegun = false
    var summary: Words? = null

    override val caller = Caller.Automation(running.grants, (running.reads + read).fold(History(), History::plus))
    override val groups = null
    override val attendant = null

    override fun errandOf(call: Call) = Errand(call.conversationId, verbatim(running.rule.name), isRule = true)

    /** Any address may hold that data, so its step must fix where it goes. */
    override suspend fun provenance(tools: ToolIndex): Provenance = object : Provenance by Provenance.AllUsers {
        override fun originOf(address: String) = Provenance.Origin.Model
    }

    override fun onRefusal(action: Action, why: Refusal) = running.onRefusal(action, why)

    override fun onPrepared(summary: Words) {
        this.summary = summary
    }

    override suspend fun ask(request: ApprovalRequest) = null

    override suspend fun recordIntent(call: Call) {
        hasBegun = true
        running.onIntent(call)
        onIntent(summary)
    }

    /** The runner records the whole result. */
    override suspend fun recordOutcome(call: Call, ok: Boolean) = Unit

    override suspend fun recordExposure(reads: Reads) {
        exposures += reads
    }
}
