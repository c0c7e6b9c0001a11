package dev.handset.ui.home

import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import androidx.compose.ui.platform.LocalUriHandler
import dev.handset.scenario.ExportedScenario
import dev.handset.scenario.Replacement
import dev.handset.ui.parts.Guarded
import dev.handset.ui.showing
import dev.handset.ui.state.Destination
import dev.handset.ui.state.DrawerEvent
import dev.handset.ui.state.DrawerListState
import dev.handset.ui.state.GuardEvent
import dev.handset.ui.state.HomeEvent
import dev.handset.ui.state.HomeState
import dev.handset.ui.state.Listed
import dev.handset.ui.state.NavigationEvent
import dev.handset.ui.state.ScenarioPreviewEvent
import dev.handset.ui.state.ScenarioPreviewState
import kotlin.test.Test

class HomeScreensTest {
    @Test
    fun homeLoadsThenShowsTabsAndACardBringsTheConversationBack() {
        var state by mutableStateOf(HomeState())
        val screen: @Composable ((HomeEvent) -> Unit) -> Unit = { onEvent ->
            HomeScreen(state, onEvent, { Text("The list") }, { Text("The rows", it) }, { Text("The records", it) })
        }
        showing(screen) {
            see("Handset", "Loading")
            assertSent(HomeEvent.DrawerMoved)
            state = HomeState("chat")
            see("The rows")
            seeNo("Loading", "Trajectory", "The list")
            state = HomeState("chat", "Tea", hasRows = true)
            tap("Trajectory")
            see("Tea", "The records")
            state = state.copy(isAsking = true)
            see("The rows")
            tapSends("New conversation", NavigationEvent.OpenChat())
            tapSends("Conversations and settings", HomeEvent.DrawerMoved)
            see("The list")
        }
    }

    @Test
    fun theDrawerLoadsIsEmptySearchesAndLeadsOn() {
        var state by mutableStateOf(DrawerListState(listed = null))
        showing<DrawerEvent>({ Drawer(state, it) }) {
            see("Loading")
            state = DrawerListState(emptyList())
            see("Your conversations will be here.")
            type("Search conversations", "tea")
            assertSent(DrawerEvent.SearchChats("tea"))
            see("Nothing matches.")
            tapSends("New conversation", NavigationEvent.OpenChat())
            tapSends("Automations", NavigationEvent.Go(Destination.Rules))
            tapSends("Reminders", NavigationEvent.Go(Destination.Reminders))
            tapSends("Settings", NavigationEvent.Go(Destination.SettingsHome))
        }
    }

    @Test
    fun aListedConversationIsOpenedRenamedExportedAndDeletedOnceThatIsConfirmed() {
        val state = DrawerListState(listOf(Listed("a", null), Listed("b", "Tea", "green tea")), waiting = setOf("b"))
        showing<DrawerEvent>({ Drawer(state, it) }) {
            see("Untitled", "green tea")
            tapSends("Waiting for you", NavigationEvent.OpenChat("b"))
            tap("More for Tea")
            tapSends("Export as Markdown", DrawerEvent.ExportMarkdown("b"))
            tap("More for Tea")
            tapSends("Export as a scenario", DrawerEvent.PreviewScenario("b"))
            tap("More for Tea")
            tap("Rename")
            type("Name", "Coffee")
            tapSends("Save", DrawerEvent.RenameChat("b", "Coffee"))
            tap("More for Tea")
            tap("Delete")
            assertSent()
            see("for good?")
            tapSends("Delete", DrawerEvent.DeleteChat("b"))
        }
    }

    @Test
    fun aScenarioCannotBeSavedWhileTextWaitsToBeHidden() {
        val scenario = ExportedScenario("prompt: Alder has asthma", listOf(Replacement("Mia", "Alder")))
        val state = ScenarioPreviewState("chat", hidden = emptyList(), scenario)
        showing<ScenarioPreviewEvent>({ ScenarioPreview(state, it) }) {
            see("Mia → Alder", "prompt: Alder has asthma")
            type("More text to hide", " asthma ")
            seeDisabled("Save")
            tapSends("Replace it", ScenarioPreviewEvent.HideMore(state, "asthma"))
            tapSends("Save", ScenarioPreviewEvent.SaveScenario(state))
            tapSends("Cancel", ScenarioPreviewEvent.ClosePreview)
        }
    }

    @Test
    fun aProblemShowsOverAnyScreenAndLinksBecomeEvents() {
        var problem by mutableStateOf<String?>(null)
        val screen: @Composable ((GuardEvent) -> Unit) -> Unit = { onEvent ->
            Guarded(problem, onEvent) {
                val links = LocalUriHandler.current
                TextButton({ links.openUri("handset-test:page") }) { Text("A link") }
            }
        }
        showing(screen) {
            seeNo("Dismiss")
            tapSends("A link", GuardEvent.FollowLink("handset-test:page"))
            problem = "The disk is full."
            see("The disk is full.")
            tapSends("Dismiss", GuardEvent.DismissProblem)
        }
    }
}
