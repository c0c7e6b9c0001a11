package dev.handset.rules.running

import dev.handset.capability.Meaning
import dev.handset.capability.ToolIndex
import dev.handset.rules.RuleRun
import dev.handset.rules.StepKind
import dev.handset.rules.StepRun
import dev.handset.schema.textAt
import dev.handset.words.Words
import dev.handset.words.verbatim
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonElement
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Instant

/**
 * Two rules set one thing to different values within moments, [count] times from [first] on. [steps] says what each
 * of the [rules] did that first time.
 */
@Serializable
data class Conflict(
    val rules: List<String>,
    val over: String,
    val first: Instant,
    val count: Int,
    val steps: List<Words>,
)

/** A step counts at the time when it was taken, which after a wait is long after its run began. */
fun conflictsIn(runs: List<RuleRun>, tools: ToolIndex): List<Conflict> {
    val lastWrites = mutableMapOf<String, ValueSet>()
    val found = mutableListOf<List<ValueSet>>()
    for (write in runs.flatMap { writesIn(it, tools) }.sortedBy { it.at }) {
        val earlier = lastWrites[write.over]
        if (write.isUndo) {
            // An undo leaves alone what another rule has set since, and what it puts back is in nobody's way.
            if (earlier?.run === write.run) lastWrites -= write.over
            continue
        }
        lastWrites[write.over] = write
        if (earlier != null && write.undoes(earlier)) found += listOf(earlier, write).sortedBy { it.run.rule }
    }
    return found.groupBy { pair -> pair.map { it.run.rule } to pair.first().over }.map { (sides, times) ->
        val first = times.first()
        val steps = first.map { it.step.said ?: verbatim(it.step.tool) }
        Conflict(sides.first, over = sides.second, first.maxOf { it.at }, times.size, steps)
    }
}

/** Such as `volume_set ring`. Null for a call that sets nothing to a value. */
internal fun ToolIndex.whatIsSetBy(tool: String, args: JsonElement): String? =
    settingNamedBy(tool, args)?.let { (listOf(tool) + it).joinToString(" ") }

/** Which of its tool's settings a call sets, such as `ring`. Empty if the tool has only one. */
internal fun ToolIndex.settingNamedBy(tool: String, args: JsonElement): List<String>? =
    factsOf(tool).takeIf { it.setsValue }?.argumentsThatMean(Meaning.Setting)?.mapNotNull { args.textAt(it) }

private val CLOSE = 5.minutes

private class ValueSet(val run: RuleRun, val step: StepRun, val over: String) {
    val at = step.at ?: run.at
    val isUndo get() = step.kind == StepKind.Undo

    fun undoes(earlier: ValueSet) =
        earlier.run.rule != run.rule && earlier.step.args != step.args && at - earlier.at <= CLOSE
}

private fun writesIn(run: RuleRun, tools: ToolIndex): List<ValueSet> = buildList {
    for (step in run.steps.filter { it.ok == true }) {
        val isUndo = step.kind == StepKind.Undo
        val things = if (isUndo) map { it.over } else listOfNotNull(tools.whatIsSetBy(step.tool, step.args))
        things.distinct().mapTo(this) { ValueSet(run, step, it) }
    }
}
