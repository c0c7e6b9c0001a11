package dev.handset.desktop.cli

import com.github.ajalt.clikt.core.ProgramResult
import com.github.ajalt.clikt.parameters.arguments.argument
import com.github.ajalt.clikt.parameters.arguments.multiple
import com.github.ajalt.clikt.parameters.groups.provideDelegate
import com.github.ajalt.clikt.parameters.options.associate
import com.github.ajalt.clikt.parameters.options.default
import com.github.ajalt.clikt.parameters.options.flag
import com.github.ajalt.clikt.parameters.options.option
import com.github.ajalt.clikt.parameters.options.required
import com.github.ajalt.clikt.parameters.types.int
import com.github.ajalt.clikt.parameters.types.long
import com.github.ajalt.clikt.parameters.types.restrictTo
import dev.handset.desktop.host.DesktopRehearsal
import dev.handset.desktop.host.Home
import dev.handset.rules.Rule
import dev.handset.rules.RunOutcome
import dev.handset.rules.preview.USUAL_TOKENS_PER_RUN
import dev.handset.rules.readRule
import dev.handset.rules.triggers.Trigger
import dev.handset.rules.usesModel
import dev.handset.schema.BadInput
import dev.handset.schema.textAt
import dev.handset.sim.PhoneSource
import dev.handset.sim.rehearsal.Life
import dev.handset.sim.rehearsal.forecast
import dev.handset.sim.rehearsal.readLife
import kotlinx.coroutines.runBlocking
import kotlinx.serialization.json.Json

internal abstract class OnPhoneCommand(name: String, help: String, surroundings: Surroundings) :
    Command(name, help, surroundings) {
    private val phoneFile by phoneOption()
    private val homeFolder by homeOption()
    protected val json by jsonOption()
    protected val home get() = homeAt(homeFolder)
    private val rulesCommand get() = currentContext.parent?.command as? RulesCommand
    protected val source by lazy { phoneIn(phoneFile ?: rulesCommand?.phoneFile) ?: PhoneSource.SAMPLE }
}

internal class RehearseRule(surroundings: Surroundings) :
    OnPhoneCommand(
        "rehearse",
        "Run a rule once on a simulated phone, under the real unattended policy.",
        surroundings,
    ) {
    private val file by argument()
    private val data by option(metavar = "NAME=TEXT", help = "The trigger's data, such as text=Hello").associate()
    private val trigger by option(metavar = "N|TYPE", help = "Which of its triggers, such as 2 or sms")
    private val ignoreConditions by option(help = "Run it even if its conditions do not hold").flag()
    private val models by ModelOptions()
    private val limits by LimitOptions()

    override fun run() {
        val yaml = ruleFile(file)
        val written = yaml.readRule { it }
        val chosen = trigger?.let(written::triggerNamed)
        val planned = DesktopRehearsal(source, data, !ignoreConditions, chosen) { yaml.readRule(it::wellFormed) }
        val rehearsal = if (written.usesModel) withModel(planned) else planned.ofSteps(home.loadSettings())
        if (written.triggers.size > 1 && chosen == null) {
            rehearsal.run.trigger?.let {
                terminal.note("This is trigger ${it + 1} of ${written.triggers.size}. --trigger chooses another.")
            }
        }
        if (json) terminal.json(rehearsal) else terminal.line(rehearsal.describe(home.exchange()))
        if (rehearsal.run.outcome == RunOutcome.Failed) throw ProgramResult(EXIT_FAILED)
    }

    /** The demo's script knows no rule's prompt, so with no model the run ends where it needs one. */
    private fun withModel(planned: DesktopRehearsal) =
        models.choose(home.loadSettings(), null, limits, environment, warn = terminal::note).use { model ->
            if (model.isScripted) {
                terminal.note("This rule needs a model. Set DEEPSEEK_API_KEY, or pass --base-url and --model.")
                return@use planned.ofSteps(home.loadSettings())
            }
            val settings = model.settings.copy(defaultModel = model.choice ?: model.settings.defaultModel)
                .inRegionOf(environment.locale)
            planned.ofAgent(settings, model.secrets, environment)
        }
}

/** The index of the trigger that [name] means: its number from 1, or its type. */
private fun Rule.triggerNamed(name: String): Int {
    val types = triggers.map { Json.encodeToJsonElement(Trigger.serializer(), it).textAt("type") }
    val fitting = types.indices.filter {
        name.trim() == "${it + 1}" || name.trim().equals(types[it], ignoreCase = true)
    }
    val choices = types.withIndex().joinToString { (index, type) -> "${index + 1} ($type)" }
    val problem = if (fitting.isEmpty()) "The rule has no trigger \"$name\"" else "Several triggers are of type $name"
    return fitting.singleOrNull() ?: throw BadInput("$problem. Give --trigger one of these numbers: $choices.")
}

internal class ForecastRules(surroundings: Surroundings) :
    OnPhoneCommand(
        "forecast",
        "Fast-forward rules over days, and show what fires, is skipped and clashes.",
        surroundings,
    ) {
    private val paths by argument("FILE", help = "Rule files, or folders of them").multiple(required = true)
    private val life by option(metavar = "FILE", help = "What happens to the phone, as YAML. Default: nothing")
    private val days by option(metavar = "N", help = "Default: 7").int().restrictTo(1..366).default(7)
    private val tokensPerRun by option(metavar = "N", help = "What an agent's run is taken to use. Default: 10000")
        .long().restrictTo(min = 1).default(USUAL_TOKENS_PER_RUN)
    private val summary by option(help = "Leave the timeline out").flag()

    override fun run() {
        val events = life?.let { readLife(ruleFile(it)) } ?: Life()
        val result = Home.temporary { scratch ->
            runBlocking {
                forecast(source, scratch.folder, home.loadSettings(), days, events, tokensPerRun) {
                    ruleFiles(paths).forEach { addOnTrial(it) }
                }
            }
        }
        if (json) return terminal.json(if (summary) result.copy(timeline = emptyList()) else result)
        terminal.line(result.describe(withTimeline = !summary, tokensPerRun, home.exchange()))
    }
}
