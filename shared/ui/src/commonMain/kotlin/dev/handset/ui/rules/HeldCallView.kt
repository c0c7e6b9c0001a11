package dev.handset.ui.rules

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.material3.Button
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import dev.handset.rules.outbox.HeldCall
import dev.handset.ui.Res
import dev.handset.ui.allow_once
import dev.handset.ui.dismiss
import dev.handset.ui.outbox_until
import dev.handset.ui.parts.Quiet
import dev.handset.ui.parts.inZone
import dev.handset.ui.state.RulesEvent
import dev.handset.ui.theme.Look
import kotlinx.datetime.TimeZone
import org.jetbrains.compose.resources.stringResource

/** One call of the outbox. Its buttons come after all of its text, so nobody allows what they have not passed. */
@Composable
internal fun HeldCallView(call: HeldCall, zone: TimeZone, onEvent: (RulesEvent) -> Unit) {
    val fill = if (call.isWaiting) Look.palette.warningFill else Look.palette.code
    NoticeBox(fill = fill) {
        Text(call.rule, style = Look.type.titleSmall)
        Text(call.summary.shown(), style = Look.type.bodyMedium)
        if (call.isWaiting) {
            Quiet(call.why.shown())
            Quiet(stringResource(Res.string.outbox_until, call.expiresAt.inZone(zone)))
        } else {
            Quiet(call.state.wording.shown())
        }
        call.result?.let { Text(it.shown(), style = Look.type.bodyMedium) }
        FlowRow(Modifier.align(Alignment.End), horizontalArrangement = Arrangement.spacedBy(8.dp)) {
            TextButton({ onEvent(RulesEvent.DismissHeld(call.id)) }) { Text(stringResource(Res.string.dismiss)) }
            if (call.isWaiting) {
                Button({ onEvent(RulesEvent.AllowHeld(call.id)) }) { Text(stringResource(Res.string.allow_once)) }
            }
        }
    }
}
