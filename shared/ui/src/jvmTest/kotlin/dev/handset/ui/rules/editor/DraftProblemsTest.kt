package dev.handset.ui.rules.editor

import dev.handset.rules.editing.RuleDraft
import dev.handset.rules.editing.placeAt
import dev.handset.rules.editing.text
import dev.handset.rules.editing.verdictOn
import dev.handset.rules.wording.titleOf
import kotlinx.serialization.json.jsonObject
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertNull

private const val STEP = "action.steps[0]"

class DraftProblemsTest : EditorBench() {
    private fun steps(steps: String, trigger: String = "{type: boot}") = "trigger: $trigger, action: {steps: [$steps]}"

    private fun on(trigger: String) = steps("{tool: device_status}", trigger)

    private fun more(keys: String) = "${on("{type: boot}")}, $keys"

    private fun agent(keys: String) = "trigger: {type: boot}, action: {agent: Go}, $keys"

    @Test
    fun eachMistakeThatAFormAllowsIsSaidInPlainWordsAtItsField() {
        val sms = "{type: sms}"
        val here = "{tool: location_get, as: here}"
        val cases = listOf(
            on("{type: daily}") to "trigger[0].time blank",
            on("{type: daily, time: '25:00'}") to "trigger[0].time time",
            on("{type: weekly, time: '7:00'}") to "trigger[0].days choose",
            on("{type: once, at: 2020-01-01 08:00}") to "trigger[0].at past",
            on("[{type: boot}, {type: once, at: soon}]") to "trigger[1].at date",
            on("{type: interval, everyMinutes: 5}") to "trigger[0].everyMinutes range",
            on("{type: interval, everyMinutes: 20.5}") to "trigger[0].everyMinutes whole",
            on("{type: area, latitude: north, longitude: 1}") to "trigger[0].latitude number",
            on("{type: wifi, ssid: ${"x".repeat(65)}}") to "trigger[0].ssid long",
            on("{type: sms, matches: '(a'}") to "trigger[0].matches pattern",
            on("{type: yearly, month: 2, day: 31, time: '9:00'}") to "trigger[0].day no_such_day",
            on("{type: sun, event: sunset, latitude: 50}") to "trigger[0].longitude blank",
            on(List(11) { "{type: boot}" }.toString()) to "trigger too_many",
            more("conditions: {from: '7:00', to: '07:00'}") to "conditions.to same_times",
            more("conditions: {not: {batteryMin: 50, batteryMax: 20}}") to "conditions.not.batteryMin least_above_most",
            more("conditions: {anyOf: [{locked: true}, {}]}") to "conditions.anyOf[1] add_one",
            more("conditions: {value: '{trigger.text}', is: a}") to "conditions.value no_such_data",
            more("conditions: {value: '{trigger.time}'}") to "conditions.value no_test",
            more("conditions: {value: text, is: a}") to "conditions.value no_data",
            on("{type: sms, matches: '(?<text>a)'}") to "trigger[0].matches group_name",
            more("conditions: {not: {value: '{trigger.time}', is: '{trigger.text}'}}") to
                "conditions.not.is no_such_data",
            on("{type: once, at: 'is past'}") to "trigger[0].at date",
            more("oncePer: 1h") to "oncePer no_sender",
            more("cooldown: 2d") to "cooldown cooldown",
            more("commitments: [{control: Pay}]") to "commitments[0] app_or_site",
            more("commitments: [{control: Pay, site: a.example/b}]") to "commitments[0].site host",
            more("commitments: [{control: Pay, app: A, upTo: ten}]") to "commitments[0].upTo amount",
            steps("") to "action.steps add_one",
            steps("{wait: tenm}") to "$STEP.wait number",
            steps("{wait: null}") to "$STEP.wait blank",
            steps("{wait: 31d}") to "$STEP.wait wait",
            steps("{wait: {until: later}}") to "$STEP.wait.until time",
            steps("{if: {locked: true}}") to "$STEP.then add_one",
            steps("{if: {locked: true}, then: [".repeat(6) + "{undo: true}" + "]}".repeat(6)) to
                "$STEP${".then[0]".repeat(5)} nested",
            steps("{tool: teleport}") to "$STEP no_tool",
            steps("{tool: sms_send, args: {to: Mum, text: Hi}}") to "$STEP.args.to phone",
            steps("{tool: email_draft, args: {to: Mum}}") to "$STEP.args.to email",
            steps("{tool: brightness_set}") to "$STEP.args.percent brightness",
            steps("{tool: brightness_set, args: {percent: 35%}}") to "$STEP.args.percent whole",
            steps("{tool: notify, args: {text: ' '}}") to "$STEP.args.text blank",
            steps("{tool: notify, args: {text: A, colour: red}}") to "$STEP.args.colour unknown_key",
            steps("{tool: screen_tap}") to "$STEP one_way",
            steps("{tool: screen_tap, args: {text: A}, expect: {app: B, labels: [C, ' ']}}") to
                "$STEP.expect.labels[1] blank",
            steps("{undo: true}") to "$STEP nothing_to_undo",
            steps("{wait: {until: 2027-01-10 9:00}}") to "$STEP.wait.until past",
            steps("{tool: calendar_add, args: {title: A, start: 2027-02-02 9:00, end: 2027-02-01 9:00}}") to
                "$STEP.args.end order",
            steps("{tool: browser_open, args: {url: 'ftp://a'}}") to "$STEP.args.url address",
            steps("{tool: share_to_app}") to "$STEP incomplete",
            steps("{tool: notify, args: {text: '{trigger.text}'}}") to "$STEP.args.text no_such_data",
            steps("{tool: notify, args: {text: '{text}'}}", sms) to "$STEP.args.text braces",
            steps("{tool: notify, args: {text: '{here}'}}, $here") to "$STEP.args.text no_such_result",
            steps("{tool: file_read, args: {path: '{trigger.text}'}}", sms) to "$STEP.args.path strangers_path",
            steps("$here, {tool: sms_send, args: {to: '{trigger.from}', text: '{here}'}}", sms) to
                "action.steps[1].args.to told",
            steps("{ask: Who, as: who}, {tool: call_place, args: {to: '{who}'}}") to "action.steps[1].args.to steered",
            agent("allowedTools: [sms_send]") to "pinned.sms_send dangerous",
            agent(
                "allowedTools: [file_move], pinned: {file_move: {from: /sdcard/a}}",
            ) to "pinned.file_move open_target",
        )
        val wrong = cases.mapNotNull { (keys, expected) ->
            val draft = RuleDraft.of(yaml("{name: A, $keys}").content.jsonObject)
            val problems = core.ruleCheck.verdictOn(draft, core.ruleForms.of(draft)) { false }.problems
            val found = problems.entries.joinToString { "${it.key} ${it.value.key?.removePrefix("fault_")}" }
            "$keys gives $found ${problems.values}, not $expected".takeIf { found != expected }
        }
        assertEquals("", wrong.joinToString("\n"))
    }

    @Test
    fun aReviewGoesToTheFirstMistakeKeepsWhatWasTypedAndClearsAsItIsMended() {
        core.rules.save(ruleOf("{name: Taken, ${on("{type: boot}")}}"))
        edit("{name: A, ${steps("{tool: volume_set, args: {stream: media, percent: 5}}")}}")
        open(titleOf("volume_set").english)
        type("Percentage", "loud")
        back()
        assertEquals(emptyMap(), state.problems)
        send(EditorEvent.ReviewDraft)
        assertNull(state.review)
        assertEquals("loud", input("Percentage").text)
        assertEquals("Give a whole number.", state.problems[input("Percentage").place]?.english)
        type("Percentage", "80")
        assertEquals(emptyMap(), state.problems)
        back()
        type("Name", "taken")
        assertEquals(setOf(placeAt("name")), state.problems.keys)
    }

    @Test
    fun aTemplatesSenderCannotBePassedOver() {
        beginTemplate("missed")
        send(EditorEvent.ReviewDraft)
        assertEquals(EditorStage.Blanks to setOf(input("Caller").place), state.stage to state.problems.keys)
        send(EditorEvent.EditEveryPart)
        send(EditorEvent.ReviewDraft)
        assertEquals(EditorStage.Part to setOf(input("Caller").place), state.stage to state.problems.keys)
    }
}
