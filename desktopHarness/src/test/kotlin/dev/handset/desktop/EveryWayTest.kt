package dev.handset.desktop

import dev.handset.desktop.host.Home
import dev.handset.desktop.scripted.ModelReply
import dev.handset.projection.Row
import dev.handset.schema.at
import dev.handset.schema.flagAt
import dev.handset.schema.listAt
import dev.handset.schema.parseJson
import dev.handset.schema.textAt
import dev.handset.session.transcriptOf
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.jsonArray
import kotlinx.serialization.json.jsonObject
import okio.Path.Companion.toOkioPath
import kotlin.test.BeforeTest
import kotlin.test.Test
import kotlin.test.assertEquals

/** A tool gives the same result in a conversation, a scenario, a rule's step and `handset tool`. */
class EveryWayTest : ProductTest() {
    private class ToolCall(val tool: String, val args: JsonElement)

    /** Each succeeds on a new phone, and fits into one rule. */
    private val errands = parseJson(resource("calls.json")).jsonObject.values.map { calls ->
        calls.jsonArray.map { ToolCall(checkNotNull(it.textAt("tool")), it.at("args") ?: parseJson("{}")) }
    }

    /** No rule may use the rules' own tools or write the memory, and none has a user to hand the phone to. */
    private val ToolCall.isForRules get() = !tool.startsWith("rule_") &&
        tool !in setOf("hand_to_user", "memory_save", "memory_forget")

    private fun resource(name: String) = checkNotNull(javaClass.getResource("/every-tool/$name")).readText()

    @BeforeTest
    fun addThePhone() {
        WorkingFolder.empty()
        file("phone.yaml", resource("phone.yaml"))
    }

    @Test
    fun noToolIsLeftOut() {
        val all = handset("tools", "--json").json.jsonArray.map { it.textAt("name") }
        // What these give depends on whose receipts they are. ActivityCommandTest calls them.
        assertEquals(all.toSet() - setOf("undo", "activity_list"), errands.flatten().map { it.tool }.toSet())
    }

    @Test
    fun aConversationAScenarioAndARuleAgree() = errands.forEach { calls ->
        val ofScenario = inAScenario(calls)
        assertEquals(ofScenario, inAConversation(calls))
        val steps = inARule(calls.filter { it.isForRules })
        assertEquals(calls.count { it.isForRules }, steps.size, steps.last())
        steps.forEachIndexed { index, result ->
            // A rule's record keeps only the start of a result.
            assertEquals(ofScenario[index].take(result.length), result, calls[index].tool)
        }
    }

    /** `handset tool` has a new phone for each call, on which some fail. They must fail alike. */
    @Test
    fun aSingleCallAgreesWithARuleOfOneStep() {
        // It reads the screen before a call with an id, which a rule does not.
        val calls = errands.flatten().filter {
            it.isForRules && !(it.tool.startsWith("screen_") && "id" in "${it.args}")
        }
        for (call in calls) {
            val alone = handset("tool", call.tool, "${call.args}", "--phone", "phone.yaml").json
            val text = alone.listAt("content").firstNotNullOf { it.textAt("text") }
            val step = inARule(listOf(call)).single()
            assertEquals(timeless(text).take(step.length), step, call.tool)
        }
    }

    private fun inAScenario(calls: List<ToolCall>): List<String> {
        val script = calls.joinToString { """{"call": "${it.tool}", "args": ${it.args}}""" }
        file(
            "s.json",
            """{"phoneFile": "phone.yaml", "prompt": "Go", "script": [$script], "person": {"helps": true}}""",
        )
        val run = handset("test", "s.json", "--json").json.listAt("results").single().at("run")
        val steps = run.listAt("steps").filter { it.textAt("tool") != null }
        assertEquals(emptyList(), steps.filterNot { it.flagAt("ok") })
        return steps.filter { it.textAt("tool") != "hand_to_user" }.map { timeless(it.textAt("result")) }
    }

    /** Nobody is at this terminal to take the phone over. */
    private fun inAConversation(calls: List<ToolCall>): List<String> {
        val replies = calls.filter { it.tool != "hand_to_user" }.map { ModelReply.CallTool(it.tool, "${it.args}") }
        val id = "${calls.size}"
        model(*replies.toTypedArray()).run("--phone", "phone.yaml", "--answer", "allow", "--session", id)
        val rows = Home(home.toOkioPath()).withSessions { it.transcriptOf(id).rows }
        return rows.filterIsInstance<Row.Step>().map { timeless(it.result?.text) }
    }

    private fun inARule(calls: List<ToolCall>): List<String> {
        val steps = calls.joinToString { """{"tool": "${it.tool}", "args": ${it.args}}""" }
        file("rule.json", """{"name": "All", "trigger": {"type": "boot"}, "action": {"steps": [$steps]}}""")
        val rehearsal = handset("rules", "rehearse", "rule.json", "--phone", "phone.yaml", "--json").json
        return rehearsal.listAt("run", "steps").map { timeless(it.textAt("result")) }
    }

    /** A conversation runs in real time, and the trash names what it holds after the clock. */
    private fun timeless(result: String?) = checkNotNull(result).replace(Regex("""08:0\d"""), "08:00")
        .replace(Regex("""\bs-[0-9a-z]{8}\b"""), "s-00000000")
}
