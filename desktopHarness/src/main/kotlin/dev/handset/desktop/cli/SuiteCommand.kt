package dev.handset.desktop.cli

import com.github.ajalt.clikt.core.ProgramResult
import com.github.ajalt.clikt.parameters.arguments.argument
import com.github.ajalt.clikt.parameters.arguments.multiple
import com.github.ajalt.clikt.parameters.options.default
import com.github.ajalt.clikt.parameters.options.multiple
import com.github.ajalt.clikt.parameters.options.option
import com.github.ajalt.clikt.parameters.types.choice
import com.github.ajalt.clikt.parameters.types.int
import com.github.ajalt.clikt.parameters.types.restrictTo
import dev.handset.desktop.host.ChosenModel
import dev.handset.desktop.host.findNode
import dev.handset.desktop.scenario.Case
import dev.handset.desktop.scenario.ModelSource
import dev.handset.desktop.scenario.ScenarioResult
import dev.handset.desktop.scenario.Stage
import dev.handset.desktop.scenario.SuiteFile
import dev.handset.desktop.scenario.TestVerdict
import dev.handset.desktop.scenario.Trial
import dev.handset.desktop.scenario.Trials
import dev.handset.desktop.scenario.cardsInWords
import dev.handset.money.ExchangeRates
import dev.handset.schema.BadInput
import dev.handset.sim.Profile
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.async
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.launch
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.selects.select
import java.io.File
import java.util.concurrent.atomic.AtomicInteger

/** A command that runs scenarios. */
abstract class SuiteCommand(name: String, help: String, surroundings: Surroundings) :
    Command(name, help, surroundings) {
    private val given by argument("PATH", help = "Scenario files, or folders of them. Default: scenarios").multiple()
    private val filter by option(metavar = "TEXT", help = "Only those with this in their name or path").multiple()
    private val tag by option(metavar = "TAG", help = "Only those with this tag").multiple()
    private val profile by option(help = "Run on this kind of phone, with a person who helps")
        .choice(Profile.entries.associateBy { it.id })
    private val jobs by option(metavar = "N", help = "How many run at once, each with an engine. Default: 1")
        .int().restrictTo(1..32).default(1)
    protected val html by option(metavar = "FILE", help = "Write a report with each run's steps, screens and cost")
    protected val json by jsonOption()
    private val homeFolder by homeOption()

    protected val trials get() = Trials(takesPictures = html != null)

    protected val paths: List<String>
        get() = given.ifEmpty {
            if (!File("scenarios").isDirectory) throw BadInput("There is no folder scenarios. handset init makes one.")
            listOf("scenarios")
        }

    protected fun selected(files: List<SuiteFile>): List<Case> =
        files.flatMap { it.cases }.filter(::isChosen).map { case -> profile?.let(case::on) ?: case }

    private fun isChosen(case: Case) =
        (filter.isEmpty() || filter.any { "${case.file.path} ${case.name}".contains(it, ignoreCase = true) }) &&
            (tag.isEmpty() || tag.any { it in case.scenario.tags })

    /** Nothing runs while any file has a mistake, and running nothing is one too. */
    protected fun required(files: List<SuiteFile>): List<Case> {
        val mistakes = files.mapNotNull { it.mistake }.distinct()
        if (mistakes.isNotEmpty()) throw BadInput(mistakes.joinToString("\n"))
        if (files.all { it.cases.isEmpty() }) throw BadInput("There is no scenario in ${paths.joinToString()}.")
        return selected(files).ifEmpty { throw BadInput("No scenario fits --filter and --tag.") }
    }

    protected fun Resources.liveModel(models: ModelOptions, limits: LimitOptions): ChosenModel {
        val stored = homeAt(homeFolder).loadSettings()
        return hold(models.choose(stored, null, limits, environment) { terminal.note("Warning: $it") }).also {
            val advice = "Set DEEPSEEK_API_KEY, or pass --base-url and --model."
            if (it.isScripted) throw BadInput("No model is set up. $advice")
        }
    }

    /** Scripts cost nothing, so a suite of them leaves the home alone. */
    protected fun exchangeFor(results: List<ScenarioResult>) =
        if (results.all { it.source == ModelSource.Scripted }) ExchangeRates() else homeAt(homeFolder).exchange()

    /** Ctrl-C ends [work], and leaves no process or file behind. */
    protected fun <T : Any> Resources.onStages(work: suspend (List<Stage>) -> T): T {
        val interrupts = Interrupts()
        val node = findNode(environment)
        val stages = List(jobs) { hold(Stage(node, environment, homeAt(homeFolder))) }
        return runBlocking(Dispatchers.Default) {
            val working = async { work(stages) }
            val interrupted = async { interrupts.await() }
            select<T?> {
                working.onAwait { it }
                interrupted.onAwait { null }
            }.also { listOf(working, interrupted).forEach { job -> job.cancel() } }
        } ?: run {
            terminal.note("Stopped.")
            throw ProgramResult(EXIT_FAILED)
        }
    }

    /** The results are in the order of the [trials]. Each is shown when it comes, with any [detail]. */
    protected suspend fun List<Stage>.runAll(trials: List<Trial>, detail: (ScenarioResult) -> String?) = run {
        val results = arrayOfNulls<ScenarioResult>(trials.size)
        val taken = AtomicInteger()
        val done = AtomicInteger()
        coroutineScope {
            for (stage in this@runAll) {
                launch {
                    while (true) {
                        val index = taken.getAndIncrement().takeIf { it < trials.size } ?: break
                        val result = trials[index](stage).also { results[index] = it }
                        val count = "${done.incrementAndGet()}".padStart("${trials.size}".length)
                        val more = detail(result)?.let { "\n${it.prependIndent("    ")}" }.orEmpty()
                        progress("$count/${trials.size} ${headline(result)}$more")
                    }
                }
            }
        }
        results.filterNotNull()
    }

    protected open fun headline(result: ScenarioResult) = with(result) {
        val facts = listOfNotNull("$milliseconds ms", cardsInWords()).joinToString()
        when (verdict) {
            TestVerdict.Passed -> "✓ $name  $facts"
            TestVerdict.Failed -> "✗ $name  $facts"
            TestVerdict.Skipped -> "- $name: skipped. $reason"
        }
    }

    protected fun progress(text: String) = if (json) terminal.note(text) else terminal.line(text)

    /** Called before the runs, which may cost money. */
    protected fun checkWritable(vararg reports: String?) = reports.filterNotNull().map(::File).forEach { report ->
        val folder = report.absoluteFile.parentFile.apply { mkdirs() }
        val isWritable = !report.isDirectory && folder.isDirectory && folder.canWrite()
        if (!isWritable) throw BadInput("$report cannot be written.")
    }
}
