package dev.handset.ui.home

import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.offset
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.outlined.Create
import androidx.compose.material.icons.outlined.Menu
import androidx.compose.material.icons.outlined.MoreVert
import androidx.compose.material3.DrawerValue
import androidx.compose.material3.HorizontalDivider
import androidx.compose.material3.ModalDrawerSheet
import androidx.compose.material3.ModalNavigationDrawer
import androidx.compose.material3.rememberDrawerState
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.getValue
import androidx.compose.runtime.key
import androidx.compose.runtime.mutableIntStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.rememberCoroutineScope
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import dev.handset.ui.Res
import dev.handset.ui.chat_menu
import dev.handset.ui.conversation
import dev.handset.ui.menu
import dev.handset.ui.new_chat
import dev.handset.ui.parts.Dot
import dev.handset.ui.parts.IconAction
import dev.handset.ui.parts.Loading
import dev.handset.ui.parts.Menu
import dev.handset.ui.parts.MenuItem
import dev.handset.ui.parts.OnBack
import dev.handset.ui.parts.Tabs
import dev.handset.ui.parts.TopBar
import dev.handset.ui.record
import dev.handset.ui.record_about
import dev.handset.ui.state.HomeEvent
import dev.handset.ui.state.HomeState
import dev.handset.ui.state.NavigationEvent
import dev.handset.ui.state.RecordingEvent
import dev.handset.ui.theme.Look
import dev.handset.ui.trajectory
import kotlinx.coroutines.launch
import org.jetbrains.compose.resources.stringResource

/** The top bar, the [drawer] and the tabs, around the two views of a conversation. */
@Composable
internal fun HomeScreen(
    state: HomeState,
    onEvent: (HomeEvent) -> Unit,
    drawer: @Composable (close: () -> Unit) -> Unit,
    conversation: @Composable (Modifier) -> Unit,
    trajectory: @Composable (Modifier) -> Unit,
) {
    val sliding = rememberDrawerState(DrawerValue.Closed)
    val scope = rememberCoroutineScope()
    val close: () -> Unit = { scope.launch { sliding.close() } }
    LaunchedEffect(sliding.isOpen) { onEvent(HomeEvent.DrawerMoved) }
    if (sliding.isOpen) OnBack(close)
    val sheet: @Composable () -> Unit = {
        ModalDrawerSheet(
            Modifier.width(320.dp),
            drawerContainerColor = Look.palette.sidebar,
            drawerContentColor = Look.colors.onSurface,
        ) {
            if (sliding.isOpen || sliding.isAnimationRunning) drawer(close)
        }
    }
    ModalNavigationDrawer(sheet, drawerState = sliding, gesturesEnabled = sliding.isOpen) {
        Column {
            val menu: @Composable () -> Unit = {
                Box {
                    IconAction(Icons.Outlined.Menu, stringResource(Res.string.menu)) { scope.launch { sliding.open() } }
                    val corner = Modifier.align(Alignment.TopEnd).offset((-8).dp, 10.dp)
                    if (state.waitsElsewhere) Dot(Look.palette.warning, corner)
                }
            }
            TopBar(state.title ?: "Handset", menu) {
                IconAction(Icons.Outlined.Create, stringResource(Res.string.new_chat)) {
                    onEvent(NavigationEvent.OpenChat())
                }
                state.conversationId?.let { ChatMenu(it, state, onEvent) }
            }
            if (state.conversationId != null && state.recording != null) {
                RecordingBar(state.recording) { onEvent(RecordingEvent.ReviewRecording(state.conversationId)) }
            }
            key(state.conversationId) {
                if (state.conversationId == null) Loading() else Views(state, conversation, trajectory)
            }
        }
    }
}

@Composable
private fun ChatMenu(id: String, state: HomeState, onEvent: (HomeEvent) -> Unit) {
    val isRecording = state.recording != null
    val record = MenuItem(stringResource(Res.string.record), stringResource(Res.string.record_about), isRecording) {
        onEvent(if (isRecording) RecordingEvent.ReviewRecording(id) else RecordingEvent.StartRecording(id))
    }
    Menu(listOf(record)) { open ->
        IconAction(Icons.Outlined.MoreVert, stringResource(Res.string.chat_menu), onClick = open)
    }
}

@Composable
private fun ColumnScope.Views(
    state: HomeState,
    conversation: @Composable (Modifier) -> Unit,
    trajectory: @Composable (Modifier) -> Unit,
) {
    var tab by remember { mutableIntStateOf(0) }
    LaunchedEffect(state.isAsking) { if (state.isAsking) tab = 0 }
    if (state.hasRows) {
        val labels = listOf(stringResource(Res.string.conversation), stringResource(Res.string.trajectory))
        Tabs(labels, tab, Modifier.padding(horizontal = 4.dp)) { tab = it }
        HorizontalDivider()
    }
    val rest = Modifier.weight(1f).fillMaxWidth()
    if (tab == 0) conversation(rest) else trajectory(rest)
}
