package dev.handset.rules.running

import dev.handset.activity.Receipt
import dev.handset.activity.Receipts
import dev.handset.capability.ActivityLine
import dev.handset.device.PhoneClock
import dev.handset.rules.AskStep
import dev.handset.rules.CallStep
import dev.handset.rules.IfStep
import dev.handset.rules.OF_ITS_TRIGGER
import dev.handset.rules.Progress
import dev.handset.rules.RuleRun
import dev.handset.rules.RuleStep
import dev.handset.rules.RunData
import dev.handset.rules.RunOutcome
import dev.handset.rules.StepKind
import dev.handset.rules.StepRun
import dev.handset.rules.UndoStep
import dev.handset.rules.UnusableData
import dev.handset.rules.WaitStep
import dev.handset.rules.Waiting
import dev.handset.rules.allOfThem
import dev.handset.rules.calls
import dev.handset.rules.conditions.ConditionJudge
import dev.handset.rules.conditions.inWords
import dev.handset.rules.dataNames
import dev.handset.rules.ofRun
import dev.handset.rules.placeholders
import dev.handset.rules.texts
import dev.handset.rules.triggers.ManualTrigger
import dev.handset.rules.triggers.Slot
import dev.handset.tools.clipped
import dev.handset.tools.inWords
import dev.handset.tools.quoted
import dev.handset.words.Words
import dev.handset.words.inSequence
import dev.handset.words.words
import kotlinx.datetime.TimeZone
import kotlinx.serialization.json.JsonObject
import kotlin.time.Instant

/** Takes a run's fixed steps in order, until one fails or waits. */
internal class StepRunner(
    private val caller: StepCaller,
    private val judge: ConditionJudge,
    private val agents: AgentRunner,
    private val receipts: Receipts,
    private val holders: Holders,
    private val clock: PhoneClock,
) {
    fun onUnlock() = caller.onUnlock()

    suspend fun run(running: Running, leg: Leg) = try {
        Walk(running, leg.progress).run(leg.ending)
    } finally {
        caller.end(running)
    }

    private inner class Walk(private val running: Running, private var progress: Progress) {
        private val rule = running.rule
        private val placeholders = rule.placeholders
        private val goesOn get() = running.record.outcome == RunOutcome.Running

        suspend fun run(ending: EarlyEnd?) {
            if (running.hasWaited) {
                running.update {
                    copy(
                        steps =
                        steps.dropLast(1) + steps.last().copy(endedAt = clock.now()),
                    )
                }
            }
            when (ending) {
                EarlyEnd.RuleChanged -> running.update { copy(outcome = RunOutcome.Stopped, reason = WAIT_ENDED) }
                EarlyEnd.Late -> endLate()
                null -> if (running.record.steps.isEmpty()) checkDataIsThere()
            }
            while (goesOn) {
                val step = progress.left.firstOrNull() ?: return
                progress = progress.copy(left = progress.left.drop(1))
                running.data = RunData(running.record.data, placeholders, progress.results)
                take(step)
                running.noteWhatIsLeft(step, progress)
            }
            // A phone that was silenced for a while must not stay so because a step in between failed.
            if (running.record.outcome != RunOutcome.Waiting && UndoStep in progress.left) {
                receiptInForce()?.let { undo(it) }
            }
        }

        private fun receiptInForce() = receipts.ofRun(running.record)?.takeIf { it.hasChangesInForce }

        /** Putting things back is never too late. */
        private fun endLate() {
            if (progress.left.any { it != UndoStep }) running.fail(WAIT_MISSED)
        }

        private fun checkDataIsThere() {
            val run = running.record
            if (run.trigger != null || run.data.keys != setOf(TIME) || ManualTrigger in rule.triggers) return
            val needed = rule.dataNames.map { "{$OF_ITS_TRIGGER$it}" }
            if (rule.calls.flatMap { it.args.values }.flatMap(::texts).any { text -> needed.any { it in text } }) {
                running.fail(
                    words("run_no_data", "Its steps use what its trigger tells, and a run by hand has none of that."),
                )
            }
        }

        private suspend fun take(step: RuleStep) = when (step) {
            is CallStep -> keep(step, caller.call(step, running, clock.now(), progress.read))
            is AskStep -> keep(step, ask(step))
            is IfStep -> branch(step)
            is WaitStep -> await(step)
            UndoStep -> undo(receiptInForce())
        }

        private fun keep(step: RuleStep, result: StepResult?) {
            val name = step.resultName
            if (name == null || result == null) return
            val others = progress.results.filterKeys { it.substringBefore('.') != name }
            val own = result.parts.mapKeys { "$name.${it.key}" } + (name to result.text)
            progress = progress.copy(results = others + own, read = progress.read + result.read)
        }

        private fun stepRun(kind: StepKind, said: Words, ok: Boolean = true, result: String = "") =
            StepRun(kind.name.lowercase(), JsonObject(emptyMap()), ok, result, said, clock.now(), kind = kind)

        private fun note(step: StepRun) = running.update { copy(steps = steps + step) }

        private suspend fun branch(step: IfStep) {
            val results = judge.resultsOf(step.conditions) { running.data.fill(it) }
            val said = words("step_if", "If {conditions}", "conditions" to step.conditions.inWords().allOfThem())
            val taken = stepRun(StepKind.If, said).copy(conditions = results)
            when {
                results.all { it.holds == true } -> enter(step.then, taken.copy(result = "then"))
                results.any { it.holds == false } -> enter(step.otherwise, taken.copy(result = "else"))
                // It holds neither way. Where there is no other branch, that is the same as a no.
                step.otherwise.isEmpty() -> note(taken.copy(result = "else"))
                else -> {
                    note(taken.copy(ok = false))
                    val neither = words("run_neither", "It could not tell which way to go, so it took neither.")
                    running.fail((listOf(neither) + results.mapNotNull { it.why }).distinct().inSequence())
                }
            }
        }

        private fun enter(steps: List<RuleStep>, taken: StepRun) {
            note(taken)
            progress = progress.copy(left = steps + progress.left)
        }

        private fun await(step: WaitStep) {
            val now = clock.now()
            val until = try {
                step.end(running.data, dataZone = TimeZone.of(progress.zone), clock)
            } catch (unusable: UnusableData) {
                note(stepRun(StepKind.Wait, words("step_wait_unknown", "Wait"), ok = false, unusable.words.english))
                return running.fail(unusable.words)
            }
            val at = until.instant(clock.zone)
            val taken = stepRun(StepKind.Wait, words("step_wait", "Wait until {time}", "time" to clock.inWords(at)))
            if (at <= now) {
                note(taken)
                if (now - at > CATCH_UP) endLate()
                return
            }
            pause(taken, at, Waiting(until, rule.digest, running.event, progress))
        }

        private fun awaitUndoOf(holder: RuleRun) {
            val at = holder.resumesAt ?: clock.now()
            val said = words(
                "step_wait_for_run",
                "Wait until {rule} no longer needs what this run set",
                "rule" to quoted(holder.rule),
            )
            val later = progress.copy(left = listOf(UndoStep) + progress.left)
            pause(
                stepRun(StepKind.Wait, said),
                at,
                Waiting(Slot("$at"), rule.digest, running.event, later, behind = holder.key),
            )
        }

        private fun pause(taken: StepRun, at: Instant, waiting: Waiting) = running.update {
            copy(outcome = RunOutcome.Waiting, steps = steps + taken, resumesAt = at, waiting = waiting)
        }

        private suspend fun ask(step: AskStep): StepResult? {
            val prompt = running.data.fill(step.prompt, ::quoted)
            val asking = running.asking(StepQuestion(prompt, (running.reads + progress.read).distinct()))
            val said = words("step_ask", "Ask the model: {prompt}", "prompt" to prompt.clipped(KEPT_CHARS))
            try {
                agents.run(asking)
            } finally {
                recordAnswer(asking.record, said)
            }
            if (asking.record.outcome != RunOutcome.Failed) return StepResult(asking.record.answer.orEmpty().trim())
            running.fail(asking.record.reason)
            return null
        }

        private fun recordAnswer(asked: RuleRun, said: Words) = running.update {
            val taken =
                stepRun(StepKind.Ask, said, asked.outcome != RunOutcome.Failed, asked.answer.orEmpty().take(KEPT_CHARS))
            copy(
                steps = steps + taken.copy(session = asked.session),
                tokens = tokens + asked.tokens,
                costCny = costCny + asked.costCny,
                unpricedTokens = unpricedTokens + asked.unpricedTokens,
            )
        }

        private suspend fun undo(receipt: Receipt?) {
            val inForce = receipt?.toTakeBack.orEmpty()
            val held = if (goesOn) holders.of(running.record, inForce) else emptyMap()
            inForce.filter { it.id !in held }.forEach { running.onUndoing(it.tool) }
            val spare = { line: ActivityLine -> HELD.takeIf { line.id in held } }
            val tried = receipt?.let { receipts.takeBack(it, byRule = true, spare) }
            val lines = tried.orEmpty().filter { it.line.change != null }
            held.values.firstOrNull()?.let { return awaitUndoOf(it) }
            val problems = lines.filter { it.problem != null }.map { it.inWords() }
            val result = lines.joinToString("\n") { it.inWords().english }.take(KEPT_CHARS)
            val said = words("step_undo", "Put back what this run changed")
            note(stepRun(StepKind.Undo, said, problems.isEmpty(), result))
            if (problems.isEmpty()) return
            running.fail((listOfNotNull(running.record.reason.takeUnless { goesOn }) + problems).inSequence())
        }
    }
}

private val WAIT_MISSED =
    words("run_wait_missed", "Its wait was over more than an hour ago, so the steps after it were left out.")

private val HELD = words("undo_held", "A later run still needs it so.")

private val WAIT_ENDED = words("run_wait_ended", "Its wait was cut short, because it was changed or switched off.")
