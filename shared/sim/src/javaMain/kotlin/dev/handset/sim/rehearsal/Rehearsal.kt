package dev.handset.sim.rehearsal

import dev.handset.core.Core
import dev.handset.rules.Rule
import dev.handset.rules.RuleRun
import dev.handset.rules.RunOutcome
import dev.handset.rules.TriggerData
import dev.handset.rules.dataNames
import dev.handset.rules.inSentences
import dev.handset.rules.preview.Staged
import dev.handset.schema.BadInput
import dev.handset.sim.Effect
import dev.handset.sim.rehearsal.copy.STAND_IN_TEXT
import dev.handset.words.Words
import kotlinx.serialization.Serializable
import kotlin.time.Duration.Companion.seconds

/**
 * What `rules rehearse --json` prints. [lacks] says what the rule needs and this phone does not give it. Unless it
 * [fires], the run has only the reason. [sample] says that some of the trigger's data is made up.
 */
@Serializable
data class Rehearsal(
    val run: RuleRun,
    val effects: List<Effect>,
    val lacks: List<Words> = emptyList(),
    val fires: Boolean = true,
    val sample: Boolean = false,
    /** The phone's, for the times of the steps. */
    val zone: String,
)

/**
 * Runs [rule] to its end, as its [trigger] would with the data that is [given], and then stops the sandbox. The
 * trigger counts from 0.
 */
suspend fun Sandbox.rehearse(
    rule: Rule,
    given: TriggerData = emptyMap(),
    checksConditions: Boolean = true,
    trigger: Int? = null,
): Rehearsal {
    val lacks = core.lacksAndDoubtsOf(rule.copy(enabled = true))
    val zone = phone.clock.zone.id
    try {
        val staged = Staging(this, rule, given).stage(trigger)
        if (staged.unknown.isNotEmpty()) {
            throw BadInput("No text on this phone fits the trigger's pattern. Give one with --data text=…")
        }
        val files = phone.files.list()
        val earlier = phone.effects.size
        val run = runToItsEnd(rule, staged, checksConditions)
        val effects = phone.effects.drop(earlier) + phone.files.effectsSince(files)
        val isSample = staged.isSample && !given.keys.containsAll(staged.data.keys)
        return Rehearsal(run, effects, lacks, sample = isSample, zone = zone)
    } catch (quiet: NotFiring) {
        val outcome = if (quiet.isHopeless) RunOutcome.Failed else RunOutcome.Skipped
        val run = RuleRun(rule.name, phone.clock.now(), outcome, quiet.words, data = given)
        return Rehearsal(run, emptyList(), lacks, fires = false, zone = zone)
    } finally {
        stop()
    }
}

/** In sentences. A rule that is off has none. */
fun Core.lacksAndDoubtsOf(rule: Rule): List<Words> =
    ruleNeeds.lacksOf(rule).inSentences() + if (rule.enabled) triggerDoubts.of(rule) else emptyList()

/** Lets time pass through its waits. */
internal suspend fun Sandbox.runToItsEnd(rule: Rule, staged: Staged, checksConditions: Boolean): RuleRun {
    // An agent is told of the first trigger, where a run has none.
    val chosen = rule.triggers[staged.trigger]
    val triggers = listOf(chosen) + (rule.triggers - chosen)
    // Switched off, so that it runs only when it is told to.
    val id = core.rules.addOnTrial(rule.copy(enabled = false, triggers = triggers)).id
    // What only its other triggers give is empty, as in a real run.
    val data =
        staged.data.ifEmpty { rule.dataNames.associateWith { "" } } + staged.unknown.associateWith { STAND_IN_TEXT }
    core.start()
    var run = finish { core.automations.runNow(id, data, checksConditions) }
    while (run.outcome == RunOutcome.Waiting || run.outcome == RunOutcome.Running) {
        pass(maxOf(run.resumesAt?.minus(phone.clock.now()) ?: 1.seconds, 1.seconds))
        run = core.rules.runs(id, limit = 1).single()
    }
    return run.copy(trigger = staged.trigger)
}
