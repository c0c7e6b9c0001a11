package dev.handset.desktop.scenario

import dev.handset.rules.RuleRun
import dev.handset.rules.RunOutcome
import dev.handset.scenario.clipped
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive

/** The skips, and the runs that failed or still wait. A scenario's steps show none of them. */
internal val List<RuleRun>.undone get() = filter { it.outcome != RunOutcome.Done }

/**
 * A sentence on the skip that most likely kept an effect from happening: the one whose trigger's data has the most of
 * the [pattern]'s words, or else the only one.
 */
internal fun List<RuleRun>.skipBehind(pattern: JsonElement): String? {
    val wanted = wordsIn(JsonObject((pattern as JsonObject) - "kind"))
    fun RuleRun.shared() = (data - "time").values.flatMap(::wordsIn).toSet().count { it in wanted }
    val skips = filter { it.outcome == RunOutcome.Skipped }
    val best = skips.maxOfOrNull { it.shared() } ?: return null
    return skips.singleOrNull { it.shared() == best }?.inALine()
}

internal fun RuleRun.inALine(): String {
    val what = when (outcome) {
        RunOutcome.Skipped -> if (count > 1) "was skipped $count times" else "was skipped"
        RunOutcome.Failed -> "failed"
        RunOutcome.Stopped -> "was stopped"
        else -> "has not finished the run that it began"
    }
    val time = data["time"]?.replace('T', ' ') ?: "$at"
    return "The rule \"$rule\" $what at $time. $reason".trim().replace('\n', ' ').clipped(400)
}

private fun wordsIn(text: String) = WORD.findAll(text.lowercase()).map { it.value }.toList()

private fun wordsIn(value: JsonElement): List<String> = when (value) {
    is JsonObject -> value.values.flatMap(::wordsIn)
    is JsonArray -> value.flatMap(::wordsIn)
    is JsonPrimitive -> wordsIn(value.content)
}

private val WORD = Regex("""[\p{L}\p{N}]+""")
