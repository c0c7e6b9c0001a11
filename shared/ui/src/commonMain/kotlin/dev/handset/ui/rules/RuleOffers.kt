package dev.handset.ui.rules

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.outlined.Home
import androidx.compose.material3.Button
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.dp
import dev.handset.rules.running.OpenHandover
import dev.handset.ui.Res
import dev.handset.ui.add_to_home
import dev.handset.ui.handover_agent
import dev.handset.ui.handover_by_hand
import dev.handset.ui.handover_done
import dev.handset.ui.handover_heading
import dev.handset.ui.handover_leave
import dev.handset.ui.handover_left
import dev.handset.ui.parts.Line
import dev.handset.ui.parts.Quiet
import dev.handset.ui.state.AgainEvent
import dev.handset.ui.state.RuleOffersState
import dev.handset.ui.theme.Look
import dev.handset.words.Words
import org.jetbrains.compose.resources.StringResource
import org.jetbrains.compose.resources.stringResource

/** On a rule's page: the way to finish its last run, and to put it on the home screen. */
@Composable
internal fun RuleOffers(state: RuleOffersState, onEvent: (AgainEvent) -> Unit) = Column {
    state.handover?.let { HandoverNotice(it, onEvent) }
    if (state.canPin) {
        val pin = { onEvent(AgainEvent.PinRule(state.id)) }
        Line(stringResource(Res.string.add_to_home), icon = Icons.Outlined.Home, onClick = pin) {}
    }
}

@Composable
private fun HandoverNotice(handover: OpenHandover, onEvent: (AgainEvent) -> Unit) = NoticeBox {
    Text(stringResource(Res.string.handover_heading), style = Look.type.titleSmall, fontWeight = FontWeight.Bold)
    Text(handover.run.reason.shown(), style = Look.type.bodyMedium)
    Steps(Res.string.handover_done, handover.done)
    Steps(Res.string.handover_left, handover.left)
    FlowRow(Modifier.align(Alignment.End), Arrangement.spacedBy(8.dp, Alignment.End)) {
        TextButton({ onEvent(AgainEvent.LeaveUnfinished(handover)) }) {
            Text(stringResource(Res.string.handover_leave))
        }
        TextButton({ onEvent(AgainEvent.FinishByHand(handover)) }) { Text(stringResource(Res.string.handover_by_hand)) }
        Button({ onEvent(AgainEvent.LetAgentFinish(handover)) }) { Text(stringResource(Res.string.handover_agent)) }
    }
}

@Composable
private fun Steps(title: StringResource, steps: List<Words>) {
    if (steps.isEmpty()) return
    Column {
        Quiet(stringResource(title))
        steps.forEach { Text(it.shown(), style = Look.type.bodyMedium) }
    }
}
