package dev.handset.session

import dev.handset.capability.ApprovalRequest
import dev.handset.capability.Attendant
import dev.handset.capability.Call
import dev.handset.capability.CallScope
import dev.handset.capability.Errand
import dev.handset.capability.Handover
import dev.handset.capability.Need
import dev.handset.capability.Provenance
import dev.handset.capability.ToolIndex
import dev.handset.capability.engineTool
import dev.handset.capability.failed
import dev.handset.engine.Question
import dev.handset.log.AppEvent
import dev.handset.log.ResultDetails
import dev.handset.log.StorageFailure
import dev.handset.policy.Action
import dev.handset.policy.Answer
import dev.handset.policy.ApprovalReply
import dev.handset.policy.Caller
import dev.handset.policy.Commitment
import dev.handset.policy.Reads
import dev.handset.policy.Refusal
import dev.handset.policy.Scope
import dev.handset.projection.ATTACHED
import dev.handset.projection.Row
import dev.handset.projection.TranscriptProvenance
import dev.handset.rules.running.Running
import dev.handset.tools.judging.dangerOfLinks
import dev.handset.words.verbatim
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.update
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock

/** The hub's view of a conversation. */
internal class ConversationScope(
    private val journal: Journal,
    val person: Person,
    private val grants: GrantBook,
    private val options: StateFlow<SessionOptions>,
    private val settings: StateFlow<Settings>,
    private val state: MutableStateFlow<RunState>,
) : CallScope,
    Attendant {
    // Subagents work side by side, and a person takes one question at a time.
    private val oneAtATime = Mutex()
    private val remembered get() = journal.policyMemory
    val history get() = remembered.history

    private val driver = MutableStateFlow<Driver>(Driver.Owner)

    /** The rule's run that this turn is, if it is one. */
    val unattended: Running? get() = (driver.value as? Driver.Rule)?.running
    val isOwners get() = driver.value == Driver.Owner
    private val approver: Person get() = (driver.value as? Driver.Deputy)?.person ?: person

    suspend fun drivenBy(who: Driver, turn: suspend () -> Unit) {
        driver.value = who
        try {
            turn()
        } finally {
            driver.value = Driver.Owner
        }
    }

    override val caller
        get() = unattended?.let { Caller.Automation(it.grants, history) }
            ?: Caller.Person(options.value.preset, grants.heldBy(journal.id, remembered.turn), history)
    override val attendant get() = takeIf { unattended == null }
    override val groups get() = settings.value.mode(options.value.mode).deviceGroups

    override fun errandOf(call: Call): Errand {
        val transcript = journal.transcript.value
        val turn = transcript.rows.takeLastWhile { it !is Row.TurnEnd }
        // A task that is continued has no prompt in its turn.
        val prompt = (turn.find { it is Row.Prompt } ?: transcript.rows.findLast { it is Row.Prompt }) as Row.Prompt?
        val title = unattended?.rule?.name ?: prompt?.text.orEmpty().substringBefore(ATTACHED).trim().take(MAX_TITLE)
        val row = transcript.earlierRows + transcript.rows.lastIndex
        return Errand("${journal.id} ${remembered.turn}", verbatim(title), journal.id, row, isRule = unattended != null)
    }

    override suspend fun provenance(tools: ToolIndex): Provenance {
        val own = journal.transcript.value
        val hasDelegated = own.rows.any { it is Row.Step && engineTool(it.tool)?.delegates == true }
        val subagents = if (hasDelegated) storing("Nothing was done") { journal.subagents() } else emptyList()
        val met = TranscriptProvenance(listOf(own) + subagents, tools, unattended?.rule?.action?.agent)
        return object : Provenance by met {
            override fun dangerOfOpening(address: String) = dangerOfLinks(met.labelsOfLinksTo(address))
        }
    }

    fun endTask() = grants.endTask(journal.id)

    override fun onRefusal(action: Action, why: Refusal) {
        unattended?.onRefusal(action, why)
    }

    override fun onCommitting(touch: Commitment) {
        unattended?.onCommitting(touch)
    }

    override suspend fun ask(request: ApprovalRequest): ApprovalReply? = asking {
        val turn = remembered.turn
        val reply = approver.approve(request)?.takeIf { it.answer in request.choices }
        val call = request.call
        val summary = request.summary.english
        val reason = reply?.reason
        val toRead = request.scopes.any { it.kind == Scope.Kind.Data }
        val subagent = subagentOf(call)
        journal.note(AppEvent.ApprovalAnswered(call.id, call.tool, subagent, summary, reply?.answer, reason, toRead))
        if (reply == null || reply.answer == Answer.Reject) return@asking reply
        storing("Nothing was done") {
            // If a crash lost the turn's start, the next turn would get its number, and so its grants.
            journal.flush()
            grants.give(request.scopes, reply.answer, journal.id, turn)
        }
        reply
    }

    override suspend fun askFor(need: Need) = asking { person.askFor(need) }

    override suspend fun takeOver(handover: Handover) = asking { person.takeOver(handover) }

    suspend fun ask(questions: List<Question>) = asking { person.answer(questions) }

    override suspend fun recordIntent(call: Call) {
        unattended?.onIntent(call)
        journal.note(AppEvent.EffectIntended(call.id, call.tool, subagentOf(call), call.args))
        try {
            storing("Nothing was done") { journal.flush() }
        } catch (failure: Exception) {
            recordOutcome(call, ok = false)
            throw failure
        }
    }

    override suspend fun recordOutcome(call: Call, ok: Boolean) =
        journal.note(AppEvent.EffectEnded(call.id, call.tool, subagentOf(call), ok))

    override suspend fun recordDetails(call: Call, details: ResultDetails) =
        journal.note(AppEvent.ResultDetailed(call.id, call.tool, subagentOf(call), details))

    override suspend fun recordExposure(reads: Reads) {
        if (history + reads != history) journal.note(AppEvent.Exposed(reads.source, reads.private, reads.about))
        storing("The result is withheld") { journal.flush() }
    }

    private inline fun <T> storing(otherwise: String, store: () -> T): T = try {
        store()
    } catch (failure: StorageFailure) {
        failed("$otherwise, because it could not be recorded. ${failure.message}")
    }

    private suspend fun <T> asking(ask: suspend () -> T): T = oneAtATime.withLock {
        state.update { it.copy(isAsking = true) }
        try {
            ask()
        } finally {
            state.update { it.copy(isAsking = false) }
        }
    }

    private fun subagentOf(call: Call) = if (call.sessionId == journal.id) null else call.sessionId
}

private const val MAX_TITLE = 120
