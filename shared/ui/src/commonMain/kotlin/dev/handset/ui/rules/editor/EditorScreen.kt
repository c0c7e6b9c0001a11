package dev.handset.ui.rules.editor

import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.material3.AlertDialog
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.saveable.rememberSaveableStateHolder
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import dev.handset.rules.editing.DraftSource
import dev.handset.ui.Res
import dev.handset.ui.editor_discard
import dev.handset.ui.editor_discard_question
import dev.handset.ui.editor_done
import dev.handset.ui.editor_edit_all
import dev.handset.ui.editor_from_file
import dev.handset.ui.editor_keep_editing
import dev.handset.ui.editor_problems
import dev.handset.ui.editor_removed
import dev.handset.ui.editor_review
import dev.handset.ui.parts.FormFoot
import dev.handset.ui.parts.Page
import dev.handset.ui.parts.Quiet
import dev.handset.ui.parts.WideButton
import dev.handset.ui.receipt_undo
import dev.handset.ui.rules.NoticeBox
import dev.handset.ui.theme.Look
import dev.handset.ui.words.localized
import org.jetbrains.compose.resources.stringResource

@Composable
fun EditorScreen(state: EditorState, onEvent: (EditorEvent) -> Unit) {
    // A page that is come back to is where it was left.
    val scrolling = rememberSaveableStateHolder()
    when {
        state.picker != null -> OfferPickerScreen(state.picker, onEvent)
        state.review != null -> ReviewScreen(state.review, state.source, onEvent)
        else -> scrolling.SaveableStateProvider("${state.stage} ${state.page.place}") { FormScreen(state, onEvent) }
    }
    if (state.isAskingToLeave) LeaveQuestion(onEvent)
}

@Composable
private fun FormScreen(state: EditorState, onEvent: (EditorEvent) -> Unit) = Page(
    title = state.page.title.localized(),
    onBack = { onEvent(EditorEvent.StepBack) },
    foot = { FormButtons(state, onEvent) },
) {
    // One item, since a field that scrolls out of sight must keep its cursor, and a problem is scrolled to.
    item {
        Column {
            if (state.source != null && state.stage == EditorStage.Top) SourceNotice(state.source)
            FormPartsView(state, onEvent)
            if (state.stage == EditorStage.Blanks) {
                TextButton({ onEvent(EditorEvent.EditEveryPart) }, Modifier.padding(horizontal = 4.dp)) {
                    Text(stringResource(Res.string.editor_edit_all))
                }
            }
        }
    }
}

@Composable
internal fun SourceNotice(source: DraftSource) = NoticeBox {
    Text(stringResource(Res.string.editor_from_file, source.file), style = Look.type.bodyMedium)
}

@Composable
private fun FormButtons(state: EditorState, onEvent: (EditorEvent) -> Unit) {
    val isPart = state.stage == EditorStage.Part
    FormFoot(problem = stringResource(Res.string.editor_problems).takeIf { !isPart && state.problems.isNotEmpty() }) {
        if (state.canUndoRemoval) {
            Row(verticalAlignment = Alignment.CenterVertically) {
                Quiet(stringResource(Res.string.editor_removed), Modifier.weight(1f))
                TextButton({ onEvent(EditorEvent.UndoRemoval) }) { Text(stringResource(Res.string.receipt_undo)) }
            }
        }
        WideButton(stringResource(if (isPart) Res.string.editor_done else Res.string.editor_review)) {
            onEvent(if (isPart) EditorEvent.StepBack else EditorEvent.ReviewDraft)
        }
    }
}

@Composable
private fun LeaveQuestion(onEvent: (EditorEvent) -> Unit) = AlertDialog(
    onDismissRequest = { onEvent(EditorEvent.StepBack) },
    text = { Text(stringResource(Res.string.editor_discard_question), style = Look.type.bodyLarge) },
    dismissButton = {
        TextButton({ onEvent(EditorEvent.DiscardDraft) }) {
            Text(stringResource(Res.string.editor_discard), color = Look.colors.error)
        }
    },
    confirmButton = {
        TextButton({ onEvent(EditorEvent.StepBack) }) { Text(stringResource(Res.string.editor_keep_editing)) }
    },
)
