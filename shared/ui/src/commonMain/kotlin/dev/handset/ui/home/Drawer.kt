package dev.handset.ui.home

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.items
import androidx.compose.foundation.selection.selectable
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.outlined.Add
import androidx.compose.material.icons.outlined.Check
import androidx.compose.material.icons.outlined.MoreVert
import androidx.compose.material.icons.outlined.Notifications
import androidx.compose.material.icons.outlined.Settings
import androidx.compose.material3.HorizontalDivider
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.clip
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.text.style.TextOverflow
import androidx.compose.ui.unit.dp
import dev.handset.ui.Res
import dev.handset.ui.activity
import dev.handset.ui.automations
import dev.handset.ui.delete
import dev.handset.ui.delete_chat
import dev.handset.ui.export
import dev.handset.ui.more_for
import dev.handset.ui.name
import dev.handset.ui.need_title
import dev.handset.ui.new_chat
import dev.handset.ui.no_chats
import dev.handset.ui.no_matches
import dev.handset.ui.parts.BOLT
import dev.handset.ui.parts.Confirm
import dev.handset.ui.parts.Field
import dev.handset.ui.parts.IconAction
import dev.handset.ui.parts.Line
import dev.handset.ui.parts.Loading
import dev.handset.ui.parts.Menu
import dev.handset.ui.parts.MenuItem
import dev.handset.ui.parts.Quiet
import dev.handset.ui.parts.RECEIPT
import dev.handset.ui.reminders
import dev.handset.ui.rename
import dev.handset.ui.save
import dev.handset.ui.scenario_export
import dev.handset.ui.search
import dev.handset.ui.settings
import dev.handset.ui.state.Destination
import dev.handset.ui.state.DrawerEvent
import dev.handset.ui.state.DrawerListState
import dev.handset.ui.state.Listed
import dev.handset.ui.state.NavigationEvent
import dev.handset.ui.theme.Look
import dev.handset.ui.untitled
import org.jetbrains.compose.resources.stringResource

@Composable
internal fun Drawer(state: DrawerListState, onEvent: (DrawerEvent) -> Unit) = Column {
    val listed = state.listed
    var query by remember { mutableStateOf("") }
    Line(stringResource(Res.string.new_chat), icon = Icons.Outlined.Add, onClick = {
        onEvent(NavigationEvent.OpenChat())
    }) {}
    Line(stringResource(Res.string.automations), icon = BOLT, onClick = {
        onEvent(NavigationEvent.Go(Destination.Rules))
    }) {}
    Line(stringResource(Res.string.reminders), icon = Icons.Outlined.Notifications, onClick = {
        onEvent(NavigationEvent.Go(Destination.Reminders))
    }) {}
    Line(stringResource(Res.string.activity), icon = RECEIPT, onClick = {
        onEvent(NavigationEvent.Go(Destination.Activity))
    }) {}
    // Not first, or it would take the focus and raise the keyboard whenever the drawer opens.
    Field(stringResource(Res.string.search), query, Modifier.padding(12.dp)) {
        query = it
        onEvent(DrawerEvent.SearchChats(it))
    }
    LazyColumn(Modifier.weight(1f), contentPadding = PaddingValues(8.dp)) {
        if (listed == null) item { Loading() }
        if (listed?.isEmpty() == true) {
            val words = if (query.isBlank()) Res.string.no_chats else Res.string.no_matches
            item { Quiet(stringResource(words), Modifier.padding(12.dp)) }
        }
        items(listed.orEmpty(), key = { it.id }) { each ->
            DrawerLine(each, isCurrent = each.id == state.currentId, isWaiting = each.id in state.waiting, onEvent)
        }
    }
    HorizontalDivider()
    val openSettings = { onEvent(NavigationEvent.Go(Destination.SettingsHome)) }
    Line(stringResource(Res.string.settings), icon = Icons.Outlined.Settings, onClick = openSettings) {}
}

private enum class Doing { Nothing, Renaming, Deleting }

@Composable
private fun DrawerLine(listed: Listed, isCurrent: Boolean, isWaiting: Boolean, onEvent: (DrawerEvent) -> Unit) =
    Column {
        var doing by remember { mutableStateOf(Doing.Nothing) }
        val title = listed.title ?: stringResource(Res.string.untitled)
        val fill = if (isCurrent) Look.colors.surfaceVariant else Color.Transparent
        val line = Modifier.clip(RoundedCornerShape(12.dp)).background(fill)
            .selectable(isCurrent) { onEvent(NavigationEvent.OpenChat(listed.id)) }
        Row(line.padding(start = 12.dp), verticalAlignment = Alignment.CenterVertically) {
            Column(Modifier.weight(1f).padding(vertical = 6.dp)) {
                Text(title, style = Look.type.bodyMedium, maxLines = 1, overflow = TextOverflow.Ellipsis)
                if (isWaiting) Quiet(stringResource(Res.string.need_title), color = Look.colors.secondary)
                listed.excerpt?.takeIf { it != title }?.let { Quiet(it, maxLines = 2) }
            }
            val items = listOf(
                MenuItem(stringResource(Res.string.rename)) { doing = Doing.Renaming },
                MenuItem(stringResource(Res.string.export)) { onEvent(DrawerEvent.ExportMarkdown(listed.id)) },
                MenuItem(stringResource(Res.string.scenario_export)) {
                    onEvent(DrawerEvent.PreviewScenario(listed.id))
                },
                MenuItem(stringResource(Res.string.delete)) { doing = Doing.Deleting },
            )
            Menu(items) { open ->
                IconAction(Icons.Outlined.MoreVert, stringResource(Res.string.more_for, title), Look.quiet, open)
            }
        }
        when (doing) {
            Doing.Nothing -> Unit
            Doing.Deleting -> Confirm(
                question = stringResource(Res.string.delete_chat),
                verb = stringResource(Res.string.delete),
                onCancel = { doing = Doing.Nothing },
                onConfirm = { onEvent(DrawerEvent.DeleteChat(listed.id)) },
            )
            Doing.Renaming -> Row(verticalAlignment = Alignment.CenterVertically) {
                var name by remember { mutableStateOf(title) }
                Field(stringResource(Res.string.name), name, Modifier.weight(1f)) { name = it }
                IconAction(Icons.Outlined.Check, stringResource(Res.string.save)) {
                    doing = Doing.Nothing
                    if (name.isNotBlank()) onEvent(DrawerEvent.RenameChat(listed.id, name))
                }
            }
        }
    }
