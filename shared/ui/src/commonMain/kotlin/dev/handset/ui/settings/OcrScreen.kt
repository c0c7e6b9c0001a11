package dev.handset.ui.settings

import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.material3.Button
import androidx.compose.material3.LinearProgressIndicator
import androidx.compose.material3.OutlinedButton
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.text.input.KeyboardType
import dev.handset.engine.ocr.OcrModels
import dev.handset.ui.Res
import dev.handset.ui.cancel
import dev.handset.ui.ocr
import dev.handset.ui.ocr_explained
import dev.handset.ui.ocr_install
import dev.handset.ui.ocr_installed
import dev.handset.ui.ocr_missing
import dev.handset.ui.ocr_not_pinned
import dev.handset.ui.ocr_pinned
import dev.handset.ui.ocr_remove
import dev.handset.ui.ocr_source
import dev.handset.ui.ocr_source_about
import dev.handset.ui.parts.Field
import dev.handset.ui.parts.Page
import dev.handset.ui.parts.Quiet
import dev.handset.ui.parts.block
import dev.handset.ui.state.NavigationEvent
import dev.handset.ui.state.OcrEvent
import dev.handset.ui.state.OcrState
import org.jetbrains.compose.resources.stringResource

@Composable
internal fun OcrScreen(state: OcrState, onEvent: (OcrEvent) -> Unit) {
    var source by rememberSaveable { mutableStateOf("") }
    val (models, progress) = state
    Page(stringResource(Res.string.ocr), { onEvent(NavigationEvent.Back) }) {
        block {
            Quiet(stringResource(Res.string.ocr_explained))
            when {
                progress != null -> {
                    LinearProgressIndicator({ progress }, Modifier.fillMaxWidth())
                    OutlinedButton({ onEvent(OcrEvent.CancelInstall) }) { Text(stringResource(Res.string.cancel)) }
                }
                models != null -> Installed(models) { onEvent(OcrEvent.RemoveModels) }
                else -> {
                    Text(stringResource(Res.string.ocr_missing))
                    Field(
                        stringResource(Res.string.ocr_source),
                        source,
                        hint = stringResource(Res.string.ocr_source_about),
                        keyboard = KeyboardType.Uri,
                    ) { source = it }
                    Button({ onEvent(OcrEvent.Install(source)) }) { Text(stringResource(Res.string.ocr_install)) }
                }
            }
        }
    }
}

@Composable
private fun Installed(models: OcrModels, onRemove: () -> Unit) {
    Text(stringResource(Res.string.ocr_installed, models.source))
    Quiet(stringResource(if (models.isPinned) Res.string.ocr_pinned else Res.string.ocr_not_pinned))
    OutlinedButton(onRemove) { Text(stringResource(Res.string.ocr_remove)) }
}
