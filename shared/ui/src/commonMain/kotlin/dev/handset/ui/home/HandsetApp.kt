package dev.handset.ui.home

import androidx.compose.foundation.background
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.offset
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.safeDrawingPadding
import androidx.compose.foundation.layout.width
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.outlined.Create
import androidx.compose.material.icons.outlined.Menu
import androidx.compose.material3.DrawerValue
import androidx.compose.material3.HorizontalDivider
import androidx.compose.material3.ModalDrawerSheet
import androidx.compose.material3.ModalNavigationDrawer
import androidx.compose.material3.Surface
import androidx.compose.material3.rememberDrawerState
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.collectAsState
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
import dev.handset.ui.conversation
import dev.handset.ui.conversation.ChatView
import dev.handset.ui.menu
import dev.handset.ui.new_chat
import dev.handset.ui.parts.Dot
import dev.handset.ui.parts.Guarded
import dev.handset.ui.parts.IconAction
import dev.handset.ui.parts.Loading
import dev.handset.ui.parts.OnBack
import dev.handset.ui.parts.Quiet
import dev.handset.ui.parts.Tabs
import dev.handset.ui.parts.TopBar
import dev.handset.ui.parts.loaded
import dev.handset.ui.rules.RuleScreen
import dev.handset.ui.rules.RulesScreen
import dev.handset.ui.settings.ModeEditor
import dev.handset.ui.settings.SettingScreen
import dev.handset.ui.settings.SettingsHome
import dev.handset.ui.setup.SetupScreen
import dev.handset.ui.state.AppHolder
import dev.handset.ui.state.ChatHolder
import dev.handset.ui.state.Place
import dev.handset.ui.theme.Look
import dev.handset.ui.trajectory
import dev.handset.ui.trajectory.TrajectoryView
import kotlinx.coroutines.launch
import org.jetbrains.compose.resources.stringResource

/** The whole app, as the phone and the simulator both show it. It needs a [HandsetTheme] around it. */
@Composable
fun HandsetApp(app: AppHolder, modifier: Modifier = Modifier) = Surface(modifier.fillMaxSize()) {
    val place = app.places.collectAsState().value.lastOrNull()
    Guarded(app, Modifier.safeDrawingPadding()) {
        Column {
            app.lacks?.let { Quiet(it, Modifier.fillMaxWidth().background(Look.palette.warningFill).padding(16.dp)) }
            key(place) { Screen(app, place) }
        }
    }
}

@Composable
private fun Screen(app: AppHolder, place: Place?) = when (place) {
    null -> Home(app)
    Place.Setup -> SetupScreen(app.setup, onBack = app::back, onStart = { app.open(prompt = it) })
    Place.Rules -> RulesScreen(app)
    is Place.RuleDetail -> RuleScreen(app, place.id)
    Place.SettingsHome -> SettingsHome(app)
    is Place.Setting -> SettingScreen(app, place.page)
    is Place.ModeEditor -> ModeEditor(app.settings, place.id, app::back)
}

@Composable
private fun Home(app: AppHolder) {
    val chat by app.chat.collectAsState()
    val drawer = rememberDrawerState(DrawerValue.Closed)
    val scope = rememberCoroutineScope()
    LaunchedEffect(drawer.isOpen) { app.search("") }
    if (drawer.isOpen) OnBack { scope.launch { drawer.close() } }
    val sheet: @Composable () -> Unit = {
        ModalDrawerSheet(
            Modifier.width(320.dp),
            drawerContainerColor = Look.palette.sidebar,
            drawerContentColor = Look.colors.onSurface,
        ) {
            if (drawer.isOpen || drawer.isAnimationRunning) {
                Drawer(app, chat?.conversation?.id) { scope.launch { drawer.close() } }
            }
        }
    }
    ModalNavigationDrawer(sheet, drawerState = drawer, gesturesEnabled = drawer.isOpen) {
        Column {
            val title = chat?.conversation?.transcript?.collectAsState()?.value?.title
            val waitsElsewhere = app.cards.open.collectAsState().value.any { it.first != chat?.conversation?.id }
            val menu: @Composable () -> Unit = {
                Box {
                    IconAction(Icons.Outlined.Menu, stringResource(Res.string.menu)) { scope.launch { drawer.open() } }
                    val corner = Modifier.align(Alignment.TopEnd).offset((-8).dp, 10.dp)
                    if (waitsElsewhere) Dot(Look.palette.warning, corner)
                }
            }
            TopBar(title ?: "Handset", menu) {
                IconAction(Icons.Outlined.Create, stringResource(Res.string.new_chat)) { app.open() }
            }
            key(chat) { chat?.let { Views(app, it) } ?: Loading() }
        }
    }
}

@Composable
private fun ColumnScope.Views(app: AppHolder, chat: ChatHolder) {
    var tab by remember { mutableIntStateOf(0) }
    val transcript by chat.conversation.transcript.collectAsState()
    val isAsking = chat.conversation.state.collectAsState().value.isAsking
    LaunchedEffect(isAsking) { if (isAsking) tab = 0 }
    if (transcript.rows.isNotEmpty()) {
        val labels = listOf(stringResource(Res.string.conversation), stringResource(Res.string.trajectory))
        Tabs(labels, tab, Modifier.padding(horizontal = 4.dp)) { tab = it }
        HorizontalDivider()
    }
    val rest = Modifier.weight(1f).fillMaxWidth()
    if (tab ==
        0
    ) {
        ChatView(app, chat, rest)
    } else {
        TrajectoryView(loaded(transcript.run { earlierRows + rows.size }) { chat.records() }, rest)
    }
}
