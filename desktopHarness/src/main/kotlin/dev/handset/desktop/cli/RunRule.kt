package dev.handset.desktop.cli

import com.github.ajalt.clikt.core.ProgramResult
import com.github.ajalt.clikt.parameters.arguments.argument
import com.github.ajalt.clikt.parameters.options.associate
import com.github.ajalt.clikt.parameters.options.option
import dev.handset.desktop.host.onStoredPhone
import dev.handset.rules.RuleRun
import dev.handset.rules.RunOutcome
import dev.handset.rules.StoredRule
import dev.handset.rules.dataNames
import dev.handset.rules.usesModel
import dev.handset.schema.BadInput
import dev.handset.schema.suggest
import dev.handset.sim.Effect
import dev.handset.sim.describeEffect
import kotlinx.serialization.Serializable

internal class RunRule(surroundings: Surroundings) :
    Command("run", "Run a stored rule of fixed steps now, on the phone of the simulator's window.", surroundings) {
    private val rule by argument(help = "Its id or name")
    private val data by option(metavar = "NAME=TEXT", help = "The trigger's data, such as text=Hello").associate()
    private val homeFolder by homeOption()
    private val json by jsonOption()

    @Serializable
    private class RunMade(val run: RuleRun, val effects: List<Effect>)

    override fun run() {
        val made = homeAt(homeFolder).onStoredPhone {
            val stored = core.rules.find(rule).also(::checkCanRun)
            val (files, effects) = phone.files.list() to phone.effects.size
            val run = finish { core.automations.runNow(stored.id, data) }
            RunMade(run, phone.effects.drop(effects) + phone.files.effectsSince(files))
        }
        if (json) terminal.json(made) else made.inLines().forEach(terminal::line)
        if (made.run.outcome !in setOf(RunOutcome.Done, RunOutcome.Waiting)) throw ProgramResult(EXIT_FAILED)
    }

    private fun checkCanRun(stored: StoredRule) {
        if (stored.rule.usesModel) {
            throw BadInput(
                "Rule ${stored.id} needs a model. Run it in handset simulator, or try it with rules rehearse.",
            )
        }
        val known = stored.rule.dataNames.toList()
        val unknown = data.keys.find { it !in known } ?: return
        throw BadInput("Its trigger gives no \"$unknown\". ${suggest(unknown, known)}")
    }

    private fun RunMade.inLines(): List<String> {
        val steps = run.steps.map { "${if (it.ok == true) "✓" else "✗"} ${it.said ?: it.tool}" }
        val next = when {
            run.resumesAt != null -> "It goes on at ${run.resumesAt}, if the simulator's window is open."
            run.handover != null -> "Its page in the simulator's window offers to finish it."
            else -> ""
        }
        val ending = listOf("${run.outcome.name}.", run.reason.english, next).filter { it.isNotEmpty() }
        return steps + effects.map { describeEffect(it, "It did:") } + ending.joinToString(" ")
    }
}
