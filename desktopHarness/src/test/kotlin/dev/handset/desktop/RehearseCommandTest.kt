package dev.handset.desktop

import dev.handset.desktop.scripted.ModelReply
import dev.handset.schema.listAt
import dev.handset.schema.textAt
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse

class RehearseCommandTest : ProductTest() {
    private val light = "{tool: flashlight, args: {on: true}}"
    private val monday = "{now: '2027-01-11 8:00', zone: Europe/Berlin, contacts: [{name: Mum, phone: '+15550111'}]}"

    private fun ruleFile(trigger: String, steps: String = light, more: String = "name: A") =
        file("r.yaml", "{$more, trigger: $trigger, action: {steps: [$steps]}}")

    private fun rules(command: String, rule: String, vararg more: String) =
        handset("rules", command, rule, "--phone", file("phone.yaml", monday), *more)

    private fun rehearse(rule: String, vararg data: String) =
        rules("rehearse", rule, *data.flatMap { listOf("--data", it) }.toTypedArray())

    @Test
    fun dataThatTheTriggerPassesOverDoesNotFire() {
        val misfits = mapOf(
            "{type: notification, app: Messages, keyword: My Bank}" to "title=Stranger text=nothing",
            "{type: notification, app: Messages}" to "app=Maps",
            "{type: notification, matches: '[0-9]+'}" to "text=none",
            "{type: sms, from: Mum}" to "from=+15550199",
            "{type: call, event: missed, from: Mum}" to "name=Dad",
            "{type: calendar, keyword: Review}" to "title=Lunch",
            "{type: wifi, ssid: Home}" to "name=Cafe",
            "{type: app_open, app: Maps}" to "app=Clock",
            "{type: battery_low}" to "percent=50",
        )
        for ((trigger, data) in misfits) {
            val said = rehearse(ruleFile(trigger), *data.split(' ').toTypedArray())
            assertEquals(0, said.status, said.err)
            assertContains(said.out, "It would not fire. It fires only ")
            assertContains(said.out, data.substringBefore(' ').replace("=", " \"") + "\"")
        }
    }

    @Test
    fun everyTriggerIsStagedWithDataThatFits() {
        val place = "latitude: 1, longitude: 1"
        val staged = mapOf(
            "{type: sms, from: Mum}" to "Sample data: from=\"+15550111\" name=\"Mum\" text=\"Hello\"",
            "{type: call, event: ended, from: Mum}" to "from=\"+15550111\" name=\"Mum\"",
            "{type: notification, title: Bank, keyword: code}" to "title=\"Bank\" text=\"code\"",
            "{type: calendar, keyword: Review, minutesBefore: 10}" to "At 2027-01-11 08:50:",
            "{type: sun, event: sunset, latitude: 52.5, longitude: 13.4}" to "At 2027-01-11 16:1",
            "{type: monthly, day: last, time: '9:00'}" to "At 2027-01-31 09:00:",
            "{type: yearly, month: 3, day: 2, time: '9:00'}" to "At 2027-03-02 09:00:",
            "{type: bluetooth, device: Car}, conditions: {bluetoothDevice: Car}" to "name=\"Car\"",
            "{type: area, $place, event: leave}, conditions: {not: {inArea: {$place}}}" to
                "✓ Condition",
            "{type: screen, event: 'off'}, conditions: {locked: true}" to "✓ Condition",
            "{type: daily, time: '17:00'}, conditions: {days: [sat, sun]}" to "At 2027-01-16 17:00:",
            "{type: manual}" to "At 2027-01-11 08:00:",
        )
        for ((trigger, expected) in staged) {
            val said = rehearse(ruleFile(trigger)).run { out + err }
            assertContains(said, expected)
            assertContains(said, "Done.")
        }
    }

    @Test
    fun aPatternsGroupsComeFromTheText() {
        val rule =
            ruleFile(
                "{type: sms, from: Bank, matches: '(?<code>[0-9]{6})'}",
                "{tool: notify, args: {text: 'Code {trigger.code}'}}",
            )
        assertContains(rehearse(rule, "text=It is 111222.").out, "text=\"Code 111222\"")
        assertContains(rehearse(rule).complaint(2), "--data text=")
        assertContains(rehearse(rule, "code=1").complaint(2), "The pattern takes code from the text")
        assertEquals("false", rules("rehearse", rule, "--data", "text=No", "--json").json.textAt("fires"))
    }

    @Test
    fun oneOfSeveralTriggersIsChosen() {
        val rule = ruleFile("[{type: daily, time: '7:00'}, {type: daily, time: '9:00'}, {type: wifi}]")
        fun chosen(vararg options: String) = rules("rehearse", rule, "--json", *options).json.textAt("run", "trigger")
        assertEquals(
            listOf("1", "0", "2", "2"),
            listOf(chosen(), chosen("--trigger", "1"), chosen("--trigger", "wifi"), chosen("--data", "name=X")),
        )
        assertContains(rules("rehearse", rule, "--trigger", "daily").complaint(2), "1 (daily), 2 (daily), 3 (wifi)")
    }

    @Test
    fun timePassesThroughWaits() {
        val said = rehearse(
            ruleFile("{type: boot}", "$light, {wait: 2d}, {if: {days: [wed]}, then: [{undo: true}]}"),
        ).out
        assertContains(
            said,
            Regex(
                "Wait until Wed 2027-01-13 08:00\nAt 2027-01-13 08:00:\n✓ If .*: then\n  ✓ Condition: .*\n✓ Put back",
            ),
        )
        assertContains(said, "It would do: flashlight.set on=false\nDone.")
    }

    @Test
    fun withNoModelTheRunEndsWhereItNeedsOne() {
        val agent = file("a.yaml", "{name: A, trigger: {type: boot}, action: {agent: Go}}")
        for (rule in listOf(agent, ruleFile("{type: boot}", "{ask: Hi, as: a}, $light"))) {
            val said = rehearse(rule)
            assertEquals(1, said.status)
            assertContains(said.out, "Failed. No model is set up")
            assertContains(said.err, "--base-url")
            assertFalse("flashlight" in said.out)
        }
    }

    @Test
    fun aForecastFoldsANightOfSkipsAndSaysWhatRunsDid() {
        val more = "name: A, conditions: {from: '9:00', to: '9:30'}"
        val rule =
            ruleFile(
                "{type: interval, everyMinutes: 60}",
                "{tool: volume_set, args: {stream: ring, percent: 0}}, {wait: 23h30m}",
                more,
            )
        val lines = rules("forecast", rule, "--days", "2").out.lines().takeWhile { it.isNotEmpty() }
        assertEquals(4, lines.size, "$lines")
        assertContains(lines[0], "Set the ring volume to 0%; Wait until Tue 2027-01-12 08:30.")
        assertContains(lines[1], "23 times, until 2027-01-12 08:00.")
        val total = rules("forecast", rule, "--days", "2", "--json").json.listAt("rules").single()
        assertEquals("1" to "1", total.textAt("done") to total.textAt("waiting"))
    }

    @Test
    fun theCardInTheTerminalIsRehearsedForThePersonAlone() {
        val rule = """{"name":"A","trigger":{"type":"daily","time":"7:00"},"action":{"steps":[{"tool":"sms_read"}]}}"""
        val model = model(ModelReply.CallTool("rule_create", rule))
        val said = model.run("--answer", "allow", "--session", "s")
        assertContains(said.err, Regex("Tried on a copy of this phone:\n.*\n +✓ .*\n +It read: .*Lunch at 12:30"))
        assertContains(said.err, "It runs 7 times.")
        val stored = home.walk().filter { it.isFile && it.name != "phone.json" && "/phones/" !in it.path }
        val elsewhere = model.requests.map { "${it.body}" } + said.out + stored.map { it.readText(Charsets.ISO_8859_1) }
        assertFalse(elsewhere.any { "It read" in it || "Lunch at 12:30" in it })
    }
}
