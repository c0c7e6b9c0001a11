package dev.handset.ui.rules.editor

import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.outlined.Add
import androidx.compose.material.icons.outlined.Edit
import androidx.compose.material.icons.outlined.MoreVert
import androidx.compose.material.icons.outlined.Share
import androidx.compose.runtime.Composable
import dev.handset.ui.Res
import dev.handset.ui.automations
import dev.handset.ui.edit
import dev.handset.ui.editor_import
import dev.handset.ui.editor_new
import dev.handset.ui.editor_share
import dev.handset.ui.more_for
import dev.handset.ui.parts.IconAction
import dev.handset.ui.parts.Menu
import dev.handset.ui.parts.MenuItem
import dev.handset.ui.state.Destination
import dev.handset.ui.state.NavigationEvent
import dev.handset.ui.state.RulesEvent
import org.jetbrains.compose.resources.stringResource

@Composable
internal fun RuleListActions(onEvent: (RulesEvent) -> Unit) {
    IconAction(Icons.Outlined.Add, stringResource(Res.string.editor_new)) {
        onEvent(NavigationEvent.Go(Destination.RuleGallery))
    }
    val import =
        MenuItem(stringResource(Res.string.editor_import)) { onEvent(RulesEvent.ForEditors(DraftsEvent.ImportRule)) }
    val more = stringResource(Res.string.more_for, stringResource(Res.string.automations))
    Menu(listOf(import)) { open -> IconAction(Icons.Outlined.MoreVert, more, onClick = open) }
}

@Composable
internal fun RulePageActions(id: String, onEvent: (RulesEvent) -> Unit) {
    IconAction(Icons.Outlined.Edit, stringResource(Res.string.edit)) {
        onEvent(RulesEvent.ForEditors(DraftsEvent.EditRule(id)))
    }
    IconAction(Icons.Outlined.Share, stringResource(Res.string.editor_share)) {
        onEvent(RulesEvent.ForEditors(DraftsEvent.ShareRule(id)))
    }
}
