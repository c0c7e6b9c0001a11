package dev.handset.desktop.scenario

import dev.handset.engine.Spent
import dev.handset.money.Currency
import dev.handset.money.ExchangeRates
import dev.handset.projection.Ending
import dev.handset.projection.Row
import dev.handset.projection.TurnSummary
import dev.handset.projection.error
import dev.handset.projection.status
import dev.handset.rules.RuleBook
import dev.handset.scenario.TraceStep
import dev.handset.scenario.toTraceStep
import dev.handset.session.SessionStore
import dev.handset.session.transcriptOf

internal const val MAIN_CONVERSATION = "scenario"

/**
 * What a run has stored: each of the [conversations] with its subagents, then the rules' runs. The answer and the ending
 * are the last conversation's, or else those of the last rule's agent. [reword] is for the engine's notices. [spent] is
 * the conversations'.
 */
internal fun observe(
    store: SessionStore,
    conversations: List<String>,
    book: RuleBook,
    spent: Spent,
    reword: (String) -> String,
): Observed {
    val runs = book.rules.value.flatMap { book.runs(it.id, limit = 500).asReversed() }.sortedBy { it.at }
    val own = conversations.filter { store.find(it) != null }
    val agents = runs.mapNotNull { it.session }
    val rowsOf = (own + agents).associateWith { id -> store.familyOf(id).map { store.transcriptOf(it).rows } }
    fun stepsOf(id: String) = rowsOf.getValue(id).flatten().mapNotNull { it.toTraceStep() }
        .map { if (it is TraceStep.Notice) TraceStep.Notice(reword(it.text)) else it }
    val steps = own.flatMap(::stepsOf) + runs.flatMap { run ->
        run.session?.let(::stepsOf) ?: run.steps.map { TraceStep.Call(it.tool, it.args, it.ok == true, it.result) }
    }
    val rows = rowsOf[own.lastOrNull() ?: agents.lastOrNull()]?.firstOrNull().orEmpty()
    val ending = TurnSummary(rows).ending ?: Ending.Done
    val error = ending.error?.let { if (ending is Ending.Failed) it.copy(message = reword(it.message)) else it }
    val usage = TurnSummary(rowsOf.values.flatten().flatten()).usage
    val unpricedTokens = spent.wholeUnpricedTokens + runs.sumOf { it.unpricedTokens }
    return Observed(
        status = ending.status,
        error = error,
        answer = rows.takeLastWhile { it !is Row.Prompt }.filterIsInstance<Row.Reply>().lastOrNull()?.text.orEmpty(),
        steps = steps,
        runs = runs,
        usage = usage,
        costCny = ExchangeRates(Currency.CNY).costOf(spent.cost + runs.sumOf { it.costCny }, unpricedTokens).amount,
        unpricedTokens = unpricedTokens,
    )
}
