package dev.handset.ui.rules

import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.lazy.LazyListScope
import androidx.compose.foundation.lazy.items
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.outlined.Delete
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.unit.dp
import dev.handset.rules.RuleRun
import dev.handset.rules.placeholders
import dev.handset.rules.triggers.ManualTrigger
import dev.handset.rules.usesModel
import dev.handset.rules.wording.withDataNamed
import dev.handset.ui.Res
import dev.handset.ui.automation
import dev.handset.ui.delete
import dev.handset.ui.delete_rule
import dev.handset.ui.delete_rule_with_chats
import dev.handset.ui.history
import dev.handset.ui.no_runs
import dev.handset.ui.parts.Chevron
import dev.handset.ui.parts.Confirm
import dev.handset.ui.parts.Dot
import dev.handset.ui.parts.IconAction
import dev.handset.ui.parts.Line
import dev.handset.ui.parts.Loading
import dev.handset.ui.parts.Page
import dev.handset.ui.parts.Quiet
import dev.handset.ui.parts.block
import dev.handset.ui.parts.inZone
import dev.handset.ui.parts.section
import dev.handset.ui.rule_chats
import dev.handset.ui.rules.editor.RulePageActions
import dev.handset.ui.state.Destination
import dev.handset.ui.state.NavigationEvent
import dev.handset.ui.state.RuleDetailState
import dev.handset.ui.state.RulesEvent
import dev.handset.ui.theme.Look
import dev.handset.words.harmless
import kotlinx.datetime.TimeZone
import org.jetbrains.compose.resources.stringResource

@Composable
internal fun RuleScreen(state: RuleDetailState, offers: @Composable () -> Unit = {}, onEvent: (RulesEvent) -> Unit) {
    val stored = state.stored
    val rule = stored.rule
    val back = { onEvent(NavigationEvent.Back) }
    var isDeleting by remember { mutableStateOf(false) }
    val delete = stringResource(Res.string.delete)
    val hasChats = state.runs.orEmpty().any { it.conversations.isNotEmpty() }
    Page(
        title = stringResource(Res.string.automation),
        onBack = back,
        actions = {
            if (stored.damage == null) RulePageActions(stored.id, onEvent)
            IconAction(Icons.Outlined.Delete, delete) { isDeleting = true }
        },
        foot = {
            val question = if (hasChats) Res.string.delete_rule_with_chats else Res.string.delete_rule
            if (isDeleting) {
                Confirm(stringResource(question), delete, { isDeleting = false }) {
                    onEvent(RulesEvent.DiscardRule(stored.id))
                }
            }
        },
    ) {
        val damage = stored.damage
        if (damage != null) {
            block { Text(damage.inWords().shown()) }
            return@Page
        }
        val isManual = ManualTrigger in rule.triggers
        item { Head(state, onEvent) }
        item { offers() }
        if (isManual) block { RunNow(stored, state.runs, isMain = true, onEvent) }
        item { RuleSentences(rule, Modifier.padding(start = 16.dp, end = 16.dp, bottom = 8.dp)) }
        if (!isManual) block { RunNow(stored, state.runs, isMain = false, onEvent) }
        if (hasChats && rule.usesModel) {
            item {
                val open = { onEvent(NavigationEvent.Go(Destination.RuleChats(stored.id))) }
                Line(stringResource(Res.string.rule_chats), onClick = open)
            }
        }
        history(state, onEvent)
    }
}

@Composable
private fun Head(state: RuleDetailState, onEvent: (RulesEvent) -> Unit) = Column {
    val stored = state.stored
    Row(Modifier.padding(16.dp, 4.dp), Arrangement.spacedBy(16.dp), Alignment.CenterVertically) {
        Text(stored.rule.name, Modifier.weight(1f), style = Look.type.titleLarge)
        RuleSwitch(stored, onEvent)
    }
    Box(Modifier.padding(start = 16.dp, end = 16.dp, bottom = 4.dp)) { Standing(stored, state.standing, state.zone) }
    state.shortfall?.let { ShortfallNotice(stored, it, onEvent) }
    LackNotice(state.lacks, state.restricted, onEvent)
    for (doubt in state.doubts) NoticeBox { Text(doubt.shown(), style = Look.type.bodyMedium) }
}

private fun LazyListScope.history(state: RuleDetailState, onEvent: (RulesEvent) -> Unit) {
    val runs = state.runs
    val placeholders = state.stored.rule.placeholders
    section(Res.string.history)
    if (runs == null) item { Loading() }
    if (runs?.isEmpty() == true) block { Quiet(stringResource(Res.string.no_runs)) }
    items(runs.orEmpty()) { run ->
        val gist = run.reason.withDataNamed(placeholders).shown().ifEmpty { harmless(run.answer.orEmpty()) }
        RunRow(run, gist, state.zone) { onEvent(NavigationEvent.Go(Destination.RunDetail(state.stored.id, run.key))) }
    }
}

@Composable
private fun RunRow(run: RuleRun, gist: String, zone: TimeZone, onOpen: () -> Unit) {
    val shape = Modifier.clickable(role = Role.Button, onClick = onOpen).heightIn(min = 56.dp).padding(16.dp, 8.dp)
    Row(shape, Arrangement.spacedBy(12.dp), Alignment.CenterVertically) {
        Dot(run.color())
        Column(Modifier.weight(1f), Arrangement.spacedBy(4.dp)) {
            Quiet(run.at.inZone(zone))
            Text(run.outcomeIn(zone), style = Look.type.titleSmall)
            if (gist.isNotEmpty()) Quiet(gist, maxLines = 2)
        }
        Chevron()
    }
}
