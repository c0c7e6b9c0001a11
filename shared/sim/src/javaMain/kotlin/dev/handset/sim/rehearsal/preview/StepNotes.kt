package dev.handset.sim.rehearsal.preview

import dev.handset.capability.ActivityStore
import dev.handset.rules.RuleRun
import dev.handset.rules.RuleStore
import dev.handset.rules.preview.StepNote
import dev.handset.sim.rehearsal.MemoryRuleStore
import dev.handset.sim.rehearsal.copy.PhoneReading

/** The store of one run. A run is stored at each step, so this sees which receipt lines and omissions are whose. */
internal class StepNotes(
    private val reading: PhoneReading,
    private val receipts: ActivityStore,
    private val store: RuleStore = MemoryRuleStore(),
) : RuleStore by store {
    private class Mark(val lastLine: Long, val omissions: Int)

    /** How far things had got, by the number of steps that had been taken. */
    private val marks = mutableMapOf<Int, Mark>()

    override fun addRun(id: String, run: RuleRun) = store.addRun(id, run).also { mark(run) }

    override fun replaceRun(key: Long, run: RuleRun) = store.replaceRun(key, run).also { mark(run) }

    fun of(run: RuleRun): List<StepNote> {
        val lines = receipts.last(Int.MAX_VALUE)
        return (0..run.steps.size).map(marks::getValue).zipWithNext { before, after ->
            val wrote = lines.filter { it.id in before.lastLine + 1..after.lastLine }.map { it.text }
            StepNote(wrote, reading.omissions.subList(before.omissions, after.omissions).firstOrNull())
        }
    }

    private fun mark(run: RuleRun) {
        marks[run.steps.size] = Mark(receipts.last(1).singleOrNull()?.id ?: 0, reading.omissions.size)
    }
}
