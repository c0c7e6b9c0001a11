package dev.handset.sim.rules

import dev.handset.capability.Group
import dev.handset.policy.Action
import dev.handset.policy.Caller
import dev.handset.policy.Refusal
import dev.handset.policy.Risk
import dev.handset.policy.Verdict
import dev.handset.policy.decide
import dev.handset.rules.RunOutcome
import dev.handset.rules.readRule
import dev.handset.rules.running.AgentRunner
import dev.handset.schema.BadInput
import dev.handset.schema.parseJson
import dev.handset.schema.textAt
import dev.handset.session.Settings
import dev.handset.words.Words
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds

class StepsTest : RuleTest() {
    private val openClock = "action: {steps: [{tool: app_launch, args: {app: Clock}}]}"

    private fun steps(vararg steps: String) = "action: {steps: [${steps.joinToString()}]}"

    @Test
    fun theTriggersTextStaysText() {
        val write =
            "{tool: file_write, args: {path: '/sdcard/Documents/{trigger.text}.txt', content: '{trigger.text}'}}"
        val link = "{tool: app_open_link, args: {url: 'https://a.example/?q={trigger.text}'}}"
        given(rule("type: notification", steps(write, link)))
        notify("""../x&y="{trigger.title}"""")
        val (written, opened) = runs().single().steps.map { it.args }
        assertEquals("""/sdcard/Documents/__x&y="{trigger.title}".txt""", written.textAt("path"))
        assertEquals("""../x&y="{trigger.title}"""", written.textAt("content"))
        assertEquals("https://a.example/?q=..%2Fx%26y%3D%22%7Btrigger.title%7D%22", opened.textAt("url"))
        assertEquals(listOf(RunOutcome.Done), outcomes)
    }

    @Test
    fun aReplyGoesToTheSenderAndAPinKeepsATextFromAnyoneElse() {
        val reply = "{tool: notification_reply, args: {id: '{trigger.id}', text: Driving}}"
        val text = "{tool: sms_send, args: {to: '{trigger.text}', text: Hi}}"
        given(rule("type: notification", "${steps(reply, text)}, pinned: {sms_send: {to: [+111, +222]}}"))
        listOf("+222", "+333").forEach(::notify)
        val sent = phone.effects.filter { it.textAt("kind") == "sms.sent" }
        assertEquals(listOf("Sam", "+222", "Sam"), sent.map { it.textAt("to") })
        assertContains(runs().last().missingGrants.single().english, "+333")
    }

    @Test
    fun aManualRunMeetsTheSamePolicyAndNamesTheMissingGrant() {
        given(rule("type: daily, time: 9:00", "$openClock, allowedTools: [volume_set]"))
        finish { core.automations.runNow("r1") }
        pass(2.hours)
        assertEquals(
            List(2) {
                listOf("allowedTools: [app_launch]")
            },
            runs().map { it.missingGrants.map(Words::english) },
        )
        assertEquals(effectsOf("notice.posted"), phone.effects)
    }

    @Test
    fun aStepWaitsTwoHoursForAnUnlockWithNoWakeLock() {
        given(rule("type: daily, time: 8:01", openClock), state = base.copy(locked = true))
        pass(110.minutes)
        assertEquals(listOf(RunOutcome.Running) to false, outcomes to phone.isKeptAwake)
        happen("locked: false", then = 10.seconds)
        assertEquals(listOf(RunOutcome.Done), outcomes)
        happen("locked: true", then = 25.hours)
        happen("locked: false")
        assertContains(runs().last().reason.english, "stayed locked for two hours")
        assertEquals(1, effectsOf("app.opened").size)
    }

    @Test
    fun aWaitingRunEndsWithItsRuleAndIsNotTakenUpAfterACrash() {
        given(rule("type: daily, time: 8:01", openClock), state = base.copy(locked = true))
        pass(5.minutes)
        core.rules.switch("r1", on = false)
        happen("battery: 50")
        store.addRun("r1", runs().single().copy(outcome = RunOutcome.Running))
        happen("off: 1")
        happen("locked: false")
        assertEquals(List(2) { RunOutcome.Failed }, outcomes)
        assertEquals(listOf("Handset closed during this run."), phone.effects.map { it.textAt("text") })
    }

    @Test
    fun aMistakeIsNamedWithItsLine() {
        given()
        val fine = "action: {steps: [{tool: device_status}]}"
        val mistakes = mapOf(
            "trigger: {type: dayly}\n$fine" to "2: trigger.type must be one of daily, weekly",
            "trigger: {type: daily}\n$fine" to "2: trigger.time is required for type daily.",
            "trigger: {type: boot, time: 7:00}\n$fine" to "2: trigger.time does not go with type boot",
            "trigger:\n  type: area\n  ssid: Home\n$fine" to
                "4: trigger.ssid does not go with type area, which takes latitude, longitude, radius, event.",
            "trigger: {type: wifi, event: leave}\n$fine" to
                "2: trigger.event must be connected or disconnected for type wifi.",
            "trigger: {type: screen, event: of}\n$fine" to
                "2: trigger.event must be one of connected, disconnected, on, off, unlock",
            "trigger: daily\n$fine" to "2: trigger must be an object of keys and values",
            "trigger: {time: 7:00}\n$fine" to "2: trigger.type is required.",
            "trigger: {type: interval, everyMinutes: 5}\n$fine" to
                "2: trigger.everyMinutes must be a whole number from 15",
            "trigger: {type: weekly, time: 7:00, days: [mo]}\n$fine" to "2: trigger.days[0] must be a day such as mon",
            "trigger: {type: once, at: 2026-01-01}\n$fine" to "2: trigger.at is past.",
            "trigger: {type: boot}" to "1: action needs either steps or agent.",
            "trigger: {type: boot}\n${steps("{tool: volum_set}")}" to "Did you mean \"volume_set\"?",
            "trigger: {type: boot}\n${steps("{tool: flashlight}")}" to
                "3: action.steps[0].args is wrong: on is required.",
            "trigger: {type: boot}\naction: {agent: '{trigger.text}'}" to "this trigger gives only time.",
            "trigger: {type: boot}\n$fine\nallowedTools: []" to "4: allowedTools lacks device_status",
            "trigger: {type: boot}\naction: {agent: Go}\nallowedTools: [rule_create]" to "cannot use the rules' tools",
            "trigger: {type: boot}\naction: {agent: Go}\nallowedTools: [mcp__docs]" to "which is no tool",
            "trigger: {type: boot}\naction: {agent: Go}\nallowedTools: [sms_send]" to
                "pinned must fix an argument of sms_send",
        )
        for ((text, why) in mistakes) {
            assertContains(
                assertFailsWith<BadInput> { yaml("name: A\n$text").readRule(core.ruleCheck::fitToStore) }.message,
                why,
            )
        }
    }

    @Test
    fun anAgentCanBeGrantedAnMcpTool() {
        var verdicts = emptyList<Verdict>()
        agent = AgentRunner { running ->
            verdicts = listOf("mcp__docs__search", "mcp__docs__delete").map { tool ->
                decide(Action(tool, Risk.Write, parseJson("{}"), onDevice = false), Caller.Automation(running.grants))
            }
        }
        given(rule("type: daily, time: 8:01", "action: {agent: Go}, allowedTools: [mcp__docs__search]"))
        pass(2.minutes)
        assertEquals(listOf(Verdict.Run, Verdict.Refuse(Refusal.OutsideRule)), verdicts)
    }

    @Test
    fun toolsThatAreSwitchedOffFailAsTheyWouldOnThePhone() {
        given(rule("type: headset"), settings = Settings(disabledGroups = setOf(Group.System)))
        happen("headset: true")
        assertContains(runs().single().reason.english, "The user has switched off")
    }
}
