package dev.handset.desktop.cli

import dev.handset.money.ExchangeRates
import dev.handset.rules.running.Conflict
import dev.handset.sim.describeEffect
import dev.handset.sim.rehearsal.Forecast
import dev.handset.sim.rehearsal.Rehearsal
import kotlinx.serialization.json.Json

fun Rehearsal.describe(exchange: ExchangeRates): String = with(run) {
    val cost = if (tokens > 0) " (${exchange.costOf(costCny, unpricedTokens)})" else ""
    val lines = conditions.map { "${if (it.holds == true) "✓" else "✗"} Condition: ${it.condition}" } +
        steps.map { "${if (it.ok == true) "✓" else "✗"} ${it.tool} ${it.args}: ${it.result.lineSequence().first()}" } +
        listOfNotNull(answer?.ifBlank { null }) +
        effects.map { describeEffect(it, "It would do:") }
            .ifEmpty { listOf("It would change nothing.") } +
        missingGrants.map { "Missing grant: $it" } +
        outbox.map { "It would put in the outbox: $it" } +
        lacks.map { it.english } +
        "${outcome.name}. $reason".trim() + "Tokens: $tokens$cost"
    "At ${data["time"]?.replace('T', ' ')}:\n${lines.joinToString("\n")}"
}

fun Forecast.describe(withTimeline: Boolean, tokensPerRun: Long, exchange: ExchangeRates): String {
    val rows = timeline.map { run ->
        val late = "${run.lateSeconds / 60} min late.".takeIf { run.lateSeconds >= 60 }
        val times = "${run.count} times.".takeIf { run.count > 1 }
        val notes = listOfNotNull(times, late, run.reason.english) + run.missingGrants.map { it.english }
        listOf(
            run.data["time"].orEmpty().replace('T', ' '),
            run.rule,
            run.outcome.name.lowercase(),
            notes.joinToString(" "),
        )
    }
    val totals = rules.map { total ->
        val skips = total.skipped.entries.joinToString { (skip, count) ->
            "$count ${Json.encodeToString(skip).trim('"')}"
        }
        listOf(total.rule, "${total.done}", "${total.failed}", "${total.tokens}", skips)
    }
    val clashes = conflicts.map {
        "Conflict: ${it.rules.joinToString(" and ")} both set ${it.over} (${it.count}×)."
    }
    val lacks = rules.flatMap { total -> total.lacks.map { "${total.rule}: $it" } }
    val cost = exchange.costOf(costCny, unpricedTokens)
    return listOfNotNull(
        rows.takeIf { withTimeline && it.isNotEmpty() }?.let(::table),
        table(listOf(listOf("RULE", "DONE", "FAILED", "TOKENS", "SKIPPED")) + totals),
        lacks.joinToString("\n").ifEmpty { null },
        clashes.joinToString("\n").ifEmpty { "No conflicts." },
        "Projected: $tokens tokens, $cost" + if (tokens == 0L) "." else ", at $tokensPerRun tokens a run.",
    ).joinToString("\n\n")
}
