package dev.handset.ui.home

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.LazyListScope
import androidx.compose.foundation.lazy.items
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.outlined.Check
import androidx.compose.material3.AlertDialog
import androidx.compose.material3.Button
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
import dev.handset.scenario.Replacement
import dev.handset.ui.Res
import dev.handset.ui.cancel
import dev.handset.ui.parts.Field
import dev.handset.ui.parts.IconAction
import dev.handset.ui.parts.Quiet
import dev.handset.ui.save
import dev.handset.ui.scenario_export
import dev.handset.ui.scenario_hide
import dev.handset.ui.scenario_replace
import dev.handset.ui.scenario_warning
import dev.handset.ui.state.ScenarioPreviewEvent
import dev.handset.ui.state.ScenarioPreviewState
import dev.handset.ui.theme.Look
import org.jetbrains.compose.resources.stringResource

/** Shows all of the file, however long, since the user vouches for it. */
@Composable
internal fun ScenarioPreview(preview: ScenarioPreviewState, onEvent: (ScenarioPreviewEvent) -> Unit) {
    val close = { onEvent(ScenarioPreviewEvent.ClosePreview) }
    val parts = remember(preview) { preview.scenario.yaml.lines().chunked(LINES_A_PART) { it.joinToString("\n") } }
    var more by remember { mutableStateOf("") }
    AlertDialog(
        onDismissRequest = close,
        title = { Text(stringResource(Res.string.scenario_export)) },
        text = {
            LazyColumn(verticalArrangement = Arrangement.spacedBy(4.dp)) {
                item { Quiet(stringResource(Res.string.scenario_warning)) }
                replacing(preview.scenario.replacements, more, onType = { more = it }) {
                    onEvent(ScenarioPreviewEvent.HideMore(preview, it))
                }
                items(parts) { Text(it, style = Look.mono) }
            }
        },
        dismissButton = { TextButton(close) { Text(stringResource(Res.string.cancel)) } },
        // Text that is typed and not yet replaced would still be in the file.
        confirmButton = {
            Button({ onEvent(ScenarioPreviewEvent.SaveScenario(preview)) }, enabled = more.isBlank()) {
                Text(stringResource(Res.string.save))
            }
        },
    )
}

/** What an export replaces, under a field for [more]. */
internal fun LazyListScope.replacing(
    replacements: List<Replacement>,
    more: String,
    onType: (String) -> Unit,
    onHide: (String) -> Unit,
) {
    item {
        Row(verticalAlignment = Alignment.CenterVertically) {
            Field(stringResource(Res.string.scenario_hide), more, Modifier.weight(1f)) { onType(it) }
            IconAction(Icons.Outlined.Check, stringResource(Res.string.scenario_replace)) {
                onHide(more.trim())
                onType("")
            }
        }
    }
    items(replacements) { Text("${it.original} → ${it.standIn}") }
}

private const val LINES_A_PART = 40
