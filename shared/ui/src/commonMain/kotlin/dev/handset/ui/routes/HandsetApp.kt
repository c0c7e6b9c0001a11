package dev.handset.ui.routes

import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.layout.safeDrawingPadding
import androidx.compose.material3.Surface
import androidx.compose.runtime.Composable
import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.key
import androidx.compose.runtime.remember
import androidx.compose.runtime.snapshotFlow
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalWindowInfo
import dev.handset.ui.account.AccountScreen
import dev.handset.ui.activity.ActivityScreen
import dev.handset.ui.parts.Banner
import dev.handset.ui.parts.Guarded
import dev.handset.ui.parts.Loading
import dev.handset.ui.reminders.RemindersScreen
import dev.handset.ui.rules.AgainScreen
import dev.handset.ui.rules.RuleChatsScreen
import dev.handset.ui.rules.RuleOffers
import dev.handset.ui.rules.RuleScreen
import dev.handset.ui.rules.RulesScreen
import dev.handset.ui.rules.RunScreen
import dev.handset.ui.rules.editor.EditorScreen
import dev.handset.ui.rules.editor.GalleryScreen
import dev.handset.ui.rules.editor.ShareQuestion
import dev.handset.ui.settings.ExtensionsScreen
import dev.handset.ui.settings.GrantsScreen
import dev.handset.ui.settings.MemoryScreen
import dev.handset.ui.settings.ModeEditor
import dev.handset.ui.settings.ModelScreen
import dev.handset.ui.settings.NotesScreen
import dev.handset.ui.settings.OcrScreen
import dev.handset.ui.settings.OffLimitsScreen
import dev.handset.ui.settings.ProviderScreen
import dev.handset.ui.settings.SettingScreen
import dev.handset.ui.settings.SettingsHome
import dev.handset.ui.settings.budgets
import dev.handset.ui.setup.SetupScreen
import dev.handset.ui.state.AppHolder
import dev.handset.ui.state.Destination
import dev.handset.ui.state.ProviderEvent
import dev.handset.ui.state.ProviderState
import dev.handset.ui.state.SettingsPage

/** The whole app, as the phone and the simulator both show it. It needs a `HandsetTheme` around it. */
@Composable
fun HandsetApp(app: AppHolder, modifier: Modifier = Modifier) = Surface(modifier.fillMaxSize()) {
    val place = app.places.collectAsState().value.lastOrNull()
    GuardedRoute(app, Modifier.safeDrawingPadding()) {
        Column {
            app.lacks?.let { Banner(it) }
            key(place) { PlaceRoute(app, place) }
        }
        app.ruleEditors.pendingShare.collectAsState().value?.let { ShareQuestion(it, app.ruleEditors::on) }
    }
}

@Composable
internal fun GuardedRoute(app: AppHolder, modifier: Modifier = Modifier, content: @Composable () -> Unit) =
    Guarded(app.work.problem.collectAsState().value, app::onGuard, modifier, content)

@Composable
private fun PlaceRoute(app: AppHolder, place: Destination?) {
    val pages = app.settingsPages
    when (place) {
        null -> HomeRoute(app)
        Destination.Setup, is Destination.ProviderKey ->
            SetupScreen(app.setup.state.collectAsState().value, app.setup::on)
        is Destination.ProviderDetail -> ProviderRoute(app, place.id) { state, on -> ProviderScreen(state, on) }
        is Destination.ModelDetail ->
            ProviderRoute(app, place.provider) { state, on -> ModelScreen(state, place.model, on) }
        is Destination.DoAgain -> {
            LaunchedEffect(app) { app.again.follow(place) }
            DisposableEffect(app) { onDispose(app.again::leave) }
            AgainScreen(app.again.state.collectAsState().value, app.again::on)
        }
        Destination.Account -> {
            LaunchedEffect(app) { app.account.refresh() }
            AccountScreen(collected(app) { app.account.state() }, app.account::on)
        }
        Destination.Activity -> {
            LaunchedEffect(app) { app.activity.follow() }
            ActivityScreen(app.activity.state.collectAsState().value, app.activity::on)
        }
        Destination.Rules -> RulesScreen(collected(app) { app.rules.listState() }, app.rules::on)
        is Destination.RuleDetail -> {
            val state = collected(app) { app.rules.detailState(place.id) }
            val offers = collected(app) { app.again.offersOf(place.id) }
            if (state == null) {
                LaunchedEffect(app) { app.back() }
            } else {
                RuleScreen(state, offers = { RuleOffers(offers, app.again::on) }, app.rules::on)
            }
        }
        is Destination.RunDetail -> {
            val found = collected(app) { app.rules.history.runState(place.ruleId, place.key) }
            when {
                found == null -> Loading()
                found.isEmpty() -> LaunchedEffect(app) { app.back() }
                else -> RunScreen(found.single(), app.rules::on)
            }
        }
        is Destination.RuleChats ->
            RuleChatsScreen(collected(app) { app.rules.history.chatsState(place.ruleId) }, app.rules::on)
        Destination.RuleGallery ->
            GalleryScreen(collected(app) { app.ruleEditors.unsaved() }, app::back, app.ruleEditors::on)

        is Destination.DraftEditor -> {
            val editor = remember { app.ruleEditors[place.key] }
            if (editor != null) EditorScreen(collected(editor) { editor.feed() }, editor::on)
        }

        Destination.Reminders -> {
            LaunchedEffect(app) { app.reminders.follow() }
            RemindersScreen(collected(app) { app.reminders.state() }, app.reminders::on)
        }

        Destination.SettingsHome -> SettingsHome(collected(app) { pages.home() }, pages::on)
        is Destination.Setting -> SettingRoute(app, place.page)
        is Destination.ModeEditor -> ModeEditor(collected(app) { pages.modeEditor(place.id) }, pages::on)
    }
}

@Composable
private fun ProviderRoute(
    app: AppHolder,
    id: String,
    screen: @Composable (ProviderState, onEvent: (ProviderEvent) -> Unit) -> Unit,
) {
    val state = collected(app) { app.provider.state(id) }
    if (state == null) LaunchedEffect(app) { app.back() } else screen(state) { app.provider.on(id, it) }
}

@Composable
private fun SettingRoute(app: AppHolder, page: SettingsPage) {
    val pages = app.settingsPages
    when (page) {
        SettingsPage.Extensions -> {
            LaunchedEffect(app) { app.extensions.reload() }
            ExtensionsScreen(collected(app) { app.extensions.state() }, app.extensions::on)
        }
        SettingsPage.Grants -> {
            LaunchedEffect(app) { app.grants.follow() }
            GrantsScreen(collected(app) { app.grants.state() }, app.grants::on)
        }
        SettingsPage.Memory -> {
            LaunchedEffect(app) { app.memory.reload() }
            MemoryScreen(collected(app) { app.memory.state() }, app.memory::on)
        }
        SettingsPage.Notes -> {
            LaunchedEffect(app) { app.notes.reload() }
            NotesScreen(collected(app) { app.notes.state() }, app.notes::on)
        }
        SettingsPage.Ocr -> {
            LaunchedEffect(app) { app.ocr.reload() }
            OcrScreen(collected(app) { app.ocr.state() }, app.ocr::on)
        }
        SettingsPage.OffLimits -> {
            // It looks again when the user comes back from granting the list of apps.
            LaunchedEffect(app, LocalWindowInfo.current.isWindowFocused) { app.offLimits.reload() }
            OffLimitsScreen(collected(app) { app.offLimits.state() }, app.offLimits::on)
        }

        SettingsPage.SelfCheck -> {
            // It looks again when the user comes back from the system's settings.
            val window = LocalWindowInfo.current
            SettingScreen(collected(app) { pages.selfCheck(snapshotFlow { window.isWindowFocused }) }, pages::on)
        }
        SettingsPage.Providers -> SettingScreen(collected(app) { pages.providers() }, pages::on)
        SettingsPage.Tools -> SettingScreen(collected(app) { pages.tools() }, pages::on)
        SettingsPage.Modes -> SettingScreen(collected(app) { pages.modes() }, pages::on)
        SettingsPage.Budgets -> SettingScreen(collected(app) { pages.budgets() }, pages::on)
        SettingsPage.Permissions -> SettingScreen(collected(app) { pages.permissions() }, pages::on)
        SettingsPage.Backup -> SettingScreen(collected(app) { pages.backup() }, pages::on)
        SettingsPage.EngineLog -> SettingScreen(collected(app) { pages.engineLog() }, pages::on)
    }
}
