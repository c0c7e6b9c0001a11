package dev.handset.desktop.scenario

import dev.handset.money.ExchangeRates
import dev.handset.scenario.describe
import dev.handset.tools.files.counted
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable

/** One run of one scenario, as `--json` prints it. [model] names a live or recorded model. */
@Serializable
data class ScenarioResult(
    val name: String,
    val file: String,
    val verdict: TestVerdict,
    val source: ModelSource,
    val model: String? = null,
    /** Why it was skipped. */
    val reason: String? = null,
    val failures: List<Failure> = emptyList(),
    /** How this Handset differs from the one that made the recording. */
    val notes: List<ReplayNote> = emptyList(),
    val milliseconds: Long = 0,
    val run: Observed = Observed(),
) {
    /** How many approvals the person was asked. */
    val cards: Int = run.approvals.size
}

/** Null if there were none. */
fun ScenarioResult.cardsInWords() = counted(cards, "card").takeIf { cards > 0 }

@Serializable
enum class TestVerdict {
    @SerialName("passed")
    Passed,

    @SerialName("failed")
    Failed,

    @SerialName("skipped")
    Skipped,
}

@Serializable
enum class ModelSource {
    @SerialName("scripted")
    Scripted,

    @SerialName("recorded")
    Recorded,

    @SerialName("live")
    Live,
}

/** Each failure with its place and its diff, and then what the run did. */
fun ScenarioResult.explain(): String {
    val problems = failures.flatMap { listOf("$file:${it.line}: ${it.message}") + it.diff.map { line -> "  $line" } }
    val steps = run.steps.map { "  ${it.describe()}" }
    val earlier = if (steps.size > MAX_STEPS) listOf("  … ${steps.size - MAX_STEPS} earlier") else emptyList()
    val happened = if (steps.isEmpty()) emptyList() else listOf("What happened:") + earlier + steps.takeLast(MAX_STEPS)
    val changes = notes.flatMap { listOf("$NOTE_LEAD ${it.message}.") + it.diff.map { line -> "  $line" } }
    return (problems + undoneRuns() + changes + happened).joinToString("\n")
}

/** Without those that a failure names already. */
private fun ScenarioResult.undoneRuns(): List<String> {
    val lines = run.runs.undone.map { it.inALine() }.filter { line -> failures.none { line in it.message } }
    val more = listOfNotNull("… ${lines.size - MAX_UNDONE} more".takeIf { lines.size > MAX_UNDONE })
    if (lines.isEmpty()) return emptyList()
    return listOf("What the rules left undone:") + (lines.take(MAX_UNDONE) + more).map { "  $it" }
}

/** Null if there are none. */
fun ScenarioResult.notesInALine() = notes.ifEmpty { null }?.joinToString("; ", "$NOTE_LEAD ", ".") { it.message }

private const val NOTE_LEAD = "Note: with this version of Handset,"
private const val MAX_STEPS = 20
private const val MAX_UNDONE = 10

fun List<ScenarioResult>.summary(exchange: ExchangeRates): String {
    val verdicts = TestVerdict.entries.associateWith { verdict -> count { it.verdict == verdict } }
        .filter { (verdict, count) -> count > 0 || verdict == TestVerdict.Passed }
    val ran = filter { it.verdict != TestVerdict.Skipped }
    val scripted = ran.count { it.source == ModelSource.Scripted }
    val live = ran.filter { it.source == ModelSource.Live }
    val cost = exchange.costOf(live.map { it.run })
    return listOfNotNull(
        verdicts.entries.joinToString(postfix = ".") { (verdict, count) -> "$count ${verdict.word}" },
        "$scripted scripted, which tests Handset and not a model.".takeIf { scripted > 0 },
        "${live.size} live: ${live.sumOf { it.run.tokens }} tokens, $cost.".takeIf { live.isNotEmpty() },
    ).joinToString(" ")
}
