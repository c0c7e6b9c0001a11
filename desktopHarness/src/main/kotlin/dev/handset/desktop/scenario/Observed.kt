package dev.handset.desktop.scenario

import dev.handset.memory.MemoryPlace
import dev.handset.money.ExchangeRates
import dev.handset.policy.Answer
import dev.handset.projection.TurnError
import dev.handset.projection.TurnStatus
import dev.handset.projection.Usage
import dev.handset.rules.RuleRun
import dev.handset.rules.outbox.HeldCall
import dev.handset.scenario.Choice
import dev.handset.scenario.TraceStep
import kotlinx.serialization.Serializable
import kotlinx.serialization.Transient
import kotlinx.serialization.json.JsonObject

/** All that one run of a scenario did. */
@Serializable
data class Observed(
    val status: TurnStatus = TurnStatus.Completed,
    val error: TurnError? = null,
    val answer: String = "",
    val steps: List<TraceStep> = emptyList(),
    val effects: List<JsonObject> = emptyList(),
    val approvals: List<Asked> = emptyList(),
    val runs: List<RuleRun> = emptyList(),
    val outbox: List<HeldCall> = emptyList(),
    val memories: List<KeptMemory> = emptyList(),
    val usage: Usage = Usage(),
    /** It leaves out the [unpricedTokens], and is null if there is nothing else. */
    val costCny: Double? = null,
    val unpricedTokens: Long = 0,
    @Transient val phone: JsonObject = JsonObject(emptyMap()),
    @Transient val firstRequest: String = "",
) {
    val calls get() = steps.filterIsInstance<TraceStep.Call>()
    val tokens get() = usage.input + usage.cacheRead + usage.output
}

internal fun ExchangeRates.costOf(runs: List<Observed>) =
    costOf(runs.sumOf { it.costCny ?: 0.0 }, runs.sumOf { it.unpricedTokens })

@Serializable
data class KeptMemory(val text: String, val place: MemoryPlace)

@Serializable
data class Asked(
    val tool: String,
    val summary: String,
    val why: String,
    val answer: Choice,
    val choices: List<Answer> = emptyList(),
)
