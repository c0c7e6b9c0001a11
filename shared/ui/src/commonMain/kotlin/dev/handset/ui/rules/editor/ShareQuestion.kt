package dev.handset.ui.rules.editor

import androidx.compose.material3.AlertDialog
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import dev.handset.ui.Res
import dev.handset.ui.cancel
import dev.handset.ui.editor_share_anyway
import dev.handset.ui.editor_share_holds
import dev.handset.ui.theme.Look
import dev.handset.ui.words.localized
import dev.handset.words.listed
import org.jetbrains.compose.resources.stringResource

@Composable
fun ShareQuestion(share: PendingShare, onEvent: (DraftsEvent) -> Unit) = AlertDialog(
    onDismissRequest = { onEvent(DraftsEvent.AnswerSharing(isAllowed = false)) },
    text = {
        Text(
            stringResource(Res.string.editor_share_holds, share.holds.listed().localized()),
            style = Look.type.bodyLarge,
        )
    },
    dismissButton = {
        TextButton({
            onEvent(DraftsEvent.AnswerSharing(isAllowed = false))
        }) { Text(stringResource(Res.string.cancel)) }
    },
    confirmButton = {
        TextButton({
            onEvent(DraftsEvent.AnswerSharing(isAllowed = true))
        }) { Text(stringResource(Res.string.editor_share_anyway)) }
    },
)
