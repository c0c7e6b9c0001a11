package dev.handset.sim.rehearsal

import dev.handset.rules.Rule
import dev.handset.rules.RuleRun
import dev.handset.rules.RunOutcome
import dev.handset.rules.TriggerData
import dev.handset.rules.inSentences
import dev.handset.rules.triggers.NotificationTrigger
import dev.handset.sim.Effect
import dev.handset.words.Words
import kotlinx.serialization.Serializable

/** What `rules rehearse --json` prints. [lacks] says what the rule needs and this phone does not give it. */
@Serializable
data class Rehearsal(
    val run: RuleRun,
    val effects: List<Effect>,
    val scripted: Boolean? = null,
    val lacks: List<Words> = emptyList(),
)

/** Runs [rule] once, as its trigger would with the data that is [given], and then stops the sandbox. */
suspend fun Sandbox.rehearse(rule: Rule, given: TriggerData = emptyMap(), checksConditions: Boolean = true): Rehearsal {
    try {
        val lacks = core.ruleNeeds.lacksOf(rule.copy(enabled = true))
        val data = phone.stage(rule.triggers.first(), given)
        val files = phone.files.list()
        // Switched off, so that it runs only when it is told to.
        val id = core.rules.addOnTrial(rule.copy(enabled = false)).id
        val closed = core.offLimits.packages.find { core.offLimits.labelOf(it) == data["app"] }
        if (closed != null && rule.triggers.first() is NotificationTrigger) {
            return Rehearsal(
                RuleRun(id, phone.clock.now(), RunOutcome.Failed, core.offLimits.whyNot(closed)),
                emptyList(),
            )
        }
        core.start()
        val run = finish { core.automations.runNow(id, data, checksConditions) }
        return Rehearsal(run, phone.effects + phone.files.effectsSince(files), lacks = lacks.inSentences())
    } finally {
        stop()
    }
}
