package dev.handset.desktop

import dev.handset.desktop.host.Home
import dev.handset.desktop.scripted.ModelReply
import dev.handset.desktop.scripted.ScriptedModel
import dev.handset.engine.ToolCategory
import dev.handset.policy.Preset
import dev.handset.schema.listAt
import dev.handset.schema.parseJson
import dev.handset.schema.textAt
import okio.Path.Companion.toOkioPath
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertTrue

/** Apps that are off limits, tools that are switched off and the default permission, through the commands. */
class RestrictionsTest : ProductTest() {
    private val openShop = ModelReply.CallTool("app_launch", """{"app": "Shop"}""")

    private fun shell(command: String) =
        ModelReply.CallTool("bash", """{"command": "$command", "description": "Run"}""")

    private fun offLimits(vararg more: String) =
        handset("off-limits", "--json", *more).json.listAt().map { it.textAt("package") }

    @Test
    fun appsAreListedByNameOrPackage() {
        assertEquals(listOf("com.example.bank", "com.example.shop"), offLimits("add", "shop", "com.example.bank"))
        assertContains(handset("off-limits", "add", "Shpo").complaint(2), "Did you mean \"Shop\"?")
        assertContains(handset("off-limits", "add", "Handset").complaint(2), "always hidden")
        assertContains(handset("off-limits", "remove", "Notes").complaint(2), "is not off limits")
        assertContains(handset("tool", openShop.tool, openShop.arguments).out, "has put Shop off limits")
        assertEquals(listOf("com.example.bank"), offLimits("remove", "Shop"))
    }

    @Test
    fun whatAnotherProcessSetsHoldsInMidTask() {
        val calls = listOf(openShop, ModelReply.CallTool("screen_read", "{}"), shell("ls /sdcard"))
        val model = model { request ->
            Home(home.toOkioPath()).updateSettings {
                when (request.results.size) {
                    1 -> it.copy(offLimits = setOf("com.example.shop"))
                    2 -> it.withTools(ToolCategory.Shell, isOn = false)
                    else -> it
                }
            }
            calls.getOrNull(request.results.size) ?: ModelReply.Say("Done.")
        }
        model.run("--permission", "full", "--answer", "allow")
        val results = model.requests.last().results
        assertContains(results[0], "Kettle")
        assertEquals(listOf(true, false), listOf("off limits" in results[1], "Kettle" in results[1]))
        assertContains(results[2], "switched off")
    }

    @Test
    fun aRehearsalKeepsToTheList() {
        val rule = "name: Read\ntrigger: {type: notification, app: Shop}\naction: {steps: [{tool: device_status}]}"
        val arguments = arrayOf("rules", "rehearse", file("rule.yaml", rule), "--json")
        assertEquals("done", handset(*arguments).json.textAt("run", "outcome"))
        offLimits("add", "Shop")
        assertContains(handset(*arguments).out, "has put Shop off limits")
    }

    @Test
    fun whatIsSwitchedOffIsNeitherOfferedNorRun() {
        val fetch = ModelReply.CallTool("web_fetch", """{"url": "http://127.0.0.1:9/"}""")
        fun namesOffered(model: ScriptedModel) =
            listOf("bash", "web_fetch", "browser_open").filter { it in "${model.requests.first().body}" }
        assertEquals(3, namesOffered(model().apply { run() }).size)

        val set = handset("settings", "--shell", "off", "--web", "off", "--notification-history", "on", "--json")
        val expected = """{"permission": "ask", "shell": false, "web": false, "notificationHistory": true}"""
        assertEquals(parseJson(expected), set.json)
        val model = model(shell("echo hi"), fetch).apply { run("--permission", "full") }
        assertEquals(emptyList(), namesOffered(model))
        assertEquals(listOf(true, true), model.requests.last().results.map { "switched off" in it })

        handset("settings", "--shell", "on")
        assertEquals(listOf("bash"), namesOffered(model().apply { run() }))
    }

    @Test
    fun newConversationsTakeTheDefaultPermission() {
        fun permissionOf(id: String, vararg more: String): String? {
            model().run("--session", id, *more)
            return handset("sessions", "show", id, "--json").json.textAt("session", "permission")
        }
        handset("settings", "--permission", "read-only")
        assertEquals("read-only", permissionOf("a"))
        assertEquals("read-only", permissionOf("b", "--mode", "phone"))
        assertEquals("ask", permissionOf("c", "--permission", "ask"))
        handset("settings", "--permission", "full")
        assertEquals("full", permissionOf("d"))
        assertEquals("read-only", permissionOf("a"))
        assertEquals(Preset.Ask, Home(home.toOkioPath()).loadSettings().presetForOthers)
    }

    @Test
    fun aRestoreLiftsNoRestriction() {
        offLimits("add", "Shop")
        handset("settings", "--permission", "full", "--web", "off")
        handset("backup", "first.backup")
        val other = arrayOf("--home", "other")
        offLimits("add", "Notes", *other)
        handset("settings", "--shell", "off", *other)
        assertEquals(0, handset("restore", "first.backup", *other).status)
        assertEquals(listOf("com.example.notes", "com.example.shop"), offLimits(*other))
        assertEquals(
            parseJson("""{"permission": "ask", "shell": false, "web": false, "notificationHistory": false}"""),
            handset("settings", "--json", *other).json,
        )
    }

    @Test
    fun deletingAConversationTakesItsNotes() {
        fun note(text: String) = ModelReply.CallTool("app_note", """{"app": "Shop", "text": "$text"}""")
        val file = home.resolve("engine/app-notes.json")
        model(note("Door word: tulip")).run("--session", "a")
        model(note("Orders are at the top")).run("--session", "b")
        assertTrue("tulip" in file.readText())
        handset("sessions", "delete", "a")
        assertFalse("tulip" in file.readText())
        assertContains(handset("notes").out, "Orders are at the top")

        file.writeText("{")
        val deleted = handset("sessions", "delete", "b")
        assertEquals(0, deleted.status)
        assertContains(deleted.err, "app-notes.json is damaged")
    }
}
