package dev.handset.ui.rules

import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.setValue
import dev.handset.capability.Need
import dev.handset.device.Permission
import dev.handset.rules.Harm
import dev.handset.rules.Lack
import dev.handset.rules.Rule
import dev.handset.rules.RuleAction
import dev.handset.rules.RuleRun
import dev.handset.rules.RunOutcome
import dev.handset.rules.Shortfall
import dev.handset.rules.StoredRule
import dev.handset.rules.occasionInWords
import dev.handset.rules.outbox.HeldCall
import dev.handset.ui.showing
import dev.handset.ui.state.Destination
import dev.handset.ui.state.NavigationEvent
import dev.handset.ui.state.NeedEvent
import dev.handset.ui.state.RuleDetailState
import dev.handset.ui.state.RuleStanding
import dev.handset.ui.state.RulesEvent
import dev.handset.ui.state.RulesState
import dev.handset.ui.state.RunDetailState
import dev.handset.ui.words.onScreenIn
import dev.handset.words.verbatim
import kotlinx.datetime.TimeZone
import kotlinx.serialization.json.Json
import kotlinx.serialization.json.JsonNull
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.time.Instant

class RulesScreensTest {
    private val json =
        """{"name": "Hush", "trigger": {"type": "daily", "time": "22:30"}, "action": {"agent": "Mute it"}}"""
    private val stored = StoredRule("r1", Json.decodeFromString(Rule.serializer(), json))
    private val lack = Lack(Need.Grant(Permission.WriteSettings), Harm.CannotRun)

    @Test
    fun theListSuggestsARuleAndThenShowsItWithWhatItLacks() {
        var state by mutableStateOf(RulesState(emptyList()))
        showing<RulesEvent>({ RulesScreen(state, it) }) {
            val example = "Silence the ringer every night at 22:30"
            see("No automations yet")
            tapSends(example, NavigationEvent.OpenChat(prompt = example))
            state = RulesState(listOf(stored))
            seeNo("No automations yet", "It cannot run")
            tapSends("Every day at 22:30", NavigationEvent.Go(Destination.RuleDetail("r1")))
            tapSends("Hush", RulesEvent.SwitchRule(stored, isOn = false), index = 1)
            state = state.copy(lacks = mapOf("r1" to listOf(lack)))
            see("It cannot run without: System settings.")
            tapSends("Allow", NeedEvent.Meet(lack.need))
        }
    }

    @Test
    fun aPausedRuleShowsWhatItsButtonGrants() {
        val pause = Shortfall(verbatim("It reads a file."), stored.rule.copy(allowedTools = listOf("read")))
        showing<RulesEvent>({ RulesScreen(RulesState(listOf(stored.copy(pause = pause))), it) }) {
            see("It is paused: It reads a file.", "It could then read a text file.")
            tapSends("Grant and resume", RulesEvent.GrantToRule("r1", pause))
        }
    }

    @Test
    fun onlyACallThatWaitsCanBeAllowed() {
        val at = Instant.parse("2027-01-11T22:30:00Z")
        val held = HeldCall(7, "r1", "Hush", at, "sms_send", JsonNull, verbatim("Text Sam"), "", verbatim("No grant."))
        var state by mutableStateOf(RulesState(listOf(stored), outbox = listOf(held)))
        showing<RulesEvent>({ RulesScreen(state, it) }) {
            see("Outbox", "Text Sam", "No grant.", "Waits until")
            tapSends("Allow once", RulesEvent.AllowHeld(7))
            state = state.copy(outbox = listOf(held.copy(state = HeldCall.State.Expired)))
            see("Expired")
            seeNo("Allow once")
            tapSends("Dismiss", RulesEvent.DismissHeld(7))
        }
    }

    @Test
    fun aRuleShowsItsHistoryRunsAndIsDeletedOnceThatIsConfirmed() {
        val at = Instant.parse("2027-01-11T22:30:00Z")
        var state by mutableStateOf(RuleDetailState(stored, TimeZone.UTC, runs = null, RuleStanding(at)))
        showing<RulesEvent>({ RuleScreen(state, onEvent = it) }) {
            see("Hush", "Mute it", "Next:", "Loading")
            state = state.copy(runs = emptyList(), standing = RuleStanding(), doubts = listOf(verbatim("No Mom.")))
            see("It has not run yet.", "No Mom.")
            seeNo("Next:", "Loading")
            state = state.copy(runs = listOf(RuleRun("r1", at, RunOutcome.Failed, session = "chat", key = 4)))
            tapSends("Failed", NavigationEvent.Go(Destination.RunDetail("r1", 4)))
            tapSends("Its conversations", NavigationEvent.Go(Destination.RuleChats("r1")))
            tapSends("Hush", RulesEvent.SwitchRule(stored, isOn = false))
            tapSends("Run now", RulesEvent.RunRuleNow("r1"))
            tap("Delete")
            assertSent()
            tapSends("Delete", RulesEvent.DiscardRule("r1"), index = 1)
        }
    }

    @Test
    fun aRuleThatNeedsDataRunsByHandOnlyOnDataThatWasShown() {
        var state by mutableStateOf(RuleDetailState(SampleRules.forwarding, TimeZone.UTC, runs = emptyList()))
        showing<RulesEvent>({ RuleScreen(state, onEvent = it) }) {
            seeDisabled("Run now")
            state = state.copy(runs = listOf(SampleRules.waiting))
            tap("Run now")
            see("Your code is 4821")
            state = state.copy(runs = listOf(SampleRules.waiting.run { copy(data = data + ("text" to "Another")) }))
            tapSends("Run with this", RulesEvent.RunRuleNow("r1", SampleRules.waiting.data))
        }
    }

    @Test
    fun nestedConditionsAndAPatternReadInChinese() = assertEquals(
        "（（已连接 Wi-Fi \"Home\"，且不在周六或周日），或者有日程正在进行），且未在充电",
        SampleRules.nested.rule.occasionInWords().onScreenIn("zh").substringAfter("4 位连续数字），仅当"),
    )

    @Test
    fun aTextCannotReorderTheSentenceThatItIsIn() {
        val hidden = stored.copy(rule = stored.rule.copy(action = RuleAction(agent = "Mute\u202E it")))
        showing<RulesEvent>({ RuleScreen(RuleDetailState(hidden, TimeZone.UTC, emptyList()), onEvent = it) }) {
            see("Mute\uFFFD it")
        }
    }

    @Test
    fun aRunIsTracedFromItsTriggerToItsAnswer() {
        var state by mutableStateOf(RunDetailState(SampleRules.forwarding, SampleRules.waiting, TimeZone.UTC))
        showing<RulesEvent>({ RunScreen(state, it) }) {
            see("Waiting until 2027-01-11 22:40", "ParcelCo", "It went this way", "ring volume to 80%")
            seeNo("Sent.")
            tap("Send \"Parcel: Your code is 4821\" to +15550100")
            see("Sent.")
            state = state.copy(run = SampleRules.finished)
            see("It read: Sam, +15550100", "Done · 22:42")
            seeNo("No such file.", "Sent.")
            state =
                state.copy(run = SampleRules.finished.run { copy(outcome = RunOutcome.Stopped, steps = steps.take(2)) })
            see(" · 22:42")
            seeNo("Done · 22:42")
            state = state.copy(run = SampleRules.skipped)
            see("Skipped ×2", "This could not be found out · The battery did not answer.")
            state = state.copy(run = SampleRules.refused)
            see("Send \"Late\" to +15550199", "I could not tell Sam.", "9.4K tokens")
            tapSends("Open the conversation", NavigationEvent.OpenChat("chat"))
        }
    }
}
