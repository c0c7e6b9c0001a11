package dev.handset.desktop.cli

import com.github.ajalt.clikt.core.ProgramResult
import com.github.ajalt.clikt.parameters.arguments.argument
import com.github.ajalt.clikt.parameters.options.default
import com.github.ajalt.clikt.parameters.options.option
import com.github.ajalt.clikt.parameters.types.int
import com.github.ajalt.clikt.parameters.types.restrictTo
import dev.handset.desktop.host.DesktopRehearsal
import dev.handset.desktop.host.onFreshPhone
import dev.handset.projection.Transcript
import dev.handset.rules.Rule
import dev.handset.rules.RunOutcome
import dev.handset.rules.authoring.MAX_RULE_NAME
import dev.handset.rules.authoring.RepeatedTask
import dev.handset.rules.authoring.repeated
import dev.handset.rules.authoring.tasks
import dev.handset.rules.granting
import dev.handset.rules.toYaml
import dev.handset.rules.triggers.Trigger
import dev.handset.schema.BadInput
import dev.handset.schema.InvalidValue
import dev.handset.schema.YamlFile
import dev.handset.session.exportOf
import dev.handset.sim.rehearsal.Rehearsal
import dev.handset.words.Words
import kotlinx.serialization.Serializable
import okio.ByteString.Companion.encodeUtf8
import okio.Path.Companion.toPath

internal class RuleFrom(surroundings: Surroundings) :
    OnPhoneCommand(
        "from",
        "Turn a finished conversation into a rule that needs no model, and print it.",
        surroundings,
    ) {
    private val session by argument("ID")
    private val trigger by option(metavar = "YAML", help = "Such as '{type: daily, time: 7:30}'. Default: manual")
        .default("{type: manual}")
    private val task by option(metavar = "N", help = "Only its N-th task. Default: all of them").int()
        .restrictTo(min = 1)
    private val name by option(help = "Default: the conversation's title, or what the task asked")

    @Serializable
    private data class Offer(val rule: Rule, val rehearsal: Rehearsal, val cautions: List<Words>)

    override fun run() {
        val draft = draft()
        var rule = draft.rule
        fun rehearse() = DesktopRehearsal(source) { rule }.ofSteps(home.loadSettings())
        var rehearsal = rehearse()
        // Where the conversation did not keep a touch's app and amount, only a run shows them.
        repeat(rule.action.steps.size) {
            val touch = rehearsal.run.wanted.find { it.commitment != null }
            if (touch == null || draft.rule.commitments.isNotEmpty()) return@repeat
            rule = rule.granting(touch)
            rehearsal = rehearse()
        }
        terminal.note(rehearsal.describe(home.exchange()))
        if (rehearsal.run.outcome != RunOutcome.Done) {
            terminal.note("The rehearsal failed, so the rule is not offered. --phone gives it another phone.")
            if (json) terminal.json(mapOf("rehearsal" to rehearsal))
            throw ProgramResult(EXIT_FAILED)
        }
        draft.cautions.forEach { terminal.note(it.english) }
        if (json) terminal.json(Offer(rule, rehearsal, draft.cautions)) else terminal.stream(rule.toYaml())
    }

    private fun draft(): RepeatedTask {
        val transcript = home.takeIf { it.hasDatabase }
            ?.withSessions { store -> store.find(session)?.let { store.exportOf(it.id) } }
            ?: throw BadInput("There is no conversation \"$session\" in ${home.folder}.")
        val chosen = YamlFile("--trigger".toPath(), trigger.encodeUtf8()).decode(Trigger.serializer())
        return onFreshPhone(source) {
            val made = transcript.repeated(rowsIn(transcript), core.hub.index, core.device.apps)
            val title = name ?: transcript.title.takeIf { task == null } ?: made.rule.name
            try {
                val rule = made.rule.copy(name = title.take(MAX_RULE_NAME), triggers = listOf(chosen))
                made.copy(rule = core.ruleCheck.fitToStore(rule))
            } catch (invalid: InvalidValue) {
                throw BadInput(invalid.message.orEmpty())
            }
        }
    }

    private fun rowsIn(transcript: Transcript): IntRange {
        val number = task ?: return transcript.rows.indices
        val tasks = transcript.tasks()
        return tasks.getOrNull(number - 1) ?: throw BadInput("--task must be at most ${tasks.size} for \"$session\".")
    }
}
