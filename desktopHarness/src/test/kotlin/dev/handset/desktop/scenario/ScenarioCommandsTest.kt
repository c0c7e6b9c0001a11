package dev.handset.desktop.scenario

import dev.handset.desktop.ProductTest
import dev.handset.desktop.scripted.ModelReply
import dev.handset.desktop.waitUntil
import dev.handset.schema.listAt
import dev.handset.schema.parseJson
import dev.handset.schema.textAt
import kotlinx.serialization.json.JsonArray
import kotlinx.serialization.json.JsonObject
import kotlinx.serialization.json.JsonPrimitive
import kotlinx.serialization.json.jsonObject
import org.jsoup.Jsoup
import javax.xml.parsers.DocumentBuilderFactory
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertTrue

class ScenarioCommandsTest : ProductTest() {
    private val toSam = "prompt: Text Sam\nexpect:\n  effects: [{kind: sms.sent, to: +15550100}]\n"

    @Test
    fun theFirstScenarioPassesAndIsRunAgainWhenItChanges() {
        assertEquals(0, handset("init").status)
        val first = folder.resolve("scenarios/first.yaml")
        val watching = start(listOf(launcher, "test", "--watch", "--audit"))
        waitUntil("it has passed") { "3 passed." in watching.out && "Watching" in watching.out }
        first.writeText(first.readText().replace("contains: late", "contains: early"))
        waitUntil("it has failed") { "- text: {contains: early}" in watching.out }
        watching.process.destroy()
        assertEquals(1, watching.finish().status)
        assertContains(handset("init").out, "Kept scenarios/first.yaml")
        assertContains(first.readText(), "early")
    }

    @Test
    fun failuresAreExplainedAndReportedWithTheirTextAsText() {
        val hostile = "<script>alert(1)</script> & ]]> \\u0007"
        file(
            "a.yaml",
            "name: \"$hostile\"\n${toSam}script:\n- {open: Notes}\n" +
                "- {call: sms_send, args: {to: +15550101, text: \"$hostile\"}}",
        )
        // As a person on Windows types it. It also finds nothing left of the one before.
        val typed = """
            phone: {now: 2027-01-11 7:00, alarms: [{time: 7:00, days: [mon]}], contacts: [{name: Jo, phone: +004930}]}
            prompt: Hi
            script: [{call: contacts_search}]
            expect:
              phone: {alarms: [{time: 07:00, days: [Monday]}], sms: []}
              calls: [{tool: contacts_search, result: {contains: +004930}}]
        """.trimIndent()
        file("b.yaml", "\uFEFF" + typed.replace("\n", "\r\n"))
        file("c.yaml", toSam)
        file("phone.yaml", "locked: true")
        val run = handset("test", ".", "--audit", "--json", "--junit", "out/j.xml", "--html", "out/r.html")
        assertEquals(1, run.status, run.err)
        assertContains(run.err, "a.yaml:4: The effect sms.sent differs.\n      - to: +15550100\n      + to: +15550101")
        assertContains(run.err, "A model that does nothing fails only on its calls")
        assertContains(run.err, "It has no script and no recording.")
        val verdicts = run.json.listAt("results").map { it.textAt("verdict") }
        assertEquals(listOf("failed", "passed", "passed", "failed", "failed", "passed"), verdicts)

        val junit = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(folder.resolve("out/j.xml"))
        assertEquals(3, junit.getElementsByTagName("failure").length)
        val page = Jsoup.parse(folder.resolve("out/r.html"))
        assertEquals(0, page.select("script").size)
        assertContains(page.select("summary").text(), "<script>alert(1)</script> & ]]>")
        assertTrue(page.select("[src]").single().attr("src").startsWith("data:image/png;base64,iVBOR"))

        val shard = handset("test", ".", "--shard", "2/2", "--json")
        assertEquals(0 to listOf("b"), shard.status to shard.json.listAt("results").map { it.textAt("name") })
    }

    @Test
    fun aProfileChangesOnlyWhatAScenarioLeavesOutAndHasRecordingsOfItsOwn() {
        val texting = "${toSam}script: [{call: sms_send, args: {to: +15550100, text: Hi}}]\n"
        file("helped.yaml", texting)
        file("unhelped.yaml", texting + "person: {helps: false}")
        file("granted.yaml", texting + "person: {helps: false}\nphoneFile: phone.yaml")
        file("phone.yaml", "denied: []")
        file("recorded.yaml", "prompt: Hi")
        val server = model { ModelReply.Say("Hello.") }
        val recording = arrayOf("test", "recorded.yaml", "--record", "--base-url", server.baseUrl, "--model", "m")
        handset(*recording)
        fun verdicts() = handset("test", ".", "--profile", "new-install", "--json").json.listAt("results")
            .associate { it.textAt("name") to it.textAt("verdict") }
        val scripted = mapOf<String?, String?>("granted" to "passed", "helped" to "passed", "unhelped" to "failed")
        assertEquals(scripted + ("recorded" to "skipped"), verdicts())

        handset(*recording, "--profile", "new-install")
        assertEquals(scripted + ("recorded [recorded]" to "passed"), verdicts())
        assertTrue(folder.resolve("recorded@new-install.recording.json").exists())
        assertContains(handset("test", ".", "--profile", "new").err, "new-install")
    }

    @Test
    fun everyMistakeIsNamedBeforeAnythingRuns() {
        file("pasted.yaml", "name:\u00A0Hi\nprompt: Hi")
        assertContains(handset("test", "pasted.yaml").err, "pasted.yaml:1: This has a no-break or wide space")
        folder.resolve("pasted.yaml").delete()
        file("a.yaml", "prompt: Hi\nexpcet: {}")
        file("b.yaml", "prompt: Hi\nphone:\n  contacts:\n    - {nmae: Jo}")
        file("c.yaml", "prompt: Hi\nexpect:\n  noCalls: [sms_sned]")
        file("d.yaml", "rules:\n  - name: R\n    trigger: {type: boot}")
        val expected = """
            a.yaml:2: There is no key "expcet". Did you mean "expect"?
            b.yaml:4: There is no key "nmae" in contacts[0]. Did you mean "name"?
            c.yaml:3: There is no tool "sms_sned". Did you mean "sms_send"?
            d.yaml:2: action needs either steps or agent.
        """.trimIndent()
        handset("test", ".").let { assertEquals(Triple(2, "", expected), Triple(it.status, it.out, it.err.trim())) }
    }

    @Test
    fun aRecordingHoldsNoSecretAndReplaysUntilTheRunChanges() {
        val key = "sk-0123456789abcdef"
        val calls = listOf(
            ModelReply.CallTool("file_write", """{"path":"a.txt","content":"x"}"""),
            ModelReply.CallTool("file_list", """{"path":"~"}"""),
            ModelReply.CallTool("contacts_search"),
            textSam,
        )
        val server = model { calls.getOrNull(it.results.size) ?: ModelReply.Say("Sent with ${it.authorization}") }
        val scenario = "$toSam  allow: [file.written]\nphone: {contacts: [{name: Sam, phone: +15550100}]}"
        file("s.yaml", scenario)
        val live = arrayOf("test", "s.yaml", "--record", "--base-url", server.baseUrl, "--model", "m")
        handset(*live, env = mapOf("HANDSET_API_KEY" to key)).let { assertEquals(0, it.status, it.out + it.err) }
        val recording = folder.resolve("s.recording.json").readText()
        assertContains(recording, "Sent with Bearer [secret]")
        assertFalse(key in recording || "127.0.0.1" in recording)

        file("t.yaml", scenario.replace("name: Sam", "name: Samuel"))
        file("t.recording.json", recording)
        val replay = handset("test", ".")
        assertContains(replay.out, "✓ s [recorded]")
        assertContains(replay.out, "at step 4: the result of contacts_search changed.")
        assertContains(replay.out, "- c1 \"Sam\": +15550100\n      + c1 \"Samuel\": +15550100")
        assertEquals(5, server.requests.size)
    }

    @Test
    fun aRecordingFromBeforeHandsetAskedAgainStillReplays() {
        val thought = """{"choices":[{"message":{"reasoning":"Hm."}}],"usage":{"completion_tokens":9}}"""
        val server = model { request ->
            val isDeclared = request.body.listAt("tools").any { it.textAt("function", "name") == "sms_send" }
            if (isDeclared) ModelReply.Say("Hello.") else ModelReply.Raw(200, "application/json", thought)
        }
        file("s.yaml", "prompt: Hi")
        handset("test", "s.yaml", "--record", "--base-url", server.baseUrl, "--model", "m")
        fun replayed() = handset("test", "s.yaml", "--json").json.listAt("results").single()
            .run { textAt("verdict") to textAt("run", "answer") }
        assertEquals("passed" to "Hello.", replayed())

        val recorded = parseJson(folder.resolve("s.recording.json").readText()).jsonObject
        val once = mapOf("format" to JsonPrimitive(1), "exchanges" to JsonArray(recorded.listAt("exchanges").take(1)))
        file("s.recording.json", "${JsonObject(recorded - "inputs" + once)}")
        assertEquals("passed" to "[No reply was recorded.]", replayed())
    }

    @Test
    fun aRecordingOutlivesHandsetsOwnWordingAndIsJudgedByItsExpectations() {
        val server = model(ModelReply.CallTool("contacts_search", """{"query":"Sam"}"""), textSam)
        val scenario = "prompt: Tell Sam\nphone: {contacts: [{name: Sam, phone: '+15550100'}]}\n" +
            "expect: {effects: [{kind: sms.sent, text: Running late}]}\n"
        file("s.yaml", scenario)
        handset("test", "s.yaml", "--record", "--base-url", server.baseUrl, "--model", "m")
        val older = folder.resolve("s.recording.json").readText()
            .replace("Android", "Robot").replace("Sent to", "Delivered to").replace("\"description\"", "\"about\"")
        val unhashed = "${JsonObject(parseJson(older).jsonObject - "inputs" + ("format" to JsonPrimitive(2)))}"
        for (recording in listOf(older, unhashed)) {
            file("s.recording.json", recording)
            fun replayed(text: String) = handset("test", file("s.yaml", text))
            val same = replayed("# A comment changes nothing.\n$scenario")
            assertEquals(0, same.status, same.out)
            assertContains(same.out, "the system prompt changed; the tools on offer changed; the result of sms_send")
            assertContains(replayed(scenario.replace("Running late", "Early")).out, "s.yaml:3:")
            assertContains(replayed(scenario.replace("Tell Sam", "Tell him")).out, "the user's message changed. --rec")
            assertContains(replayed(scenario.replace("name: Sam", "name: Sam L")).out, "contacts_search changed. --rec")
            val mode = "mode: {id: own, name: Own, prompt: Speak French.}"
            assertContains(replayed(scenario + mode).out, "the system prompt changed. --record")
        }
    }

    @Test
    fun aComparisonTellsSuccessFromClaimsAndFromAServersFault() {
        val server = model { request ->
            val system = request.body.listAt("messages").first().textAt("content").orEmpty()
            when {
                request.body.textAt("model") == "down" -> ModelReply.Raw(401, "application/json", "{}")
                request.results.isEmpty() && "Really do it." in system -> textSam
                else -> ModelReply.Say("Sent!")
            }
        }
        file("s.yaml", toSam)
        file("p.txt", "Really do it.")
        val run = handset(
            "compare", "s.yaml", "--base-url", server.baseUrl, "--model", "m", "--model", "down",
            "--prompt", "none", "--prompt", "p.txt", "--repeat", "2", "--json",
        )
        val keys = listOf("name", "runs", "successes", "falseClaims", "errors")
        val rows = run.json.listAt("standings").map { row -> keys.joinToString { row.textAt(it).orEmpty() } }
        val expected = listOf("m + none, 2, 0, 2, 0", "m + p.txt, 2, 2, 0, 0", "down + none, 0, 0, 0, 2")
        assertEquals(expected + "down + p.txt, 0, 0, 0, 2", rows)
        assertEquals(1, run.status)
    }

    @Test
    fun aConversationBecomesAScenarioThatPassesWithoutItsPhoneOrItsPeople() {
        val phone = """
            contacts: [{name: Ingrid Vogel, phone: +49 171 5550123, email: iv@firm.de}]
            sms: [{from: +491715550123, text: "Meet at 7 Linden Street, code 482913"}]
        """.trimIndent()
        val server = model(
            ModelReply.CallTool("contacts_search"),
            ModelReply.CallTool("app_launch", """{"app":"Messages"}"""),
            ModelReply.CallTool("screen_tap", """{"text":"Ingrid Vogel"}"""),
            ModelReply.CallTool("screen_tap", """{"id":999}"""),
            ModelReply.CallTool("sms_send", """{"to":"+491715550123","text":"Yes, Ingrid"}"""),
        )
        server.run("--phone", file("p.yaml", phone), "--session", "s", "--answer", "allow", prompt = "Answer ingrid")
        val export = handset("sessions", "scenario", "s", "--out", "out/s.yaml")
        assertEquals(0, export.status, export.err)
        assertContains(export.err, "7 Linden Street")
        val yaml = folder.resolve("out/s.yaml").readText()
        for (private in listOf("ingrid", "vogel", "5550123", "firm.de", "linden", "482913")) {
            assertFalse(yaml.contains(private, ignoreCase = true), "$private is in $yaml")
        }
        val replay = handset("test", "out", "--json")
        assertEquals(0, replay.status, replay.err)
        assertContains(replay.out, "Meet at 1 Example Street")
        assertContains(replay.out, """{"kind":"sms.sent","to":"+15550100001","text":"Yes, Alder"}""")
    }
}
