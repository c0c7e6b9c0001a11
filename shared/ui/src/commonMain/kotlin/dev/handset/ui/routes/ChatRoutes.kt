package dev.handset.ui.routes

import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.key
import androidx.compose.ui.Modifier
import dev.handset.ui.conversation.ChatView
import dev.handset.ui.conversation.QuickPanelFrame
import dev.handset.ui.conversation.TaskOverlay
import dev.handset.ui.home.Drawer
import dev.handset.ui.home.HomeScreen
import dev.handset.ui.home.RecordingPreview
import dev.handset.ui.home.ScenarioPreview
import dev.handset.ui.state.AppHolder
import dev.handset.ui.state.ChatEvent
import dev.handset.ui.state.ChatHolder
import dev.handset.ui.state.NavigationEvent
import dev.handset.ui.state.OverlayEvent
import dev.handset.ui.state.OverlayState
import dev.handset.ui.state.QuickPanelEvent
import dev.handset.ui.trajectory.TrajectoryView

@Composable
internal fun HomeRoute(app: AppHolder) {
    val chat = app.chat.collectAsState().value
    app.recordings.preview.collectAsState().value?.let { RecordingPreview(it, app.recordings::on) }
    HomeScreen(
        state = collected(chat) { app.homeState(chat) },
        onEvent = app::onHome,
        drawer = { close -> DrawerRoute(app, close) },
        conversation = { room -> if (chat != null) ChatRoute(chat, room, showsWelcome = true) },
        trajectory = { room -> if (chat != null) TrajectoryView(collected(chat) { chat.trajectory() }, room) },
    )
}

@Composable
private fun DrawerRoute(app: AppHolder, onLeave: () -> Unit) {
    app.scenarios.preview.collectAsState().value?.let { ScenarioPreview(it, app.scenarios::on) }
    Drawer(collected(app) { app.drawerState() }) { event ->
        app.onDrawer(event)
        if (event is NavigationEvent) onLeave()
    }
}

@Composable
private fun ChatRoute(chat: ChatHolder, modifier: Modifier, showsWelcome: Boolean, beforeLeaving: () -> Unit = {}) =
    key(chat) {
        ChatView(collected(chat) { chat.state(showsWelcome) }, modifier) { event ->
            if (event is NavigationEvent || event is ChatEvent.OfferAgain) beforeLeaving()
            chat.on(event)
        }
    }

/** Half a screen over whatever the user is doing. It shows nothing while it is closed. */
@Composable
fun QuickPanel(app: AppHolder, modifier: Modifier = Modifier, onOpenApp: () -> Unit = {}) {
    val chat = app.quickChat.collectAsState().value ?: return
    val openApp = {
        onOpenApp()
        app.closeQuickPanel(intoApp = true)
    }
    val onEvent = { event: QuickPanelEvent ->
        when (event) {
            QuickPanelEvent.ContinueInApp -> openApp()
            QuickPanelEvent.ClosePanel -> app.closeQuickPanel(intoApp = false)
        }
    }
    QuickPanelFrame(onEvent, modifier) { room ->
        GuardedRoute(app, room) { ChatRoute(chat, Modifier.fillMaxSize(), showsWelcome = false, openApp) }
    }
}

/** The platform that owns the window makes the [state], and handles the events. */
@Composable
fun FloatingTask(app: AppHolder, state: OverlayState, isAtTop: Boolean, onEvent: (OverlayEvent) -> Unit) =
    GuardedRoute(app) { TaskOverlay(state.copy(restricted = app.settings.restricted), isAtTop, onEvent) }
