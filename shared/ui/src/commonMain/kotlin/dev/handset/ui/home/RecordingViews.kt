package dev.handset.ui.home

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.items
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
import dev.handset.ui.Res
import dev.handset.ui.parts.Dot
import dev.handset.ui.parts.Quiet
import dev.handset.ui.parts.SectionTitle
import dev.handset.ui.parts.SwitchLine
import dev.handset.ui.record_all_screenshots
import dev.handset.ui.record_all_screenshots_about
import dev.handset.ui.record_app
import dev.handset.ui.record_discard
import dev.handset.ui.record_empty
import dev.handset.ui.record_finish
import dev.handset.ui.record_full
import dev.handset.ui.record_progress
import dev.handset.ui.record_texts
import dev.handset.ui.record_title
import dev.handset.ui.save
import dev.handset.ui.scenario_warning
import dev.handset.ui.state.RecordingEvent
import dev.handset.ui.state.RecordingPreviewState
import dev.handset.ui.state.RecordingProgress
import dev.handset.ui.theme.Look
import org.jetbrains.compose.resources.stringResource

@Composable
internal fun RecordingBar(progress: RecordingProgress, onFinish: () -> Unit) = Row(
    Modifier.background(Look.palette.warningFill).padding(start = 16.dp, end = 4.dp),
    Arrangement.spacedBy(8.dp),
    Alignment.CenterVertically,
) {
    Dot(Look.colors.error)
    val line = if (progress.isFull) Res.string.record_full else Res.string.record_progress
    Quiet(stringResource(line, progress.screens), Modifier.weight(1f))
    TextButton(onFinish) { Text(stringResource(Res.string.record_finish)) }
}

/** Shows every text of the recording, since the user vouches for it. Closing it lets the recording go on. */
@Composable
internal fun RecordingPreview(preview: RecordingPreviewState, onEvent: (RecordingEvent) -> Unit) {
    val (id, hidden, allScreenshots, exported) = preview
    var more by remember { mutableStateOf("") }
    AlertDialog(
        onDismissRequest = { onEvent(RecordingEvent.GoOnRecording) },
        title = { Text(stringResource(Res.string.record_title)) },
        text = {
            LazyColumn(verticalArrangement = Arrangement.spacedBy(4.dp)) {
                if (exported.apps.isEmpty()) {
                    item { Text(stringResource(Res.string.record_empty)) }
                    return@LazyColumn
                }
                items(exported.apps) { (label, pages, paths, screenshots) ->
                    Text(stringResource(Res.string.record_app, label, pages, paths, screenshots))
                }
                item { Quiet(stringResource(Res.string.scenario_warning)) }
                item {
                    val about = stringResource(Res.string.record_all_screenshots_about)
                    SwitchLine(stringResource(Res.string.record_all_screenshots), about, allScreenshots) {
                        onEvent(RecordingEvent.ReviewRecording(id, hidden, it))
                    }
                }
                replacing(exported.replacements, more, onType = { more = it }) {
                    onEvent(RecordingEvent.ReviewRecording(id, hidden + it, allScreenshots))
                }
                item { SectionTitle(stringResource(Res.string.record_texts), Modifier.padding(top = 12.dp)) }
                items(exported.texts) { Quiet(it) }
            }
        },
        dismissButton = {
            val discard = { onEvent(RecordingEvent.DiscardRecording(id)) }
            TextButton(discard) { Text(stringResource(Res.string.record_discard)) }
        },
        confirmButton = {
            // Text that is typed and not yet replaced would still be in the files.
            val canSave = more.isBlank() && exported.apps.isNotEmpty()
            Button({ onEvent(RecordingEvent.SaveRecording(preview)) }, enabled = canSave) {
                Text(stringResource(Res.string.save))
            }
        },
    )
}
