package dev.handset.desktop.cli

import dev.handset.desktop.sim.Effect
import dev.handset.projection.Ending
import dev.handset.projection.Row
import dev.handset.projection.Usage
import dev.handset.scenario.Status
import dev.handset.schema.parseJsonOrNull
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive

@Serializable
data class RunError(val code: String, val message: String)

/** [args] is the model's text where that is not JSON. A call that is [unknown] may have taken effect. */
@Serializable
data class ReportedCall(val name: String, val args: JsonElement, val ok: Boolean, val unknown: Boolean? = null)

/** What `run --json` prints for one turn. It is public: fields may be added, and never changed. */
@Serializable
data class RunReport(
    val session: String?,
    val status: Status,
    val text: String = "",
    val reasoning: String = "",
    val toolCalls: List<ReportedCall> = emptyList(),
    val effects: List<Effect> = emptyList(),
    val usage: Usage = Usage(),
    val error: RunError? = null,
    /** Why todos are still open. */
    val unfinished: String? = null,
    /** True when the demo's script answered, and no model. */
    val scripted: Boolean? = null,
    /** True when `--continue` has something to go on with. */
    val canContinue: Boolean? = null,
)

/** Reports the [rows] of one turn. A turn with no end was stopped before it began. */
fun reportOf(session: String, rows: List<Row>, effects: List<Effect> = emptyList()): RunReport {
    val replies = rows.filterIsInstance<Row.Reply>()
    fun joined(part: (Row.Reply) -> String) = replies.map(part).filter { it.isNotBlank() }.joinToString("\n\n")
    val ending = rows.filterIsInstance<Row.TurnEnd>().lastOrNull()?.ending ?: Ending.Stopped
    val (status, error) = when (ending) {
        Ending.Done, is Ending.Unfinished -> Status.Completed to null
        Ending.Stopped -> Status.Stopped to null
        is Ending.Blocked -> Status.Blocked to RunError(ending.code, ending.message)
        is Ending.Failed -> Status.Failed to RunError(ending.code, ending.message)
    }
    return RunReport(
        session = session,
        status = status,
        text = joined { it.text },
        reasoning = joined { it.reasoning },
        toolCalls = rows.filterIsInstance<Row.Step>().map { it.reported() },
        effects = effects,
        usage = replies.fold(Usage()) { sum, reply -> sum + reply.usage },
        error = error,
        unfinished = (ending as? Ending.Unfinished)?.kind,
    )
}

fun Row.Step.reported() = ReportedCall(
    tool,
    parseJsonOrNull(arguments.ifEmpty { "{}" }) as? JsonObject ?: JsonPrimitive(arguments),
    ok = status == Row.Step.Status.Succeeded,
    unknown = true.takeIf { status == Row.Step.Status.Unknown },
)
