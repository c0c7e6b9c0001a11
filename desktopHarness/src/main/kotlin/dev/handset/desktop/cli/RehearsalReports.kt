package dev.handset.desktop.cli

import dev.handset.money.ExchangeRates
import dev.handset.rules.RuleRun
import dev.handset.rules.StepKind
import dev.handset.rules.StepRun
import dev.handset.rules.conditions.ConditionResult
import dev.handset.rules.preview.Finding
import dev.handset.rules.preview.RulePreview
import dev.handset.sim.describeEffect
import dev.handset.sim.rehearsal.Rehearsal
import dev.handset.ui.parts.inZone
import dev.handset.words.Words
import dev.handset.words.onOneLine
import kotlinx.datetime.TimeZone
import kotlinx.serialization.json.JsonPrimitive

fun Rehearsal.describe(exchange: ExchangeRates): String = with(run) {
    if (!fires) return "It would not fire. $reason"
    val cost = if (tokens > 0) " (${exchange.costOf(costCny, unpricedTokens)})" else ""
    val told = (data - "time").filterValues { it.isNotEmpty() }.map { (name, text) -> "$name=${JsonPrimitive(text)}" }
    val lines = listOfNotNull(
        "At ${data["time"]?.replace('T', ' ')}:",
        "${if (sample) "Sample data" else "Data"}: ${told.joinToString(" ")}".takeIf { told.isNotEmpty() },
    ) + conditions.map { it.describe() } + trace(TimeZone.of(zone)) +
        listOfNotNull(answer?.ifBlank { null }) +
        effects.map { describeEffect(it, "It would do:") }.ifEmpty { listOf("It would change nothing.") } +
        missingGrants.map { "Missing grant: $it" } +
        outbox.map { "It would put in the outbox: $it" } +
        lacks.map { it.english } +
        "${outcome.name}. $reason".trim() + "Tokens: $tokens$cost"
    lines.joinToString("\n")
}

/** With the time again after each wait. */
private fun RuleRun.trace(zone: TimeZone): List<String> = steps.flatMapIndexed { index, step ->
    val resumed = step.at?.takeIf {
        steps.getOrNull(index - 1)?.kind == StepKind.Wait
    }?.let { "At ${it.inZone(zone)}:" }
    listOfNotNull(resumed, step.describe()) + step.conditions.map { "  ${it.describe()}" }
}

private fun StepRun.describe(): String {
    val what = if (kind == StepKind.Call) "$tool $args" else "$said"
    val outcome = if (kind == StepKind.Undo) result.lines().joinToString("; ") else result.lineSequence().first()
    return "${markOf(ok == true)} $what" + if (outcome.isEmpty()) "" else ": $outcome"
}

private fun ConditionResult.describe() = "${markOf(holds)} Condition: $condition" + why?.let { ". $it" }.orEmpty()

private fun markOf(isSo: Boolean?) = when (isSo) {
    true -> "✓"
    false -> "✗"
    null -> "?"
}

/** As it stands under a rule's card. */
fun RulePreview.describe(): String = sections.joinToString("\n") { section ->
    fun Words.shown() = onOneLine(english)
    val lines = section.lines.flatMap { line ->
        val mark = when (line.finding) {
            Finding.Works -> "✓ "
            Finding.Fails -> "✗ "
            Finding.Unknown -> "– "
            Finding.Warning -> "! "
            null -> ""
        }
        listOf("  $mark${line.text.shown()}") + line.details.map { "    ${it.shown()}" }
    }
    "${section.title}:\n${lines.joinToString("\n")}"
}
