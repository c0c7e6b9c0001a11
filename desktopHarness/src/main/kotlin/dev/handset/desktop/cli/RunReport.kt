package dev.handset.desktop.cli

import dev.handset.money.Cost
import dev.handset.projection.Ending
import dev.handset.projection.Row
import dev.handset.projection.TurnError
import dev.handset.projection.TurnStatus
import dev.handset.projection.TurnSummary
import dev.handset.projection.Usage
import dev.handset.projection.error
import dev.handset.projection.status
import dev.handset.sim.Effect
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonElement

/** [args] is the model's text where that is not JSON. A call that is [unknown] may have taken effect. */
@Serializable
data class ReportedCall(val name: String, val args: JsonElement, val ok: Boolean, val unknown: Boolean? = null)

/** What `run --json` prints for one turn. It is public: fields may be added, and never changed. */
@Serializable
data class RunReport(
    val session: String?,
    val status: TurnStatus,
    val text: String = "",
    val reasoning: String = "",
    val toolCalls: List<ReportedCall> = emptyList(),
    val effects: List<Effect> = emptyList(),
    /** What it changed and sent, if anything. Only for a turn that has just run. */
    val receipt: ShownReceipt? = null,
    val usage: Usage = Usage(),
    /** Only for a turn that has just run. */
    val cost: Cost? = null,
    val error: TurnError? = null,
    /** Why todos are still open. */
    val unfinished: String? = null,
    /** True when the demo's script answered, and no model. */
    val scripted: Boolean? = null,
    /** True when `--continue` has something to go on with. */
    val canContinue: Boolean? = null,
)

/** A turn with no end was stopped before it began. */
fun reportOf(session: String, turn: TurnSummary, effects: List<Effect> = emptyList()): RunReport {
    fun joined(part: (Row.Reply) -> String) = turn.replies.map(part).filter { it.isNotBlank() }.joinToString("\n\n")
    val ending = turn.ending ?: Ending.Stopped
    return RunReport(
        session = session,
        status = ending.status,
        text = joined { it.text },
        reasoning = joined { it.reasoning },
        toolCalls = turn.steps.map { it.reported() },
        effects = effects,
        usage = turn.usage,
        error = ending.error,
        unfinished = (ending as? Ending.Unfinished)?.kind,
    )
}

fun Row.Step.reported() = ReportedCall(tool, args, ok = ok == true, unknown = true.takeIf { ok == null })
