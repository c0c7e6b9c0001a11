package dev.handset.desktop

import dev.handset.capability.EVERYDAY_TOOLS
import dev.handset.capability.SHELVES
import dev.handset.desktop.scripted.ModelReply
import dev.handset.desktop.scripted.ModelRequest
import dev.handset.schema.listAt
import dev.handset.schema.textAt
import kotlinx.serialization.json.jsonArray
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertTrue

class DeclaredToolsTest : ProductTest() {
    private val ModelRequest.declared get() = body.listAt("tools").mapNotNull { it.textAt("function", "name") }

    @Test
    fun eachToolIsOnOneShelfAndEachNameExists() {
        val tools = handset("tools", "--json").json.jsonArray.mapNotNull { it.textAt("name") }
        assertEquals(tools.sorted(), SHELVES.values.flatten().sorted())
        assertEquals(emptySet(), EVERYDAY_TOOLS.keys - tools.toSet())
        assertEquals(emptyList(), EVERYDAY_TOOLS.values.flatten() - SHELVES.keys)
    }

    @Test
    fun hiHasTheEverydayToolsWithin12000Bytes() {
        val model = model()
        model.run(prompt = "hi")
        val request = model.requests.single()
        assertEquals(
            EVERYDAY_TOOLS.keys + setOf("ask_user_question", "load_tools", "todo_write"),
            request.declared.toSet(),
        )
        val bytes = "${request.body}".toByteArray().size
        assertTrue(bytes <= 12_000, "It has $bytes bytes.")
    }

    @Test
    fun aLookupAndAScreenBringTheToolsThatComeNext() {
        val model = model(
            ModelReply.CallTool("contacts_search", """{"query":"Sam"}"""),
            ModelReply.CallTool("app_open_link", """{"url":"sms:+15550100"}"""),
        )
        model.run("--permission", "full", "--answer", "allow")
        val declared = model.requests.take(3).map { it.declared }
        assertEquals(listOf(false, true, true), declared.map { "sms_send" in it })
        assertEquals(listOf(false, false, true), declared.map { "screen_tap" in it })
    }

    @Test
    fun aRulesRunDeclaresWhatItIsGranted() {
        val rule = "name: Briefing\ntrigger: {type: daily, time: '07:00'}\naction: {agent: Brief me}\n" +
            "allowedTools: [calendar_read, device_status]"
        val model = model(ModelReply.CallTool("calendar_read", "{}"))
        handset("rules", "rehearse", file("rule.yaml", rule), "--base-url", model.baseUrl, "--model", "m")
        val granted = listOf("load_tools", "calendar_read", "device_status")
        assertEquals(listOf(granted, granted), model.requests.map { it.declared })
    }
}
