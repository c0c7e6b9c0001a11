package dev.handset.ui.rules

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.lazy.LazyListScope
import androidx.compose.foundation.lazy.items
import androidx.compose.foundation.text.selection.SelectionContainer
import androidx.compose.material3.OutlinedButton
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import dev.handset.rules.Placeholders
import dev.handset.rules.RuleRun
import dev.handset.rules.placeholders
import dev.handset.rules.wording.dataLinesOf
import dev.handset.rules.wording.withDataNamed
import dev.handset.ui.Res
import dev.handset.ui.activity.ReceiptView
import dev.handset.ui.late
import dev.handset.ui.open_chat
import dev.handset.ui.parts.Dot
import dev.handset.ui.parts.Page
import dev.handset.ui.parts.Quiet
import dev.handset.ui.parts.block
import dev.handset.ui.parts.compact
import dev.handset.ui.parts.inZone
import dev.handset.ui.parts.section
import dev.handset.ui.run_answer
import dev.handset.ui.run_cause
import dev.handset.ui.run_changes
import dev.handset.ui.run_conditions
import dev.handset.ui.run_model
import dev.handset.ui.run_put_in_outbox
import dev.handset.ui.run_refused
import dev.handset.ui.run_steps
import dev.handset.ui.state.NavigationEvent
import dev.handset.ui.state.RulesEvent
import dev.handset.ui.state.RunDetailState
import dev.handset.ui.theme.Look
import dev.handset.ui.tokens
import dev.handset.words.capitalised
import dev.handset.words.harmless
import kotlinx.datetime.TimeZone
import org.jetbrains.compose.resources.stringResource

/** One run from its trigger to its receipt, in the order in which things happened. */
@Composable
internal fun RunScreen(state: RunDetailState, onEvent: (RulesEvent) -> Unit) {
    val run = state.run
    val placeholders = state.stored.rule.placeholders
    Page(state.stored.rule.name, { onEvent(NavigationEvent.Back) }) {
        block { Outcome(run, placeholders, state.zone) }
        if (run.cause != null || dataLinesOf(run.data).isNotEmpty()) {
            section(Res.string.run_cause)
            block {
                run.cause?.let { Text(it.capitalised().shown()) }
                TriggerDataView(run.data)
            }
        }
        if (run.conditions.isNotEmpty()) {
            section(Res.string.run_conditions)
            block { run.conditions.forEach { ConditionView(it, placeholders) } }
        }
        if (run.steps.isNotEmpty()) section(Res.string.run_steps)
        items(run.steps) { StepView(it, state, placeholders, onEvent) }
        refusals(run)
        answer(state, onEvent)
        state.receipt?.let { receipt ->
            block {
                ReceiptView(receipt, heading = stringResource(Res.string.run_changes), onUndo = onEvent)
                state.undoObstacle?.let { Quiet(it.shown()) }
            }
        }
    }
}

@Composable
private fun Outcome(run: RuleRun, placeholders: Placeholders, zone: TimeZone) = Column {
    val late = stringResource(Res.string.late, run.lateSeconds / 60).takeIf { run.lateSeconds >= 60 }
    Quiet(listOfNotNull(run.at.inZone(zone), late).joinToString(" · "))
    Row(Modifier.padding(top = 8.dp), Arrangement.spacedBy(8.dp), Alignment.CenterVertically) {
        Dot(run.color())
        Text(run.outcomeIn(zone), style = Look.type.titleMedium)
    }
    val reason = run.reason.withDataNamed(placeholders).shown()
    if (reason.isNotEmpty()) Text(reason, Modifier.padding(top = 8.dp))
}

private fun LazyListScope.refusals(run: RuleRun) {
    if (run.missingGrants.isEmpty()) return
    section(Res.string.run_refused)
    block {
        run.missingGrants.forEach { Text(it.shown(), style = Look.type.bodyMedium) }
        run.outbox.forEach { Quiet(stringResource(Res.string.run_put_in_outbox, it.shown())) }
    }
}

private fun LazyListScope.answer(state: RunDetailState, onEvent: (RulesEvent) -> Unit) {
    val run = state.run
    if (run.answer == null && run.session == null && run.tokens == 0L) return
    section(if (run.answer == null) Res.string.run_model else Res.string.run_answer)
    block {
        run.answer?.let { SelectionContainer { Text(harmless(it)) } }
        val cost = state.exchange.costOf(run.costCny, run.unpricedTokens).inWords().shown()
        if (run.tokens > 0) Quiet("${stringResource(Res.string.tokens, compact(run.tokens))} · $cost")
        run.session?.let { OpenChatButton(it, onEvent) }
    }
}

@Composable
internal fun OpenChatButton(id: String, onEvent: (RulesEvent) -> Unit) =
    OutlinedButton({ onEvent(NavigationEvent.OpenChat(id)) }) { Text(stringResource(Res.string.open_chat)) }
