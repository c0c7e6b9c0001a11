package dev.handset.rules.outbox

import dev.handset.capability.ApprovalRequest
import dev.handset.capability.Call
import dev.handset.capability.CallScope
import dev.handset.capability.Content
import dev.handset.capability.Errand
import dev.handset.capability.ErrorCode
import dev.handset.capability.Group
import dev.handset.capability.Hub
import dev.handset.capability.Meaning
import dev.handset.capability.Need
import dev.handset.capability.Proposal
import dev.handset.capability.ToolFailure
import dev.handset.capability.ToolResult
import dev.handset.capability.isMetOn
import dev.handset.capability.needsOn
import dev.handset.device.Device
import dev.handset.device.WakeLock
import dev.handset.log.StorageFailure
import dev.handset.policy.Caller
import dev.handset.policy.Preset
import dev.handset.policy.Reads
import dev.handset.rules.RuleStore
import dev.handset.rules.givenArguments
import dev.handset.schema.BadInput
import dev.handset.words.Words
import dev.handset.words.inSequence
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.update
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive

/** The calls that rules had no leave for. The person can allow each of them later, once. */
class Outbox internal constructor(
    private val store: RuleStore,
    private val hub: Hub,
    private val device: Device,
    private val wakeLock: WakeLock,
) {
    private val oneAtATime = Mutex()
    private val changed = MutableStateFlow(0L)

    /** Rises with each change that this process makes. */
    val changes: StateFlow<Long> = changed

    /** The oldest first, with the last few that have ended. */
    fun calls(): List<HeldCall> = store.heldCalls().map { it.asOf(device.clock.now()) }

    fun dismiss(id: Long) = changing { store.deleteHeld(find(id).id) }

    /** Null if the call cannot wait, could not run anyway, or finds no room. [refusal] is why it did not run. */
    internal suspend fun hold(ruleId: String, rule: String, call: Call, scope: CallScope, refusal: Words): HeldCall? {
        val group = hub.index.onPhone(call.tool)?.descriptor?.group ?: return null
        if ("${call.args}".length > MAX_ARGUMENTS) return null
        return try {
            val proposal = hub.proposalFor(call, scope).takeIf { it.action.risk.hasEffect } ?: return null
            val strangers = STRANGERS_TEXT.takeIf { scope.caller.history.sources.isNotEmpty() }
            val held = HeldCall(
                id = 0,
                ruleId = ruleId,
                rule = rule,
                at = device.clock.now(),
                tool = call.tool,
                args = call.args,
                summary = proposal.summary,
                subject = proposal.subject,
                why = listOfNotNull(refusal, strangers).inSequence(),
            )
            (if (group == Group.Screen || group == Group.Browser) held.aimedByLabel(proposal) else held)?.let(::add)
        } catch (_: ToolFailure) {
            null
        } catch (_: StorageFailure) {
            null
        }
    }

    /** Ids, points and the browser's page end with the run. A touch that commits can be found again by its label. */
    private fun HeldCall.aimedByLabel(proposal: Proposal): HeldCall? {
        val touch =
            proposal.action.commitment?.takeIf { it.place.site == null && it.control.isNotBlank() } ?: return null
        val facts = hub.index.factsOf(tool)
        // The label of a tool that types is a field's, and not the control that commits.
        if (facts.argumentsThatMean(Meaning.TypedText).isNotEmpty()) return null
        val label = facts.argumentsThatMean(Meaning.Label).singleOrNull() ?: return null
        val aiming = facts.argumentsThatMean(Meaning.Id, Meaning.Gesture)
        val rest = proposal.action.givenArguments.filter { it.key !in aiming || it.value == JsonPrimitive(true) }
        return copy(args = JsonObject(mapOf(label to JsonPrimitive(touch.control)) + rest), app = touch.place.id)
    }

    private fun add(call: HeldCall): HeldCall? = changing {
        val all = calls()
        val waiting = all.filter { it.isWaiting }
        all.filterNot { it.isWaiting }.dropLast(KEPT_ENDED).forEach { store.deleteHeld(it.id) }
        val ofRule = waiting.filter { it.ruleId == call.ruleId }
        val hasRoom = ofRule.size < MAX_OF_ONE_RULE && waiting.size < MAX_WAITING
        ofRule.find { it.tool == call.tool && it.args == call.args && it.subject == call.subject }
            ?: if (hasRoom) store.addHeld(call) else null
    }

    /**
     * Runs the call if it would still do what its summary says, and returns what has become of it. If it would do
     * something else, it waits anew under another id, so that a second tap allows nothing unread. Throws [BadInput].
     */
    suspend fun allow(id: Long): HeldCall = oneAtATime.withLock {
        val held = waiting(id)
        val session = "outbox_$id"
        try {
            wakeLock.during { run(held, Call(session, session, "call", held.tool, held.args)) }
        } catch (failure: ToolFailure) {
            notDone(id, failure.result.inWords())
        } finally {
            hub.forget(session)
        }
    }

    private suspend fun run(held: HeldCall, call: Call): HeldCall {
        unmetNeedOf(call)?.let { return notDone(held.id, it.plea) }
        held.app?.let { bringToFront(it, call, held.rule) }
        val scope = AllowedCall(held.rule) { claim(held.id) }
        val proposal = hub.proposalFor(call, scope)
        if (proposal.subject != held.subject) return renew(held.id, proposal)
        val result = hub.invokeAllowed(proposal, scope)
        if (!scope.hasStarted && !result.ok) return notDone(held.id, result.inWords())
        val state = when {
            result.ok -> HeldCall.State.Done
            scope.hasEnded -> HeldCall.State.Failed
            else -> HeldCall.State.Unknown
        }
        return changing { held.copy(state = state, result = result.inWords()).also(store::replaceHeld) }
    }

    private fun unmetNeedOf(call: Call): Need? {
        val tool = hub.index.onPhone(call.tool) ?: return null
        val needs = listOfNotNull(Need.Unlock.takeIf { tool.descriptor.needsUnlock }) +
            tool.needsOn(device, call.args)
        return needs.find { !it.isMetOn(device) }
    }

    /** The person is in Handset now. */
    private suspend fun bringToFront(app: String, touch: Call, rule: String) {
        val launch = touch.copy(
            id = "launch",
            tool = "app_launch",
            args = JsonObject(mapOf("app" to JsonPrimitive(app))),
        )
        val scope = AllowedCall(rule, onStart = {})
        hub.invokeAllowed(hub.proposalFor(launch, scope), scope).error?.let { throw ToolFailure(it.code, it.message) }
    }

    /** The intent. It is one change of the store, so no second tap, process or restart can start the call again. */
    private fun claim(id: Long) = try {
        store.locked { store.replaceHeld(waiting(id).copy(state = HeldCall.State.Unknown, result = null)) }
    } catch (gone: BadInput) {
        throw ToolFailure(ErrorCode.NotAuthorized, gone.words)
    }

    private fun notDone(id: Long, why: Words) = changing { waiting(id).copy(result = why).also(store::replaceHeld) }

    private fun renew(id: Long, now: Proposal) = changing {
        val old = waiting(id).also { store.deleteHeld(id) }
        store.addHeld(old.copy(summary = now.summary, subject = now.subject, result = CHANGED))
    }

    private fun find(id: Long) = calls().find { it.id == id }
        ?: throw BadInput(words("outbox_no_call", "The outbox has no call {id}.", "id" to id))

    private fun waiting(id: Long): HeldCall {
        val held = find(id)
        if (held.isWaiting) return held
        throw BadInput(words("outbox_not_waiting", "That call waits no more: {state}.", "state" to held.state.wording))
    }

    private fun <T> changing(change: () -> T): T = store.locked(change).also { changed.update { it + 1 } }

    private companion object {
        const val MAX_OF_ONE_RULE = 5
        const val MAX_WAITING = 50
        const val KEPT_ENDED = 20
        const val MAX_ARGUMENTS = 20_000
        val STRANGERS_TEXT = words("outbox_strangers", "The run had read text that a stranger may have written.")
        val CHANGED = words("outbox_changed", "Nothing was done, because it would now do this instead.")
    }
}

private fun ToolResult.inWords(): Words =
    reason ?: verbatim(content.filterIsInstance<Content.Text>().firstOrNull()?.text.orEmpty().lineSequence().first())

/** The person's tap is the only leave that it has. */
private class AllowedCall(private val rule: String, private val onStart: () -> Unit) : CallScope {
    var hasStarted = false
    var hasEnded = false

    override val caller = Caller.Person(Preset.Ask)
    override val groups = null
    override val attendant = null

    override fun errandOf(call: Call) = Errand(call.conversationId, verbatim(rule), isRule = true)

    override suspend fun ask(request: ApprovalRequest) = null

    override suspend fun recordIntent(call: Call) {
        onStart()
        hasStarted = true
    }

    override suspend fun recordOutcome(call: Call, ok: Boolean) {
        hasEnded = true
    }

    override suspend fun recordExposure(reads: Reads) = Unit
}
