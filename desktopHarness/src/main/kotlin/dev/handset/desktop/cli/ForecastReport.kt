package dev.handset.desktop.cli

import dev.handset.money.ExchangeRates
import dev.handset.rules.RuleRun
import dev.handset.rules.RunOutcome
import dev.handset.rules.StepKind
import dev.handset.rules.StepRun
import dev.handset.rules.preview.USUAL_TOKENS_PER_ASK
import dev.handset.sim.rehearsal.Forecast
import dev.handset.sim.rehearsal.RuleTotal
import dev.handset.words.onOneLine
import kotlinx.serialization.json.Json

fun Forecast.describe(withTimeline: Boolean, tokensPerRun: Long, exchange: ExchangeRates): String {
    val rows = if (withTimeline) timeline.withSkipsFolded().map { it.cells() } else emptyList()
    val clashes = conflicts.map {
        "Conflict: ${it.rules.joinToString(" and ")} both set ${it.over} (${it.count}×)."
    }
    val lacks = rules.flatMap { total -> total.lacks.map { "${total.rule}: $it" } }
    val (asking, agents) = timeline.filter { it.tokens > 0 }.partition { it.steps.isNotEmpty() }
    val rates = listOfNotNull(
        "$tokensPerRun tokens a run".takeIf { agents.isNotEmpty() },
        "$USUAL_TOKENS_PER_ASK tokens an ask".takeIf { asking.isNotEmpty() },
    )
    return listOfNotNull(
        rows.ifEmpty { null }?.let(::table),
        table(listOf(listOf("RULE", "DONE", "FAILED", "TOKENS", "SKIPPED")) + rules.map { it.cells() }),
        lacks.joinToString("\n").ifEmpty { null },
        clashes.joinToString("\n").ifEmpty { "No conflicts." },
        "Projected: $tokens tokens, ${exchange.costOf(costCny, unpricedTokens)}" +
            if (rates.isEmpty()) "." else ", at ${rates.joinToString(" and ")}.",
    ).joinToString("\n\n")
}

/** A run, or a row of one rule's skips with one reason, from the [first] on. */
private class TimelineRow(val first: RuleRun) {
    var last = first
    var count = first.count

    fun cells(): List<String> {
        val since = if (last === first) "" else ", until ${last.shownTime}"
        val notes = listOfNotNull(
            "$count times$since.".takeIf { count > 1 },
            "${first.lateSeconds / 60} min late.".takeIf { first.lateSeconds >= 60 },
            first.steps.ifEmpty { null }?.joinToString("; ", postfix = ".") { it.inBrief() },
            "Its agent runs.".takeIf { first.steps.isEmpty() && first.tokens > 0 },
            first.reason.english.ifEmpty { null },
        ) + first.missingGrants.map { it.english }
        return listOf(first.shownTime, first.rule, first.outcome.name.lowercase(), onOneLine(notes.joinToString(" ")))
    }
}

/** Other rules' runs may lie between the skips of a row, but none of its own rule's. */
private fun List<RuleRun>.withSkipsFolded(): List<TimelineRow> {
    val rows = mutableListOf<TimelineRow>()
    val open = mutableMapOf<String, MutableMap<String, TimelineRow>>()
    for (run in this) {
        if (run.outcome != RunOutcome.Skipped) {
            open -= run.rule
            rows += TimelineRow(run)
            continue
        }
        val row = open.getOrPut(run.rule, ::mutableMapOf).getOrPut(run.reason.english) {
            TimelineRow(run).also(rows::add)
        }
        if (row.first !== run) {
            row.last = run
            row.count += run.count
        }
    }
    return rows
}

private val RuleRun.shownTime get() = data["time"].orEmpty().replace('T', ' ')

private fun StepRun.inBrief(): String {
    val words = said?.english ?: tool
    val shown = if (words.length > LONGEST_STEP) "${words.take(LONGEST_STEP)}…" else words
    return when {
        ok != true -> "✗ $shown"
        kind == StepKind.If -> "$shown (${if (result == "then") "yes" else "no"})"
        else -> shown
    }
}

private const val LONGEST_STEP = 100

private fun RuleTotal.cells(): List<String> {
    val skips = skipped.entries.joinToString { (skip, count) -> "$count ${Json.encodeToString(skip).trim('"')}" }
    return listOf(rule, if (waiting == 0) "$done" else "$done, $waiting waiting", "$failed", "$tokens", skips)
}
