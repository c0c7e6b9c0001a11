package dev.handset.sim

import dev.handset.capability.Content
import dev.handset.capability.Tool
import dev.handset.capability.ToolIndex
import dev.handset.log.ResultDetails
import dev.handset.memory.NoteBook
import dev.handset.memory.noteTools
import dev.handset.projection.Ending
import dev.handset.projection.Row
import dev.handset.projection.Transcript
import dev.handset.rules.authoring.repeated
import dev.handset.rules.calls
import dev.handset.scenario.ScenarioExport
import dev.handset.schema.BadInput
import dev.handset.schema.at
import dev.handset.sim.screen.ScreenTest
import dev.handset.tools.deviceTools
import dev.handset.tools.offlimits.OffLimits
import kotlinx.collections.immutable.toPersistentList
import kotlinx.datetime.TimeZone
import kotlinx.serialization.json.jsonObject
import okio.FileSystem
import okio.Path.Companion.toOkioPath
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertFalse

/** What is made of a conversation rests on what its tools declare, and not on how they word their results. */
class ToolFactsTest : ScreenTest() {
    override fun toolsOf(phone: SimPhone): List<Tool> {
        val notes = NoteBook(FileSystem.SYSTEM, folder.toOkioPath() / "notes", clock)
        return deviceTools(phone, scope) + noteTools(notes, phone.apps, OffLimits(phone) { emptySet() })
    }

    private val tools get() = ToolIndex(toolsOf(phone))

    private fun step(tool: String, args: String = "{}"): Row.Step {
        val result = call(tool, args)
        val text = result.content.filterIsInstance<Content.Text>().joinToString("\n") { it.text }
        return Row.Step(tool, args, Row.Step.Result(result.ok, text), details = result.details)
    }

    private fun engineStep(tool: String) = Row.Step(tool, "{}", Row.Step.Result(ok = true, "Done."))

    private fun Row.Step.reworded() = copy(result = Row.Step.Result(ok = true, "${details?.people}, in other words"))

    private fun Row.Step.asStoredWithoutDetails() = copy(details = null)

    private fun rowsOf(vararg steps: Row.Step) = listOf(Row.Prompt("Go")) + steps + Row.TurnEnd(Ending.Done)

    private fun fixed(vararg steps: Row.Step) = with(Transcript(rows = rowsOf(*steps).toPersistentList())) {
        repeated(rows.indices, tools, phone.apps).rule.calls.map { "${it.tool} ${it.args}" }
    }

    private fun exported(vararg steps: Row.Step) =
        ScenarioExport(rowsOf(*steps), "default", phone.clock.now(), TimeZone.UTC, tools).export().yaml

    @Test
    fun eachArgumentThatLooksLikeATargetSaysWhatItMeans() {
        given(base)
        val undeclared = toolsOf(phone).flatMap { tool ->
            val names = tool.descriptor.inputSchema.at("properties")?.jsonObject?.keys.orEmpty()
            val targets = names intersect setOf("id", "url", "path", "paths", "files", "screen", "x", "y")
            (targets - tool.facts.arguments.keys).map { "${tool.descriptor.name}.$it" }
        }
        assertEquals(emptyList(), undeclared)
    }

    @Test
    fun whatOnlyLookedOrTookANoteIsNoStepOfARule() {
        given(base)
        val looks = listOf("skill", "read_image", "read", "web_fetch", "todo_write").map(::engineStep)
        val note = step("app_note", """{"app": "Settings", "text": "Bluetooth is under Connected devices"}""")
        assertEquals(true, note.ok)
        val light = step("flashlight", """{"on": true}""")
        assertEquals(listOf("flashlight {on=true}"), fixed(*looks.toTypedArray(), note, light))
        val others = mapOf("bash" to "shell", "edit" to "editor", "subagent" to "subagent", "mcp__a__b" to "extension")
        for ((tool, what) in others) {
            assertContains(assertFailsWith<BadInput> { fixed(engineStep(tool), light) }.message, what)
        }
    }

    @Test
    fun aTapByIdBecomesATapOnItsWholeLabel() {
        val label = "Show the opening hours of each branch that is near to where you are now"
        val tap = step("screen_tap", """{"id": ${show("{button: \"$label\"}").idOf(label)}}""")
        assertEquals("screen_tap {text=\"$label\"}", fixed(tap.reworded()).last())
        val refusal = assertFailsWith<BadInput> { fixed(tap.asStoredWithoutDetails()) }
        assertContains(refusal.message, "no label of its own")
    }

    @Test
    fun aControlWithNoLabelIsFoundAgainByItsResourceId() {
        val button = """<node class="android.widget.ImageButton" resource-id="a:id/more" clickable="true" """ +
            """bounds="[0,200][200,400]"/><node text="Inbox" bounds="[200,200][900,400]"/>"""
        val id = showDump(button).lines().single { "#more" in it }.trim().substringBefore(' ')
        assertEquals("screen_tap {text=\"#more\"}", fixed(step("screen_tap", """{"id": $id}""")).last())
        assertContains(tap("#more"), "at 100,300")
    }

    @Test
    fun anExportHidesThePeopleThatWereShown() {
        val sms = listOf(SimSms(from = "+15550101", text = "Hello"))
        given(base.copy(sms = sms))
        for (shown in listOf(step("contacts_search"), step("sms_read"))) {
            assertContains(shown.details?.people.orEmpty(), "Mia Chen")
            for (stored in listOf(shown.reworded(), shown.asStoredWithoutDetails())) {
                assertFalse("Chen" in exported(stored), exported(stored))
            }
        }
    }

    @Test
    fun anExportHidesAPasswordAndKeepsOtherTypedText() {
        launch("Shop")
        fun typing(field: String, text: String) =
            step("screen_type", """{"id": ${text("screen_read").idOf(field)}, "text": "$text"}""")
        assertContains(exported(typing("Search", "Kett")), "Kett")
        listOf("Kettle", "Continue").forEach(::tap)
        val password = typing("Password", "opensesame")
        val failed = step("screen_type", """{"id": 999, "text": "opensesame"}""")
        val unmasked = password.copy(details = ResultDetails(typedSecret = false))
        for (stored in listOf(password.reworded(), password.asStoredWithoutDetails(), unmasked, failed)) {
            assertFalse("opensesame" in exported(stored), exported(stored))
        }
    }
}
