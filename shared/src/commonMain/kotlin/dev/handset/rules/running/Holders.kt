package dev.handset.rules.running

import dev.handset.capability.ActivityLine
import dev.handset.capability.ToolIndex
import dev.handset.rules.RuleBook
import dev.handset.rules.RuleRun
import dev.handset.rules.RuleStore
import dev.handset.rules.StepKind
import dev.handset.rules.StepRun
import dev.handset.rules.UndoStep
import dev.handset.rules.allSteps

/**
 * Finds the runs that have set something for a while, and have yet to put it back. Things go back in the reverse
 * order, or the first of two meetings would end the second's silence.
 */
internal class Holders(private val book: RuleBook, private val store: RuleStore, private val tools: ToolIndex) {
    /** For each of the [lines] of [run], a later run that holds its thing. Never an earlier, so no two await each other. */
    fun of(run: RuleRun, lines: List<ActivityLine>): Map<Long, RuleRun> {
        val undoing = book.rules.value.filter { UndoStep in it.rule.allSteps }.map { it.id }
        // In this order, so that a run which begins to wait meanwhile is not missed.
        val open =
            store.openRuns().filter { (id, _) -> id in undoing }.map { it.second } + undoing.flatMap(store::waitingRuns)
        val later = open.filter { it.key > run.key }
        return lines.mapNotNull { line -> later.findLast { it.holds(line) }?.let { line.id to it } }.toMap()
    }

    /** By its steps, since one that found the thing as it wanted it has no line. */
    private fun RuleRun.holds(line: ActivityLine) =
        steps.takeLastWhile { it.kind != StepKind.Undo }.any { it.sets(line) }

    private fun StepRun.sets(line: ActivityLine): Boolean {
        val which = tools.settingNamedBy(tool, args) ?: return false
        val key = line.change?.key.orEmpty().split(' ')
        return ok != false && tool == line.tool && which.all { name -> key.any { it.equals(name, ignoreCase = true) } }
    }
}
