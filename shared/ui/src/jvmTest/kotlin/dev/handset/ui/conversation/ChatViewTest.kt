package dev.handset.ui.conversation

import androidx.compose.foundation.text.input.TextFieldState
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.input.key.Key
import androidx.compose.ui.test.performKeyInput
import androidx.compose.ui.test.pressKey
import androidx.compose.ui.test.withKeyDown
import dev.handset.capability.Need
import dev.handset.policy.Preset
import dev.handset.projection.Ending
import dev.handset.projection.Queued
import dev.handset.projection.Row
import dev.handset.projection.Todo
import dev.handset.provider.Model
import dev.handset.provider.ModelChoice
import dev.handset.provider.Provider
import dev.handset.session.Mode
import dev.handset.session.SessionOptions
import dev.handset.ui.ShownScreen
import dev.handset.ui.showing
import dev.handset.ui.state.Attachment
import dev.handset.ui.state.Card
import dev.handset.ui.state.CardEvent
import dev.handset.ui.state.ChatEvent
import dev.handset.ui.state.ChatFooter
import dev.handset.ui.state.ChatState
import dev.handset.ui.state.ComposerState
import dev.handset.ui.state.Destination
import dev.handset.ui.state.DockState
import dev.handset.ui.state.NavigationEvent
import dev.handset.ui.state.NeedEvent
import dev.handset.ui.state.PictureLoader
import dev.handset.ui.state.PreviewPicture
import dev.handset.ui.state.SettingsPage
import dev.handset.ui.state.WelcomeState
import okio.ByteString
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertTrue

class ChatViewTest {
    private val provider = Provider.DEEPSEEK.copy(models = listOf(Model("small"), Model("large")))
    private val brief = Mode("brief", "Brief")
    private val composer = ComposerState(
        draft = TextFieldState(),
        options = SessionOptions(),
        model = ModelChoice(provider.id, "small"),
        providers = listOf(provider),
        modes = listOf(Mode.DEFAULT, brief),
    )
    private var state by mutableStateOf(ChatState(composer, PictureLoader { ImageBitmap(4, 4) }))

    private fun chat(use: ShownScreen<ChatEvent>.() -> Unit) = showing({ ChatView(state, onEvent = it) }, use)

    @Test
    fun anEmptyOneSuggestsTasksAndAScriptOffersARealModel() = chat {
        state = state.copy(welcome = WelcomeState())
        tapSends("How is my battery doing?", ChatEvent.SendText("How is my battery doing?"))
        seeNo("Connect a model")
        state = state.copy(welcome = WelcomeState(scriptedPrompts = listOf("Say hello")))
        see("This is a demo.", "Say hello")
        seeNo("How is my battery doing?")
        tapSends("Connect a model", NavigationEvent.Go(Destination.Setup))
    }

    @Test
    fun theBackgroundDisplayIsFetchedTwiceASecondWhileItIsShown() = chat {
        val widths = mutableListOf<Int>()
        var picture = PreviewPicture(ImageBitmap(4, 8))
        state = state.copy(preview = { width -> picture.also { widths += width } })
        see("Background display", "Tap to enlarge")
        widths.clear()
        clock.advanceTimeBy(2_100)
        assertEquals(List(4) { 360 }, widths)
        tap("Background display")
        see("Tap to make it small")
        assertEquals(720, widths.last())
        picture = PreviewPicture()
        see("Not shown now")
        state = state.copy(preview = null)
        seeNo("Background display")
        widths.clear()
        clock.advanceTimeBy(2_000)
        assertEquals(emptyList(), widths)
    }

    @Test
    fun aFullOneShowsItsRowsAndAsksForEarlierOnes() = chat {
        val rows =
            listOf(Row.Prompt("Look", listOf("picture")), Row.Reply("It is **red**."), Row.TurnEnd(Ending.Stopped))
        state = state.copy(rows = rows)
        see("Look", "Image", "It is red.", "Stopped.")
        tapSends("Copy", ChatEvent.CopyText("It is **red**."))
        state = state.copy(earlierRows = 5)
        assertSent(ChatEvent.ReadEarlier)
    }

    @Test
    fun theFooterSaysWhatGoesOnOrLeadsOn() = chat {
        val waits = mapOf(
            ChatFooter.Working to "Working",
            ChatFooter.AwaitsNetwork to "Waiting for the network",
            ChatFooter.AwaitsRestart to "Restarting the engine",
        )
        for ((footer, text) in waits) {
            state = state.copy(footer = footer)
            see(text)
        }
        state = state.copy(footer = ChatFooter.CanContinue)
        tapSends("Continue", ChatEvent.ContinueTask)
        state = state.copy(footer = ChatFooter.CanAskAgain)
        tapSends("Continue", ChatEvent.SendText("Continue"))
        state = state.copy(footer = ChatFooter.OverBudget)
        tapSends("Open budgets", NavigationEvent.Go(Destination.Setting(SettingsPage.Budgets)))
        tapSends("Continue", ChatEvent.SendText("Continue"))
        state = state.copy(footer = ChatFooter.ProviderFault)
        tapSends("Check the provider", NavigationEvent.Go(Destination.Setting(SettingsPage.Providers)))
    }

    @Test
    fun theComposerSendsAttachesAndStops() = chat {
        seeDisabled("Send")
        seeNo("Stop")
        type("Ask Handset", "Hello")
        assertEquals("Hello", "${composer.draft.text}")
        tapSends("Send", ChatEvent.SendDraft)
        field("Ask Handset").performKeyInput { withKeyDown(Key.ShiftLeft) { pressKey(Key.Enter) } }
        assertSent()
        field("Ask Handset").performKeyInput { pressKey(Key.Enter) }
        assertSent(ChatEvent.SendDraft)
        tapSends("Attach images or documents", ChatEvent.PickAttachments)

        val document = Attachment.Document("notes.txt", ByteString.EMPTY)
        state = state.copy(composer = composer.copy(isBusy = true, attachments = listOf(document), contextShare = 0.5f))
        see("Add a message for afterwards", "50 percent")
        tapSends("notes.txt", ChatEvent.RemoveAttachment(document))
        tapSends("Stop", CardEvent.StopTask)
    }

    @Test
    fun theComposerChoosesThePermissionTheModeAndTheModel() = chat {
        tap("Permission: Ask")
        see("Ends what you have allowed in this conversation")
        assertEquals(2, everything().split("Ends what you have allowed").size, "Only a lower one ends grants.")
        tapSends("Read-only", ChatEvent.ChoosePreset(Preset.ReadOnly))
        tap("Mode: Default")
        tapSends("Brief", ChatEvent.ChooseMode(brief))
        tap("Model: small")
        tapSends("large", ChatEvent.ChooseModel(ModelChoice(provider.id, "large")))
    }

    @Test
    fun aFixedModeCannotBeChosenAgainWhichWouldBringBackItsPermission() = chat {
        state = state.copy(composer = composer.copy(options = SessionOptions(mode = "brief"), canChangeMode = false))
        tap("Mode: Brief")
        seeNo("Default")
        tap("A mode is chosen before the first message.")
        assertSent()
    }

    @Test
    fun theDockShowsThePlanAndActsOnTheQueue() = chat {
        val withImage = Queued("1", "A picture", hasImages = true)
        val plain = Queued("2", "Later")
        val todos = listOf(Todo("Look", done = true), Todo("Tap", done = false))
        state = state.copy(dock = DockState(todos, listOf(withImage, plain)))
        see("Plan 1/2", "Tap", "Queued: Later")
        tapSends("Edit", ChatEvent.EditQueued(plain))
        tapSends("Send now", ChatEvent.SendQueuedNow(plain))
        tapSends("Remove", ChatEvent.RemoveQueued(withImage))
    }

    @Test
    fun aCardTakesTheComposersPlace() = chat {
        state = state.copy(card = Card.Permission(Need.Unlock))
        tapSends("Unlock", NeedEvent.Meet(Need.Unlock))
        seeNo("Ask Handset")
    }

    @Test
    fun aGrowingRowLeavesTheComposerAndTheRowsOutOfViewAlone() {
        val modes = CountedList(composer.modes)
        val earlier = List(2_000) { Row.Prompt("Question $it") }
        fun stream(text: String): CountedList<Row> {
            val rows = CountedList(earlier + Row.Reply(text))
            state = state.copy(rows = rows, inTurn = true, composer = composer.copy(modes = modes))
            return rows
        }
        stream("One")
        chat {
            see("One")
            assertTrue(modes.reads > 0)
            modes.reads = 0
            val rows = stream("One two")
            see("One two")
            assertEquals(0, modes.reads, "The composer was composed again.")
            assertTrue(rows.reads in 1..<earlier.size / 4, "${rows.reads} rows were read.")
        }
    }
}

/** It is compared by identity, so that only a screen's own reads count. */
private class CountedList<T>(private val items: List<T>) : AbstractList<T>() {
    var reads = 0
    override val size get() = items.size

    override fun get(index: Int): T {
        reads++
        return items[index]
    }

    override fun equals(other: Any?) = other === this

    override fun hashCode() = items.size
}
