package dev.handset.ui.rules

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.foundation.text.selection.SelectionContainer
import androidx.compose.material3.Button
import androidx.compose.material3.ButtonDefaults
import androidx.compose.material3.OutlinedButton
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import dev.handset.rules.RuleRun
import dev.handset.rules.StoredRule
import dev.handset.rules.TriggerData
import dev.handset.rules.lastDataIn
import dev.handset.rules.needsTriggerData
import dev.handset.rules.wording.dataLinesOf
import dev.handset.ui.Res
import dev.handset.ui.cancel
import dev.handset.ui.parts.Quiet
import dev.handset.ui.run_needs_data
import dev.handset.ui.run_now
import dev.handset.ui.run_with_last_data
import dev.handset.ui.run_with_this
import dev.handset.ui.state.RulesEvent
import dev.handset.ui.theme.Look
import dev.handset.ui.words.localized
import dev.handset.words.capitalised
import dev.handset.words.harmless
import org.jetbrains.compose.resources.stringResource

/** A rule that needs its trigger's data runs only with that of an earlier run, which is shown first. */
@Composable
internal fun RunNow(stored: StoredRule, runs: List<RuleRun>?, isMain: Boolean, onEvent: (RulesEvent) -> Unit) {
    val rule = stored.rule
    val label = stringResource(Res.string.run_now)
    val needsData = remember(rule) { rule.needsTriggerData }
    val lastData = remember(rule, runs) { if (needsData) rule.lastDataIn(runs.orEmpty()) else null }
    // Held, so that an event which comes meanwhile cannot take the place of what the person has read.
    var offered by remember(rule) { mutableStateOf<TriggerData?>(null) }
    val shown = offered
    val run = { onEvent(RulesEvent.RunRuleNow(stored.id)) }
    // In the usual grey it would look disabled, as it sometimes is.
    val colors = ButtonDefaults.outlinedButtonColors(contentColor = Look.colors.onSurface)
    when {
        isMain -> Button(run, Modifier.fillMaxWidth().heightIn(min = 48.dp)) { Text(label) }
        !needsData -> OutlinedButton(run, colors = colors) { Text(label) }
        shown != null -> Offer(shown, onCancel = { offered = null }) {
            offered = null
            onEvent(RulesEvent.RunRuleNow(stored.id, shown))
        }
        else -> {
            OutlinedButton({ offered = lastData }, enabled = lastData != null, colors = colors) { Text(label) }
            if (lastData == null && runs != null) Quiet(stringResource(Res.string.run_needs_data))
        }
    }
}

@Composable
private fun Offer(data: TriggerData, onCancel: () -> Unit, onRun: () -> Unit) =
    Column(verticalArrangement = Arrangement.spacedBy(8.dp)) {
        Text(stringResource(Res.string.run_with_last_data), style = Look.type.bodyMedium)
        TriggerDataView(data)
        FlowRow(Modifier.align(Alignment.End), Arrangement.spacedBy(8.dp)) {
            TextButton(onCancel) { Text(stringResource(Res.string.cancel)) }
            Button(onRun) { Text(stringResource(Res.string.run_with_this)) }
        }
    }

@Composable
internal fun TriggerDataView(data: TriggerData) {
    val lines = dataLinesOf(data).ifEmpty { return }
    val box = Modifier.fillMaxWidth().background(Look.palette.code, RoundedCornerShape(12.dp)).padding(12.dp)
    SelectionContainer {
        Column(box, Arrangement.spacedBy(8.dp)) {
            for ((label, value) in lines) {
                Column {
                    Quiet(label.capitalised().localized())
                    Text(harmless(value), style = Look.type.bodyMedium)
                }
            }
        }
    }
}
