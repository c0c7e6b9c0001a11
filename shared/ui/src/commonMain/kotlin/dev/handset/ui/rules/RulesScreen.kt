package dev.handset.ui.rules

import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.lazy.LazyListScope
import androidx.compose.foundation.lazy.items
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.outlined.Delete
import androidx.compose.material3.Button
import androidx.compose.material3.OutlinedButton
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.unit.dp
import dev.handset.money.ExchangeRates
import dev.handset.rules.Arguments
import dev.handset.rules.Rule
import dev.handset.rules.RuleRun
import dev.handset.rules.RunOutcome
import dev.handset.rules.calls
import dev.handset.rules.conditions.Conditions
import dev.handset.rules.furtherLeaveInWords
import dev.handset.rules.grantedTools
import dev.handset.ui.Res
import dev.handset.ui.agent_budget
import dev.handset.ui.automations
import dev.handset.ui.conversation.Folded
import dev.handset.ui.conversation.Suggestions
import dev.handset.ui.delete
import dev.handset.ui.delete_rule
import dev.handset.ui.does
import dev.handset.ui.done
import dev.handset.ui.failed
import dev.handset.ui.history
import dev.handset.ui.late
import dev.handset.ui.may_use
import dev.handset.ui.missing_grant
import dev.handset.ui.next_run
import dev.handset.ui.no_rules
import dev.handset.ui.no_rules_about
import dev.handset.ui.no_runs
import dev.handset.ui.nothing
import dev.handset.ui.only_if
import dev.handset.ui.open_chat
import dev.handset.ui.outbox
import dev.handset.ui.outbox_rules
import dev.handset.ui.parts.BOLT
import dev.handset.ui.parts.Code
import dev.handset.ui.parts.Confirm
import dev.handset.ui.parts.Dot
import dev.handset.ui.parts.Empty
import dev.handset.ui.parts.IconAction
import dev.handset.ui.parts.Line
import dev.handset.ui.parts.Loading
import dev.handset.ui.parts.Page
import dev.handset.ui.parts.Quiet
import dev.handset.ui.parts.SwitchLine
import dev.handset.ui.parts.Toggle
import dev.handset.ui.parts.block
import dev.handset.ui.parts.compact
import dev.handset.ui.parts.inZone
import dev.handset.ui.parts.section
import dev.handset.ui.run_now
import dev.handset.ui.running
import dev.handset.ui.skipped
import dev.handset.ui.state.Destination
import dev.handset.ui.state.NavigationEvent
import dev.handset.ui.state.RuleDetailState
import dev.handset.ui.state.RulesEvent
import dev.handset.ui.state.RulesState
import dev.handset.ui.task_rule
import dev.handset.ui.theme.Look
import dev.handset.ui.tokens
import dev.handset.ui.words.localized
import kotlinx.datetime.TimeZone
import org.jetbrains.compose.resources.stringResource

@Composable
internal fun RulesScreen(state: RulesState, onEvent: (RulesEvent) -> Unit) {
    val example = stringResource(Res.string.task_rule)
    Page(stringResource(Res.string.automations), { onEvent(NavigationEvent.Back) }) {
        if (state.rules.isEmpty()) {
            item {
                Empty(BOLT, stringResource(Res.string.no_rules), stringResource(Res.string.no_rules_about)) {
                    Spacer(Modifier.height(8.dp))
                    Suggestions(listOf(example)) { onEvent(NavigationEvent.OpenChat(prompt = it)) }
                }
            }
        }
        if (state.outbox.isNotEmpty()) {
            section(Res.string.outbox)
            items(state.outbox, key = { it.id }) { HeldCallView(it, state.zone, onEvent) }
            section(Res.string.outbox_rules)
        }
        items(state.rules, key = { it.id }) { stored ->
            val rule = stored.rule
            val open = { onEvent(NavigationEvent.Go(Destination.RuleDetail(stored.id))) }
            Line(rule.name, stored.headline(), onClick = open) {
                val named = Modifier.semantics { contentDescription = rule.name }
                Toggle(rule.enabled, named) { onEvent(RulesEvent.SwitchRule(stored, it)) }
            }
            stored.pause?.let { ShortfallNotice(stored, it, onEvent) }
            LackNotice(state.lacks[stored.id].orEmpty(), state.restricted, onEvent)
        }
    }
}

@Composable
internal fun RuleScreen(state: RuleDetailState, onEvent: (RulesEvent) -> Unit) {
    val stored = state.stored
    val rule = stored.rule
    val runs = state.runs
    val back = { onEvent(NavigationEvent.Back) }
    var isDeleting by remember { mutableStateOf(false) }
    val delete = stringResource(Res.string.delete)
    Page(rule.name, back, actions = { IconAction(Icons.Outlined.Delete, delete) { isDeleting = true } }) {
        if (isDeleting) {
            item {
                Confirm(stringResource(Res.string.delete_rule), delete, { isDeleting = false }) {
                    onEvent(RulesEvent.DiscardRule(stored.id))
                }
            }
        }
        item {
            val next = state.nextRun?.let { stringResource(Res.string.next_run, it.inZone(state.zone)) }
            SwitchLine(stored.headline(), next, rule.enabled) { onEvent(RulesEvent.SwitchRule(stored, it)) }
            state.shortfall?.let { ShortfallNotice(stored, it, onEvent) }
            LackNotice(state.lacks, state.restricted, onEvent)
        }
        details(rule)
        block { Button({ onEvent(RulesEvent.RunRuleNow(stored.id)) }) { Text(stringResource(Res.string.run_now)) } }
        section(Res.string.history)
        if (runs == null) item { Loading() }
        if (runs?.isEmpty() == true) block { Quiet(stringResource(Res.string.no_runs)) }
        items(runs.orEmpty()) { run ->
            RunLine(run, state.zone, state.exchange) { onEvent(NavigationEvent.OpenChat(it)) }
        }
    }
}

private fun LazyListScope.details(rule: Rule) {
    if (rule.conditions != Conditions()) {
        section(Res.string.only_if)
        block { Text(rule.conditions.asLine()) }
    }
    section(Res.string.does)
    block {
        rule.action.agent?.let { prompt ->
            Text(prompt)
            Quiet(stringResource(Res.string.agent_budget, compact(rule.tokenBudget.toLong())))
        }
        rule.calls.forEach { Call(it.tool, it.args) }
    }
    section(Res.string.may_use)
    block {
        rule.grantedTools.forEach { Call(it, rule.pinned[it].orEmpty()) }
        if (rule.grantedTools.isEmpty()) Quiet(stringResource(Res.string.nothing))
        rule.furtherLeaveInWords().forEach { Text(it.localized(), style = Look.type.bodyMedium) }
    }
}

@Composable
private fun Call(tool: String, args: Arguments) = Column {
    Text(tool, style = Look.type.titleSmall)
    if (args.isNotEmpty()) Quiet(args.entries.joinToString { (name, value) -> "$name: $value" })
}

@Composable
fun RuleRun.color() = when (outcome) {
    RunOutcome.Done -> Look.palette.success
    RunOutcome.Failed -> Look.colors.error
    RunOutcome.Running, RunOutcome.Waiting -> Look.colors.secondary
    RunOutcome.Skipped -> Look.colors.outline
}

@Composable
fun RunLine(run: RuleRun, zone: TimeZone, exchange: ExchangeRates, onOpen: ((session: String) -> Unit)? = null) =
    Column(Modifier.padding(horizontal = 16.dp)) {
        val outcome = when (run.outcome) {
            RunOutcome.Done -> stringResource(Res.string.done)
            RunOutcome.Failed -> stringResource(Res.string.failed)
            RunOutcome.Running, RunOutcome.Waiting -> stringResource(Res.string.running)
            RunOutcome.Skipped -> stringResource(Res.string.skipped)
        } + if (run.count > 1) " ×${run.count}" else ""
        val reason = run.reason.localized()
        Folded(run.at.inZone(zone), "$outcome  $reason".trim(), mark = { Dot(run.color()) }) {
            if (reason.isNotEmpty()) Text(reason, style = Look.type.bodyMedium)
            if (run.lateSeconds >= 60) Quiet(stringResource(Res.string.late, run.lateSeconds / 60))
            run.conditions.forEach { Quiet("${if (it.holds == true) "✓" else "✗"} ${it.condition.localized()}") }
            run.steps.forEach { Code("${it.tool} ${it.args}\n${it.result}".trim()) }
            run.missingGrants.forEach { Quiet(stringResource(Res.string.missing_grant, it.localized())) }
            run.answer?.let { Text(it, style = Look.type.bodyMedium) }
            val cost = exchange.costOf(run.costCny, run.unpricedTokens).inWords().localized()
            Quiet("${stringResource(Res.string.tokens, compact(run.tokens))} · $cost")
            val session = run.session
            if (session != null && onOpen != null) {
                OutlinedButton({ onOpen(session) }) { Text(stringResource(Res.string.open_chat)) }
            }
        }
    }
