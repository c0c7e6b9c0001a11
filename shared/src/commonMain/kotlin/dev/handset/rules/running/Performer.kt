package dev.handset.rules.running

import dev.handset.capability.ToolIndex
import dev.handset.device.Device
import dev.handset.device.PermissionMissing
import dev.handset.device.postWithRoom
import dev.handset.log.FaultLog
import dev.handset.log.StorageFailure
import dev.handset.rules.RuleBook
import dev.handset.rules.RuleRun
import dev.handset.rules.RunOutcome
import dev.handset.rules.outbox.Outbox
import dev.handset.words.Words
import dev.handset.words.inSequence
import dev.handset.words.words
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.currentCoroutineContext
import kotlinx.coroutines.ensureActive

/** Carries out a run's steps or its agent, and sees to its record and to the news of it. */
internal class Performer(
    private val book: RuleBook,
    private val device: Device,
    private val agents: AgentRunner,
    private val steps: StepRunner,
    private val tools: ToolIndex,
    private val outbox: Outbox,
    private val faults: FaultLog,
) {
    val causes = Causes()

    fun onUnlock() = steps.onUnlock()

    fun runningOf(each: LiveRule, leg: Leg): Running {
        val origin = leg.origin.copy(causes = leg.origin.causes + each.rule.name)
        // A deleted rule has no state to read.
        val firings = if (leg.ending == null) each.state.firings.recent(device.clock.now()) else emptyList()
        val tokenLimit = each.rule.tokensLeft(firings) + leg.run.tokens
        val store = { run: RuleRun -> each.record(leg.run.key, run) }
        return Running(each.id, each.rule, leg.run, leg.event, tokenLimit, tools, outbox, store) { tool, args ->
            causes.note(tools.factsOf(tool), args, device.clock.now(), origin)
        }
    }

    suspend fun perform(running: Running, leg: Leg) {
        var cutOff: Words? = STOPPED
        try {
            act(running, leg)
            cutOff = null
        } catch (failure: StorageFailure) {
            cutOff = failure.words
        } finally {
            finish(running, cutOff, isNews = cutOff == null && leg.ending != EarlyEnd.RuleChanged)
        }
    }

    private suspend fun act(running: Running, leg: Leg) {
        try {
            currentCoroutineContext().ensureActive()
            // Not by the rule, which may have been changed during a wait.
            if (leg.run.errand == null) agents.run(running) else steps.run(running, leg)
        } catch (fault: Exception) {
            if (fault is CancellationException || fault is StorageFailure) throw fault
            faults.record(fault)
            running.fail(faultInWords(fault))
        }
    }

    private fun finish(running: Running, cutOff: Words?, isNews: Boolean) {
        try {
            cutOff?.let(running::fail)
            if (running.record.outcome == RunOutcome.Running) running.update { copy(outcome = RunOutcome.Done) }
            val isPaused = running.neededNewerLeave && book.pauseIfOlder(running.ruleId, running.record)
            val notes =
                listOfNotNull(IN_OUTBOX.takeIf { running.record.outbox.isNotEmpty() }, PAUSED.takeIf { isPaused })
            if (notes.isNotEmpty()) running.fail((listOf(running.record.reason) + notes).inSequence())
            val isTold =
                running.record.outcome == RunOutcome.Failed || (running.record.answer != null && !running.rule.quiet)
            if (isNews && isTold) tell(running.ruleId, running.record, running.event, isPaused)
        } catch (_: StorageFailure) {
            // The next start marks the run as cut off.
        }
    }

    /** The rule could not tell whether to run, most likely because a port failed. Its history says so. */
    fun recordFault(each: LiveRule, fault: Exception) {
        faults.record(fault)
        val now = device.clock.now()
        val run =
            RuleRun(
                each.rule.name,
                now,
                RunOutcome.Failed,
                faultInWords(fault),
                data = timeData(now, device.clock.zone),
            )
        try {
            each.recordFolded(run)
            tell(each.id, run)
        } catch (_: StorageFailure) {
            // The fault log has it.
        }
    }

    fun tell(id: String, run: RuleRun, event: String = "", isPaused: Boolean = false) {
        val previous = book.runBefore(id, run)
        val notice = noticeOf(id, run, event, previous.takeUnless { isPaused }) ?: return
        try {
            device.notices.postWithRoom(notice)
        } catch (_: PermissionMissing) {
            // The history has it, and the rule's page says why nothing was shown.
        } catch (fault: Exception) {
            faults.record(fault)
        }
    }

    private fun faultInWords(fault: Exception): Words {
        val cause = fault.message?.lineSequence()?.first() ?: "${fault::class.simpleName}"
        return words("run_fault", "It met an unexpected error: {cause}", "cause" to cause)
    }
}

private val STOPPED = words("run_stopped", "It was stopped, because the rule was changed or Handset closed.")
private val IN_OUTBOX = words("run_in_outbox", "You can allow it in the outbox, under Automations.")
private val PAUSED = words("run_paused", "The rule is paused until you grant what it needs.")
