package dev.handset.ui.reminders

import androidx.compose.foundation.lazy.items
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.outlined.Close
import androidx.compose.material.icons.outlined.Notifications
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import dev.handset.ui.Res
import dev.handset.ui.delete
import dev.handset.ui.parts.Confirm
import dev.handset.ui.parts.IconAction
import dev.handset.ui.parts.Line
import dev.handset.ui.parts.Loading
import dev.handset.ui.parts.Page
import dev.handset.ui.parts.empty
import dev.handset.ui.reminder_cancel
import dev.handset.ui.reminder_cancel_question
import dev.handset.ui.reminders
import dev.handset.ui.reminders_none
import dev.handset.ui.reminders_none_about
import dev.handset.ui.state.ListedReminder
import dev.handset.ui.state.NavigationEvent
import dev.handset.ui.state.RemindersEvent
import dev.handset.ui.state.RemindersState
import dev.handset.ui.theme.Look
import dev.handset.ui.words.localized
import dev.handset.words.onOneLine
import org.jetbrains.compose.resources.stringResource

@Composable
internal fun RemindersScreen(state: RemindersState, onEvent: (RemindersEvent) -> Unit) {
    val listed = state.reminders
    Page(stringResource(Res.string.reminders), { onEvent(NavigationEvent.Back) }) {
        when {
            listed == null -> item { Loading() }
            listed.isEmpty() ->
                empty(Icons.Outlined.Notifications, Res.string.reminders_none, Res.string.reminders_none_about)
            else -> items(listed, key = { it.id }) { ReminderLine(it) { onEvent(RemindersEvent.Cancel(it.id)) } }
        }
    }
}

@Composable
private fun ReminderLine(reminder: ListedReminder, onCancel: () -> Unit) {
    var isAsking by remember { mutableStateOf(false) }
    val text = onOneLine(reminder.text)
    Line(text, onOneLine(reminder.state.localized()).replaceFirstChar { it.titlecase() }) {
        IconAction(Icons.Outlined.Close, stringResource(Res.string.reminder_cancel, text), Look.quiet) {
            isAsking = true
        }
    }
    if (isAsking) {
        Confirm(
            question = stringResource(Res.string.reminder_cancel_question),
            verb = stringResource(Res.string.delete),
            onCancel = { isAsking = false },
            onConfirm = onCancel,
        )
    }
}
