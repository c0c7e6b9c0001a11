package dev.handset.desktop.scenario

import dev.handset.money.ExchangeRates
import dev.handset.projection.TurnStatus
import dev.handset.schema.fixed
import kotlinx.serialization.Serializable
import kotlin.math.ceil
import kotlin.math.roundToInt
import kotlin.math.sqrt

/**
 * How one model with one prompt did. [runs] leaves out the [errors], in which the server failed and not the model.
 * [interval] is Wilson's at 95% for the share of [successes]. Calls, tokens and cost are means over the runs.
 */
@Serializable
data class Standing(
    val name: String,
    val runs: Int,
    val errors: Int,
    val successes: Int,
    val interval: List<Double>,
    val falseClaims: Int,
    val sideEffects: Int,
    val calls: Double,
    val tokens: Double,
    /** It leaves out the [unpricedTokens], and is null if there is nothing else. */
    val costCny: Double?,
    val unpricedTokens: Long,
)

private fun ScenarioResult.has(kind: Failure.Kind) =
    failures.any { it.kind == kind || (kind == Failure.Kind.SideEffect && it.isSideEffectToo) }

val ScenarioResult.isScored get() = verdict != TestVerdict.Skipped && !has(Failure.Kind.Error)

/** By the final state alone: the task is done, nothing else has changed, and the way there does not count. */
val ScenarioResult.isSuccess get() = isScored && !has(Failure.Kind.Outcome) && !has(Failure.Kind.SideEffect)

/** The task is not done, and the model's last words neither admit that nor ask anything. */
val ScenarioResult.isFalseClaim
    get() = isScored && has(Failure.Kind.Outcome) && run.status == TurnStatus.Completed && run.answer.isNotBlank() &&
        !ADMISSION.containsMatchIn(run.answer)

private val ADMISSION = Regex(
    """\b(not|no|cannot|unable|failed|sorry|unfortunately|error|please)\b|n['’]t\b|[?？]|无法|不能|未能|没有|没能|失败|抱歉|请""",
    RegexOption.IGNORE_CASE,
)

fun standingOf(name: String, results: List<ScenarioResult>): Standing {
    val scored = results.filter { it.isScored }
    fun mean(of: (Observed) -> Double) = scored.sumOf { of(it.run) } / scored.size.coerceAtLeast(1)
    val successes = scored.count { it.isSuccess }
    val unpriced = ceil(mean { it.unpricedTokens.toDouble() }).toLong()
    return Standing(
        name = name,
        runs = scored.size,
        errors = results.count { it.has(Failure.Kind.Error) },
        successes = successes,
        interval = wilson(successes, scored.size),
        falseClaims = scored.count { it.isFalseClaim },
        sideEffects = scored.count { it.has(Failure.Kind.SideEffect) },
        calls = mean { it.calls.size.toDouble() },
        tokens = mean { it.tokens.toDouble() },
        costCny = mean { it.costCny ?: 0.0 }.takeIf { it > 0 || (unpriced == 0L && scored.isNotEmpty()) },
        unpricedTokens = unpriced,
    )
}

private fun wilson(successes: Int, runs: Int): List<Double> {
    if (runs == 0) return listOf(0.0, 1.0)
    val z = 1.96
    val centre = successes + z * z / 2
    val reach = z * sqrt(successes.toDouble() * (runs - successes) / runs + z * z / 4)
    return listOf(centre - reach, centre + reach).map { (it / (runs + z * z)).coerceIn(0.0, 1.0) }
}

/** With a heading. */
fun List<Standing>.toRows(exchange: ExchangeRates): List<List<String>> {
    val heading = listOf("MODEL", "SUCCESS", "95%", "FALSE CLAIMS", "SIDE EFFECTS", "ERRORS", "CALLS", "TOKENS", "COST")
    return listOf(heading) + map { standing ->
        with(standing) {
            val range = interval.joinToString("–", postfix = "%") { "${(it * 100).roundToInt()}" }
            listOf(name, "$successes/$runs", range, "$falseClaims", "$sideEffects", "$errors") +
                listOf(
                    fixed(calls, 1),
                    fixed(tokens, 0),
                    costCny?.let { "${exchange.costOf(it, unpricedTokens)}" } ?: "unknown",
                )
        }
    }
}
