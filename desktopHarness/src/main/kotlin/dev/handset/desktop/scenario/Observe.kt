package dev.handset.desktop.scenario

import dev.handset.projection.Ending
import dev.handset.projection.Row
import dev.handset.projection.Usage
import dev.handset.provider.Price
import dev.handset.rules.RuleBook
import dev.handset.scenario.Observed
import dev.handset.scenario.RunFault
import dev.handset.scenario.Status
import dev.handset.scenario.TraceStep
import dev.handset.scenario.toTraceStep
import dev.handset.session.SessionStore
import dev.handset.session.transcriptOf

internal const val MAIN_CONVERSATION = "scenario"

/**
 * What a run has stored: the conversation, then its subagents, then the rules' runs. The answer and the ending are the
 * conversation's, or else those of the last rule's agent. [reword] is for the engine's notices.
 */
internal fun observe(store: SessionStore, book: RuleBook, price: Price?, reword: (String) -> String): Observed {
    val runs = book.rules.value.flatMap { book.runs(it.id, limit = 500).asReversed() }.sortedBy { it.at }
    val own = listOf(MAIN_CONVERSATION).filter { store.find(it) != null }
    val agents = runs.mapNotNull { it.session }
    val rowsOf = (own + agents).associateWith { id -> store.familyOf(id).map { store.transcriptOf(it).rows } }
    fun stepsOf(id: String) = rowsOf.getValue(id).flatten().mapNotNull { it.toTraceStep() }
        .map { if (it is TraceStep.Notice) TraceStep.Notice(reword(it.text)) else it }
    val steps = own.flatMap(::stepsOf) + runs.flatMap { run ->
        run.session?.let(::stepsOf) ?: run.steps.map { TraceStep.Call(it.tool, it.args, it.ok == true, it.result) }
    }
    val rows = rowsOf[own.firstOrNull() ?: agents.lastOrNull()]?.firstOrNull().orEmpty()
    val (status, error) = when (val ending = rows.filterIsInstance<Row.TurnEnd>().lastOrNull()?.ending) {
        null, Ending.Done, is Ending.Unfinished -> Status.Completed to null
        Ending.Stopped -> Status.Stopped to null
        is Ending.Blocked -> Status.Blocked to RunFault(ending.code, ending.message)
        is Ending.Failed -> Status.Failed to RunFault(ending.code, reword(ending.message))
    }
    val replies = rowsOf.values.flatten().flatten().filterIsInstance<Row.Reply>()
    val usage = replies.map { it.usage }.fold(Usage(), Usage::plus)
    return Observed(
        status = status,
        error = error,
        answer = rows.takeLastWhile { it !is Row.Prompt }.filterIsInstance<Row.Reply>().lastOrNull()?.text.orEmpty(),
        steps = steps,
        runs = runs,
        usage = usage,
        costCny = price?.run { (usage.input * input + usage.cacheRead * cacheRead + usage.output * output) / 1e6 },
    )
}
