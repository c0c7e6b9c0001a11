package dev.handset.desktop.scenario

import dev.handset.desktop.ProductTest
import dev.handset.schema.listAt
import dev.handset.schema.parseJson
import dev.handset.schema.textAt
import kotlinx.serialization.json.jsonPrimitive
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNotNull

/** What the author of a rule or a scenario is given to start with, and is told when it goes wrong. */
class AuthoringTest : ProductTest() {
    @Test
    fun theCommandsThatInitPrintsWorkOnWhatItWrote() {
        val init = handset("init", "mine", "--json")
        val commands = init.json.listAt("commands").map { it.jsonPrimitive.content }
        val (test, rehearsal, forecast) = commands.map { command ->
            handset(*command.split(' ').drop(1).toTypedArray()).also { assertEquals(0, it.status, it.out + it.err) }
        }
        assertContains(test.out, "1 passed.")
        assertContains(rehearsal.out, "volume.set")
        assertContains(forecast.out, Regex("Ring at home +4 +0 +0 +1 condition"))

        val yamlFiles = folder.resolve("mine").walk().filter { it.extension == "yaml" }.toList()
        assertEquals(4, yamlFiles.size)
        for (file in yamlFiles) {
            val schema = file.resolveSibling(file.readLines().first().substringAfter("schema="))
            assertNotNull(parseJson(schema.readText()).textAt("\$schema"), file.name)
        }
        val again = handset("init", "mine").out
        assertFalse("Wrote" in again)
        commands.forEach { assertContains(again, it) }
    }

    @Test
    fun initWritesNothingWhereAFileIsInTheWay() {
        file("rules", "Mine")
        assertEquals("rules is a file, not a folder.", handset("init").complaint(2))
        assertFalse(folder.resolve("scenarios").exists())
    }

    @Test
    fun aFailureNamesTheSkipBehindItAndAWrongEffectOnce() {
        val scenario = """
            rules:
              - name: Forward
                trigger: {type: notification, keyword: code}
                conditions: {charging: false}
                action: {steps: [{tool: sms_send, args: {to: "+15550100", text: "{trigger.text}"}}]}
              - name: At night
                trigger: {type: daily, time: "08:30"}
                conditions: {batteryMax: 1}
                action: {steps: [{tool: flashlight, args: {on: true}}]}
            events:
              - {change: {charging: true}, sms: {from: Bank, text: Your code is 333444}}
              - {wait: 1h, change: {charging: false}, sms: {from: "+15550199", text: Dress code}}
            expect:
              effects: [{kind: sms.sent, text: {contains: "333444"}}]
        """.trimIndent()
        val out = handset("test", file("s.yaml", scenario)).out
        assertContains(
            out,
            "s.yaml:14: The effect sms.sent differs. The rule \"Forward\" was skipped at 2027-01-11 08:00.",
        )
        assertContains(out, Regex("left undone:\\s+The rule \"At night\" was skipped at 2027-01-11 08:30"))
        assertEquals(1, out.lines().count { "\"Forward\" was skipped" in it }, out)
        assertFalse("was not expected" in out, out)
    }

    @Test
    fun aMisspeltScenarioIsAnErrorAndTheFilesBesideItAreNot() {
        file("phone.yaml", "{locked: true, contcts: [], pages: {}}")
        file("life.yaml", "events: [{at: '8:00', wifi: Home}]")
        file("rule.yaml", "{name: A, trigger: {type: boot}, action: {agent: Hi}}")
        file("app.yaml", "{package: com.example.a, label: A, pages: {}}")
        file("mode.yaml", "{id: own, name: Own, promt: Be brief.}")
        file("package.json", """{"name": "mine", "scripts": {}}""")
        file("pipeline.yml", "{image: node, stages: [test], scripts: [make]}")
        file("a.yaml", "promt: Hi\nexpects: {}")
        file("b.yaml", "name: B\nevents: [{prompt: Hi}]\nexpectations: {}")
        file("c.yaml", "Prompt: Hi")
        val run = handset("test", ".")
        assertEquals(2, run.status)
        assertEquals(listOf("a.yaml", "b.yaml", "c.yaml"), run.err.trim().lines().map { it.substringBefore(':') })
        assertContains(run.err, "There is no key \"promt\". Did you mean \"prompt\"?")
    }
}
