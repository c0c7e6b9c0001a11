package dev.handset.ui.rules

import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.fillMaxSize
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.text.input.TextFieldState
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.Surface
import androidx.compose.ui.Modifier
import androidx.compose.ui.test.ExperimentalTestApi
import androidx.compose.ui.test.hasScrollToIndexAction
import androidx.compose.ui.test.onFirst
import androidx.compose.ui.test.performScrollTo
import androidx.compose.ui.test.performScrollToIndex
import dev.handset.device.ExpectedPage
import dev.handset.projection.Ending
import dev.handset.projection.Row
import dev.handset.provider.ModelChoice
import dev.handset.rules.CallStep
import dev.handset.rules.Rule
import dev.handset.rules.RuleAction
import dev.handset.rules.RuleCommitment
import dev.handset.rules.RuleRun
import dev.handset.rules.RunHandover
import dev.handset.rules.RunOutcome
import dev.handset.rules.StepRun
import dev.handset.rules.preview.Finding
import dev.handset.rules.preview.PreviewLine
import dev.handset.rules.preview.RulePreview
import dev.handset.rules.running.OpenHandover
import dev.handset.rules.triggers.ManualTrigger
import dev.handset.rules.wording.callInWords
import dev.handset.session.SessionOptions
import dev.handset.ui.Res
import dev.handset.ui.again_save
import dev.handset.ui.conversation.ChatView
import dev.handset.ui.handover_agent
import dev.handset.ui.onSmallPhone
import dev.handset.ui.showing
import dev.handset.ui.state.AgainEvent
import dev.handset.ui.state.AgainState
import dev.handset.ui.state.ChatEvent
import dev.handset.ui.state.ChatState
import dev.handset.ui.state.ComposerState
import dev.handset.ui.state.PictureLoader
import dev.handset.ui.state.RuleOffersState
import dev.handset.words.inSequence
import dev.handset.words.words
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive
import java.util.Locale
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.time.Instant

@OptIn(ExperimentalTestApi::class)
class AgainScreensTest {
    private fun step(tool: String, vararg args: Pair<String, String>) =
        CallStep(tool, args.associate { it.first to JsonPrimitive(it.second) }, expect = ExpectedPage("Cafe"))

    private val steps = listOf(
        step("app_launch", "app" to "Cafe"),
        step("screen_type", "field" to "Wishes", "text" to "oat milk"),
        step("screen_tap", "text" to "Pay"),
    )
    private val said = steps.map { callInWords(it.tool, it.args) }
    private val rule = Rule(
        "Order a latte",
        triggers = listOf(ManualTrigger),
        action = RuleAction(steps),
        commitments = listOf(RuleCommitment("Cafe", control = "Pay", upTo = "4 EUR")),
    )
    private val caution = words(
        "caution_day",
        "These will not move on with the date or the time: {values}.",
        "values" to "\"12 Jan\"",
    )
    private val preview = RulePreview(steps = said.map { PreviewLine(it, Finding.Unknown) })
    private val offered = AgainState.Offered(rule, listOf(caution), listOf("Coffee"), preview)

    private val handover: OpenHandover = run {
        val met = words("expect_missing", "{app} does not show {labels}.", "app" to "Cafe", "labels" to "\"Pay\"")
        val lead = words("handover_not_done", "Step {number} was not done: {step}.", "number" to 3, "step" to said[2])
        val taken = steps.mapIndexed { index, it -> StepRun(it.tool, JsonObject(it.args), ok = index < 2) }
        val run =
            RuleRun(rule.name, Instant.DISTANT_PAST, RunOutcome.Failed, listOf(lead, met).inSequence(), steps = taken)
        OpenHandover("r1", rule, run, RunHandover("Cafe", met, hasBegun = false, steps.takeLast(1)))
    }

    private fun turn(tool: String, ending: Ending = Ending.Done) =
        listOf(Row.Prompt("Go"), Row.Step(tool, "{}", Row.Step.Result(true, "")), Row.TurnEnd(ending))

    private fun chat(rows: List<Row>) = ChatState(
        ComposerState(TextFieldState(), SessionOptions(), ModelChoice("p", "m"), emptyList(), emptyList()),
        PictureLoader { null },
        rows,
        earlierRows = 10,
        actingTools = setOf("flashlight"),
    )

    @Test
    fun onlyAFinishedTaskThatActedIsOffered() {
        val state =
            chat(
                turn("device_status") + turn("flashlight") + turn("device_status") + turn("flashlight", Ending.Stopped),
            )
        showing<ChatEvent>({ ChatView(state, onEvent = it) }) {
            tap("Do this again")
            assertEquals(listOf<ChatEvent>(ChatEvent.OfferAgain(row = 15)), sent.filter { it != ChatEvent.ReadEarlier })
            assertEquals(1, everything().split(" | ").count { it == "Do this again" })
        }
    }

    @Test
    fun itIsSavedOnlyAfterItsRehearsalAndUnderAFreeName() {
        showing<AgainEvent>({ AgainScreen(offered.copy(preview = null), it) }) { seeDisabled("Save automation") }
        showing<AgainEvent>({ AgainScreen(offered, it) }) {
            see("12 Jan", "Tap \"Pay\"", "4 EUR", "Tried on a copy")
            type("Name", " coffee")
            see("Another automation has this name.")
            seeDisabled("Save automation")
            type("Name", "Latte ")
            tapSends("Save automation", AgainEvent.KeepAsRule(rule.copy(name = "Latte")))
        }
    }

    @Test
    fun aRulesPageOffersBothWaysToFinishAndAShortcut() =
        showing<AgainEvent>({ RuleOffers(RuleOffersState("r1", handover, canPin = true), it) }) {
            see("Step 3 was not done", "oat milk")
            tapSends("Let the agent finish", AgainEvent.LetAgentFinish(handover))
            tapSends("Finish by hand", AgainEvent.FinishByHand(handover))
            tapSends("Leave it", AgainEvent.LeaveUnfinished(handover))
            tapSends("Add to home screen", AgainEvent.PinRule("r1"))
        }

    @Test
    fun lightInEnglish() = look("again-light", Locale.ENGLISH, isDark = false, fontScale = 1f)

    @Test
    fun largeAndDarkInChinese() = look("again-large-dark-zh", Locale.SIMPLIFIED_CHINESE, isDark = true, fontScale = 2f)

    private fun look(name: String, language: Locale, isDark: Boolean, fontScale: Float) =
        onSmallPhone(name, language, isDark, fontScale, frame = { Surface(Modifier.fillMaxSize()) { it() } }) {
            shown = { ChatView(chat(turn("flashlight"))) {} }
            keep("chat")
            shown = { AgainScreen(offered) {} }
            keep("offer")
            ui.onAllNodes(hasScrollToIndexAction()).onFirst().performScrollToIndex(3)
            keep("offer-end")
            assertInView(textOf(Res.string.again_save), "the offer")
            val why = words("again_no_label", "It used a control that has no label of its own to find it by.")
            shown = { AgainScreen(AgainState.Impossible(why)) {} }
            keep("impossible")
            shown = { AgainScreen(AgainState.Kept("r1", rule.name, canPin = true)) {} }
            keep("saved")
            val offers = RuleOffersState("r1", handover, canPin = true)
            shown = { Column(Modifier.verticalScroll(rememberScrollState())) { RuleOffers(offers) {} } }
            screen.control(textOf(Res.string.handover_agent)).performScrollTo()
            keep("handover")
            assertInView(textOf(Res.string.handover_agent), "the handover")
        }
}
