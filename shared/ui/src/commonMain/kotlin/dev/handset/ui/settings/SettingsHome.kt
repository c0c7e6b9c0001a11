package dev.handset.ui.settings

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.lazy.LazyListScope
import androidx.compose.foundation.lazy.items
import androidx.compose.foundation.lazy.itemsIndexed
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.automirrored.outlined.List
import androidx.compose.material.icons.outlined.AccountCircle
import androidx.compose.material.icons.outlined.AddCircle
import androidx.compose.material.icons.outlined.Build
import androidx.compose.material.icons.outlined.CheckCircle
import androidx.compose.material.icons.outlined.Close
import androidx.compose.material.icons.outlined.Edit
import androidx.compose.material.icons.outlined.Face
import androidx.compose.material.icons.outlined.Lock
import androidx.compose.material.icons.outlined.Refresh
import androidx.compose.material.icons.outlined.Search
import androidx.compose.material.icons.outlined.Star
import androidx.compose.material.icons.outlined.ThumbUp
import androidx.compose.material3.LinearProgressIndicator
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.vector.ImageVector
import androidx.compose.ui.unit.dp
import dev.handset.capability.Group
import dev.handset.schema.VERSION
import dev.handset.ui.Res
import dev.handset.ui.app_notes
import dev.handset.ui.app_notes_about
import dev.handset.ui.backup
import dev.handset.ui.backup_about
import dev.handset.ui.budgets
import dev.handset.ui.budgets_about
import dev.handset.ui.engine_log
import dev.handset.ui.engine_log_about
import dev.handset.ui.extensions_about
import dev.handset.ui.grants
import dev.handset.ui.grants_about
import dev.handset.ui.memory
import dev.handset.ui.memory_about
import dev.handset.ui.model_answered
import dev.handset.ui.models_listed
import dev.handset.ui.modes
import dev.handset.ui.modes_about
import dev.handset.ui.notification_history
import dev.handset.ui.notification_history_about
import dev.handset.ui.ocr
import dev.handset.ui.ocr_about
import dev.handset.ui.off_limits
import dev.handset.ui.off_limits_about
import dev.handset.ui.parts.CHART
import dev.handset.ui.parts.Line
import dev.handset.ui.parts.Page
import dev.handset.ui.parts.Quiet
import dev.handset.ui.parts.SwitchLine
import dev.handset.ui.parts.block
import dev.handset.ui.parts.switchLine
import dev.handset.ui.parts.words
import dev.handset.ui.permissions
import dev.handset.ui.permissions_about
import dev.handset.ui.providers
import dev.handset.ui.providers_about
import dev.handset.ui.saved
import dev.handset.ui.self_check
import dev.handset.ui.self_check_about
import dev.handset.ui.settings
import dev.handset.ui.state.BackupContent
import dev.handset.ui.state.BudgetsContent
import dev.handset.ui.state.Destination
import dev.handset.ui.state.EngineLogContent
import dev.handset.ui.state.ModesContent
import dev.handset.ui.state.NavigationEvent
import dev.handset.ui.state.PermissionsContent
import dev.handset.ui.state.ProvidersContent
import dev.handset.ui.state.SelfCheckContent
import dev.handset.ui.state.SettingState
import dev.handset.ui.state.SettingsEvent
import dev.handset.ui.state.SettingsHomeState
import dev.handset.ui.state.SettingsNote
import dev.handset.ui.state.SettingsPage
import dev.handset.ui.state.ToolsContent
import dev.handset.ui.theme.Look
import dev.handset.ui.tools
import dev.handset.ui.tools_about
import dev.handset.ui.tools_extensions
import org.jetbrains.compose.resources.StringResource
import org.jetbrains.compose.resources.stringResource

internal class PageWords(val icon: ImageVector, val title: StringResource, val about: StringResource)

internal val SettingsPage.words: PageWords
    get() = when (this) {
        SettingsPage.Providers ->
            PageWords(Icons.Outlined.AccountCircle, Res.string.providers, Res.string.providers_about)
        SettingsPage.Tools -> PageWords(Icons.Outlined.Build, Res.string.tools, Res.string.tools_about)
        SettingsPage.OffLimits -> PageWords(Icons.Outlined.Close, Res.string.off_limits, Res.string.off_limits_about)
        SettingsPage.Grants -> PageWords(Icons.Outlined.ThumbUp, Res.string.grants, Res.string.grants_about)
        SettingsPage.Extensions ->
            PageWords(Icons.Outlined.AddCircle, Res.string.tools_extensions, Res.string.extensions_about)
        SettingsPage.Ocr -> PageWords(Icons.Outlined.Search, Res.string.ocr, Res.string.ocr_about)
        SettingsPage.Memory -> PageWords(Icons.Outlined.Face, Res.string.memory, Res.string.memory_about)
        SettingsPage.Notes -> PageWords(Icons.Outlined.Edit, Res.string.app_notes, Res.string.app_notes_about)
        SettingsPage.Modes -> PageWords(Icons.Outlined.Star, Res.string.modes, Res.string.modes_about)
        SettingsPage.Budgets -> PageWords(CHART, Res.string.budgets, Res.string.budgets_about)
        SettingsPage.Permissions -> PageWords(Icons.Outlined.Lock, Res.string.permissions, Res.string.permissions_about)
        SettingsPage.Backup -> PageWords(Icons.Outlined.Refresh, Res.string.backup, Res.string.backup_about)
        SettingsPage.SelfCheck ->
            PageWords(Icons.Outlined.CheckCircle, Res.string.self_check, Res.string.self_check_about)
        SettingsPage.EngineLog ->
            PageWords(Icons.AutoMirrored.Outlined.List, Res.string.engine_log, Res.string.engine_log_about)
    }

@Composable
internal fun SettingsHome(state: SettingsHomeState, onEvent: (SettingsEvent) -> Unit) =
    Page(stringResource(Res.string.settings), { onEvent(NavigationEvent.Back) }) {
        items(SettingsPage.entries) { page ->
            val words = page.words
            val open = { onEvent(NavigationEvent.Go(Destination.Setting(page))) }
            Line(stringResource(words.title), stringResource(words.about), icon = words.icon, onClick = open)
        }
        itemsIndexed(state.switches) { index, each ->
            SwitchLine(each.title, each.about, each.isOn) { onEvent(SettingsEvent.SetPlatformSwitch(index, it)) }
        }
        switchLine(Res.string.notification_history, Res.string.notification_history_about, state.keepsNotifications) {
            onEvent(SettingsEvent.SwitchNotificationHistory(it))
        }
        block { Quiet("Handset $VERSION") }
    }

@Composable
internal fun SettingScreen(state: SettingState, onEvent: (SettingsEvent) -> Unit) =
    Page(stringResource(state.content.page.words.title), { onEvent(NavigationEvent.Back) }) {
        state.note?.let { block { NoteLine(it) } }
        when (val content = state.content) {
            is ProvidersContent -> providers(content, onEvent)
            is ToolsContent -> tools(content, onEvent)

            is ModesContent -> {
                defaultPermission(content.defaultPermission, onEvent)
                modes(content) { onEvent(NavigationEvent.Go(Destination.ModeEditor(it))) }
            }

            is BudgetsContent -> budgets(content, onEvent)
            is PermissionsContent -> item { Permissions(content, onEvent) }
            BackupContent -> item(key = "backup") { BackupForm(onEvent) }
            is SelfCheckContent -> item { SelfChecks(content, onEvent) }
            is EngineLogContent -> item { EngineLog(content.lines) }
        }
    }

internal fun LazyListScope.toolGroups(
    on: Set<Group>,
    shown: List<Group> = Group.entries,
    onChange: (Group, Boolean) -> Unit,
) = items(shown) { group ->
    SwitchLine(stringResource(group.words.first), stringResource(group.words.second), group in on) {
        onChange(group, it)
    }
}

@Composable
internal fun NoteLine(note: SettingsNote) {
    val text = when (note) {
        SettingsNote.Working -> return LinearProgressIndicator(Modifier.fillMaxWidth())
        SettingsNote.Saved -> stringResource(Res.string.saved)
        is SettingsNote.Answered -> stringResource(Res.string.model_answered, note.model)
        is SettingsNote.ModelsListed -> stringResource(Res.string.models_listed, note.count)
        is SettingsNote.BackupMade -> reportOf(note.made)
        is SettingsNote.BackupRestored -> reportOf(note.restored)
    }
    Text(
        text,
        Modifier.fillMaxWidth().background(Look.colors.secondaryContainer, RoundedCornerShape(12.dp)).padding(12.dp),
    )
}
