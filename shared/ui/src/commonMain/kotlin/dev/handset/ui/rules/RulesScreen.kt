package dev.handset.ui.rules

import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.Spacer
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.lazy.items
import androidx.compose.material3.Button
import androidx.compose.material3.HorizontalDivider
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.semantics.Role
import androidx.compose.ui.semantics.contentDescription
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.style.TextOverflow
import androidx.compose.ui.unit.dp
import dev.handset.rules.StoredRule
import dev.handset.rules.occasionInWords
import dev.handset.rules.wording.actionLines
import dev.handset.ui.Res
import dev.handset.ui.automations
import dev.handset.ui.conversation.Suggestions
import dev.handset.ui.editor_from_template
import dev.handset.ui.no_rules
import dev.handset.ui.no_rules_about
import dev.handset.ui.outbox
import dev.handset.ui.parts.BOLT
import dev.handset.ui.parts.Empty
import dev.handset.ui.parts.Line
import dev.handset.ui.parts.Page
import dev.handset.ui.parts.Toggle
import dev.handset.ui.parts.section
import dev.handset.ui.rules.editor.RuleListActions
import dev.handset.ui.state.Destination
import dev.handset.ui.state.NavigationEvent
import dev.handset.ui.state.RuleStanding
import dev.handset.ui.state.RulesEvent
import dev.handset.ui.state.RulesState
import dev.handset.ui.stray_chats
import dev.handset.ui.stray_chats_about
import dev.handset.ui.task_rule
import dev.handset.ui.theme.Look
import dev.handset.words.capitalised
import kotlinx.datetime.TimeZone
import org.jetbrains.compose.resources.stringResource

@Composable
internal fun RulesScreen(state: RulesState, onEvent: (RulesEvent) -> Unit) {
    val example = stringResource(Res.string.task_rule)
    Page(stringResource(Res.string.automations), { onEvent(NavigationEvent.Back) }, { RuleListActions(onEvent) }) {
        if (state.rules.isEmpty()) {
            item {
                Empty(BOLT, stringResource(Res.string.no_rules), stringResource(Res.string.no_rules_about)) {
                    Spacer(Modifier.height(8.dp))
                    Suggestions(listOf(example)) { onEvent(NavigationEvent.OpenChat(prompt = it)) }
                    Button({ onEvent(NavigationEvent.Go(Destination.RuleGallery)) }) {
                        Text(stringResource(Res.string.editor_from_template))
                    }
                }
            }
        }
        if (state.outbox.isNotEmpty()) {
            section(Res.string.outbox)
            items(state.outbox, key = { it.id }) { HeldCallView(it, state.zone, onEvent) }
            section(Res.string.automations)
        }
        items(state.rules, key = { it.id }) { stored ->
            RuleRow(stored, state.standings[stored.id] ?: RuleStanding(), state.zone, onEvent)
            stored.pause?.let { ShortfallNotice(stored, it, onEvent) }
            LackNotice(state.lacks[stored.id].orEmpty(), state.restricted, onEvent)
            HorizontalDivider(Modifier.padding(horizontal = 16.dp))
        }
        if (state.strayChats > 0) {
            item {
                val about = stringResource(Res.string.stray_chats_about, state.strayChats)
                val open = { onEvent(NavigationEvent.Go(Destination.RuleChats(ruleId = null))) }
                Line(stringResource(Res.string.stray_chats), about, onClick = open)
            }
        }
    }
}

private const val FIRST_LINES = 3

/** Only its switch switches it. The rest opens its page. */
@Composable
private fun RuleRow(stored: StoredRule, standing: RuleStanding, zone: TimeZone, onEvent: (RulesEvent) -> Unit) {
    val rule = stored.rule
    val opens = Modifier.clickable(role = Role.Button) {
        onEvent(NavigationEvent.Go(Destination.RuleDetail(stored.id)))
    }
    Column(opens.fillMaxWidth().padding(16.dp, 4.dp, 16.dp, 12.dp), Arrangement.spacedBy(6.dp)) {
        Row(Modifier.heightIn(min = 48.dp), Arrangement.spacedBy(16.dp), Alignment.CenterVertically) {
            Text(rule.name, Modifier.weight(1f), style = Look.type.titleMedium)
            RuleSwitch(stored, onEvent)
        }
        val damage = stored.damage
        if (damage == null) {
            val lines = remember(rule) { rule.actionLines() }
            Text(rule.occasionInWords().capitalised().shown(), style = Look.type.bodyMedium)
            val more = if (lines.size > FIRST_LINES) " …" else ""
            val shown = lines.take(FIRST_LINES).map { it.withMargin.shown() }
            shown.forEachIndexed { index, line ->
                Clipped(if (index == shown.lastIndex) line + more else line, Look.quiet)
            }
            Standing(stored, standing, zone)
        } else {
            Clipped(damage.inWords().shown(), Look.colors.error)
        }
    }
}

@Composable
private fun Clipped(text: String, color: Color) =
    Text(text, color = color, style = Look.type.bodyMedium, maxLines = 2, overflow = TextOverflow.Ellipsis)

@Composable
internal fun RuleSwitch(stored: StoredRule, onEvent: (RulesEvent) -> Unit) {
    if (stored.damage != null) return
    val named = Modifier.semantics { contentDescription = stored.rule.name }
    Toggle(stored.rule.enabled, named) { onEvent(RulesEvent.SwitchRule(stored, it)) }
}
