package dev.handset.ui.rules

import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.lazy.items
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.outlined.Delete
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import dev.handset.session.SessionInfo
import dev.handset.ui.Res
import dev.handset.ui.delete
import dev.handset.ui.delete_chat
import dev.handset.ui.no_chats
import dev.handset.ui.parts.Confirm
import dev.handset.ui.parts.IconAction
import dev.handset.ui.parts.Line
import dev.handset.ui.parts.Loading
import dev.handset.ui.parts.Page
import dev.handset.ui.parts.Quiet
import dev.handset.ui.parts.block
import dev.handset.ui.parts.inZone
import dev.handset.ui.rule_chats_about
import dev.handset.ui.state.NavigationEvent
import dev.handset.ui.state.RuleChatsState
import dev.handset.ui.state.RulesEvent
import dev.handset.ui.stray_chats
import dev.handset.ui.theme.Look
import dev.handset.ui.untitled
import kotlinx.datetime.TimeZone
import org.jetbrains.compose.resources.stringResource

/** The conversations of one rule's runs, or those that have outlasted their run. */
@Composable
internal fun RuleChatsScreen(state: RuleChatsState, onEvent: (RulesEvent) -> Unit) {
    val chats = state.chats
    Page(state.ruleName ?: stringResource(Res.string.stray_chats), { onEvent(NavigationEvent.Back) }) {
        block { Quiet(stringResource(Res.string.rule_chats_about)) }
        if (chats == null) item { Loading() }
        if (chats?.isEmpty() == true) block { Quiet(stringResource(Res.string.no_chats)) }
        items(chats.orEmpty(), key = { it.id }) { ChatRow(it, state.zone, onEvent) }
    }
}

@Composable
private fun ChatRow(chat: SessionInfo, zone: TimeZone, onEvent: (RulesEvent) -> Unit) = Column {
    var isDeleting by remember { mutableStateOf(false) }
    val delete = stringResource(Res.string.delete)
    val title = chat.title ?: stringResource(Res.string.untitled)
    Line(chat.createdAt.inZone(zone), title, onClick = { onEvent(NavigationEvent.OpenChat(chat.id)) }) {
        IconAction(Icons.Outlined.Delete, delete, Look.quiet) { isDeleting = true }
    }
    if (isDeleting) {
        Confirm(stringResource(Res.string.delete_chat), delete, { isDeleting = false }) {
            isDeleting = false
            onEvent(RulesEvent.DiscardRuleChat(chat.id))
        }
    }
}
