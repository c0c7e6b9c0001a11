package dev.handset.rules.preview

import dev.handset.capability.ToolIndex
import dev.handset.rules.AskStep
import dev.handset.rules.CallStep
import dev.handset.rules.IfStep
import dev.handset.rules.OF_ITS_TRIGGER
import dev.handset.rules.Rule
import dev.handset.rules.RuleStep
import dev.handset.rules.RunOutcome
import dev.handset.rules.StepRun
import dev.handset.rules.UndoStep
import dev.handset.rules.WaitStep
import dev.handset.rules.placeholders
import dev.handset.rules.textsAt
import dev.handset.rules.wording.MAX_SHOWN
import dev.handset.rules.wording.inPlainTerms
import dev.handset.rules.wording.readInWords
import dev.handset.rules.wording.stepInWords
import dev.handset.rules.wording.takenInWords
import dev.handset.rules.wording.withDataNamed
import dev.handset.tools.clipped
import dev.handset.words.Words
import dev.handset.words.verbatim
import dev.handset.words.words

/** A line for each step that was taken, with what came of it, or with why that cannot be known. */
fun Trial.stepLines(rule: Rule, tools: ToolIndex): List<PreviewLine> {
    if (rule.action.agent == null) return TrialWalk(this, rule, tools).lines()
    val agent = words("preview_agent", "What its agent would do cannot be rehearsed.")
    return listOf(PreviewLine(agent, Finding.Unknown, listOf(NO_MODEL)))
}

/** Goes through the rule's steps beside the run's, and keeps track of the results that only a stand-in gave. */
private class TrialWalk(private val trial: Trial, private val rule: Rule, private val tools: ToolIndex) {
    private val run = trial.run
    private val reason = run.reason.inPlainTerms()
    private val placeholders = rule.placeholders
    private val unknown = trial.staged.unknown.map { OF_ITS_TRIGGER + it }.toMutableSet()
    private var left = rule.action.steps

    /** Whether a call so far was not made, so that the copy lacks what it would have done. */
    private var hasLeftOutCall = false

    fun lines(): List<PreviewLine> = buildList {
        for ((index, taken) in run.steps.withIndex()) {
            val step = left.firstOrNull() ?: break
            left = left.drop(1)
            val doubt = doubtAbout(step, taken, trial.notes[index])
            step.resultName?.let { if (doubt == null) unknown -= it else unknown += it }
            if (doubt != null) {
                if (step is CallStep) hasLeftOutCall = true
                add(PreviewLine(stepInWords(step).withDataNamed(placeholders), Finding.Unknown, listOf(doubt)))
                if (step is IfStep || (taken.ok != true && left.isNotEmpty())) add(PreviewLine(REST, Finding.Unknown))
                if (step is IfStep || taken.ok != true) return@buildList
            } else if (taken.ok == true) {
                add(lineOf(index, Finding.Works, resultsOf(step, taken, trial.notes[index])))
                if (step is IfStep) left = (if (taken.result == "then") step.then else step.otherwise) + left
            } else {
                addAll(failureAt(index))
                return@buildList
            }
        }
        // As when a wait turns out to have ended long ago.
        if (run.outcome != RunOutcome.Done) add(PreviewLine(reason, Finding.Fails))
    }

    private fun lineOf(index: Int, finding: Finding, details: List<Words>) =
        PreviewLine(run.takenInWords(run.steps[index], placeholders), finding, details)

    /** The only step that can follow a failure is an undo. */
    private fun failureAt(index: Int): List<PreviewLine> {
        val why = listOfNotNull(reason, STOPS.takeIf { left.any { it != UndoStep } })
        val undo = (index + 1..<run.steps.size).map { lineOf(it, Finding.Works, trial.notes[it].wrote) }
        return listOf(lineOf(index, Finding.Fails, why)) + undo
    }

    private fun doubtAbout(step: RuleStep, taken: StepRun, note: StepNote): Words? {
        val used = step.textsAt().flatMap { placeholders.namesIn(it.text) }
        val usesSample = trial.staged.isSample && used.any { it.startsWith(OF_ITS_TRIGGER) }
        return when {
            step is AskStep -> NO_MODEL
            used.any { it in unknown } && used.none { it.substringBefore('.') in unknown } -> NEEDS_TEXT
            used.any { it.substringBefore('.') in unknown } -> NEEDS_RESULT
            step is IfStep && taken.conditions.any { it.holds == false } -> null
            note.omission != null -> note.omission
            hasLeftOutCall && taken.ok != true -> words(
                "preview_after_omitted",
                "It could not be tried without the step that was not rehearsed: {why}",
                "why" to reason,
            )
            usesSample && taken.ok != true -> words(
                "preview_sample_failed",
                "It could not be tried with the made-up sample: {why}",
                "why" to reason,
            )
            else -> null
        }
    }

    private fun resultsOf(step: RuleStep, taken: StepRun, note: StepNote): List<Words> = when (step) {
        is IfStep -> taken.conditions.mapNotNull { it.why } + when {
            taken.result == "then" -> words("preview_then_branch", "That is so, and it goes this way:")
            step.otherwise.isEmpty() -> words("preview_no_branch", "That is not so, and it leaves those steps out.")
            else -> words("preview_else_branch", "That is not so, and it goes the other way:")
        }
        is CallStep if tools.onPhone(step.tool)?.descriptor?.risk?.hasEffect == false ->
            listOf(taken.outcome ?: readInWords(verbatim(taken.result.clipped(MAX_SHOWN))))
        UndoStep if hasLeftOutCall ->
            note.wrote + words("preview_undo_more", "What the steps that were not rehearsed change is not counted.")
        is CallStep, UndoStep -> if (note.wrote.isEmpty()) listOf(NO_CHANGE) else note.wrote - setOfNotNull(taken.said)
        is WaitStep, is AskStep -> emptyList()
    }
}

private val NO_MODEL = words("omitted_model", "A rehearsal asks no model.")
private val NEEDS_TEXT = words("omitted_text", "It needs a text that fits the pattern.")
private val NEEDS_RESULT = words("omitted_result", "It needs the result of a step that was not rehearsed.")
private val REST = words("preview_rest", "The steps from here on depend on that, and were not rehearsed.")
private val STOPS = words("preview_stops", "The steps after it would be left out.")
private val NO_CHANGE = words("preview_no_change", "Nothing changes, as the phone is now.")
