package dev.handset.desktop.window

import dev.handset.desktop.scripted.ModelReply
import dev.handset.device.Stream
import dev.handset.rules.Rule
import dev.handset.rules.calls
import dev.handset.ui.state.Destination
import kotlinx.serialization.json.Json
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertNull

class DoAgainTest : WindowTest() {
    @Test
    fun aTaskBecomesARuleThatAsksNoModelAndAStuckRunGoesToTheAgent() {
        val light = ModelReply.CallTool("flashlight", """{"on": true}""")
        val model = model {
            val call = mapOf("Light" to light, "Hush" to mute)[it.prompts.last()]
            if (call != null && it.results.isEmpty()) call else ModelReply.Say("Answer ${it.prompts.size}.")
        }
        connect(model)
        window {
            val core = simulator.core
            for ((index, prompt) in listOf("Light", "Hush").withIndex()) {
                send(prompt)
                tap("Allow in this chat")
                see("Answer ${index + 1}.")
                await("the turn has ended") { shows("Send") && !shows("Stop") }
            }
            // The list is laid out from its end.
            tap("Do this again")
            see("Set the media volume to 0%")
            see("Tried on a copy of this phone")
            assertEquals(emptyList(), core.rules.rules.value)
            tap("Save automation")
            tap("Open the automation")
            assertEquals(listOf("volume_set"), core.rules.find("Hush").rule.calls.map { it.tool })
            val asked = model.requests.size
            core.device.audio.setLevel(Stream.Media, 5)
            tap("Run now")
            await("it has run") { core.device.audio.level(Stream.Media) == 0 }
            assertEquals(asked, model.requests.size)

            val stuck = """{"name": "Pair", "trigger": {"type": "manual"}, "action": {"steps": [
                {"tool": "app_launch", "args": {"app": "Settings"}},
                {"tool": "screen_tap", "args": {"text": "Pair a watch"}, "expect": {"app": "Settings"}}]}}"""
            val id = core.rules.save(Json.decodeFromString<Rule>(stuck)).id
            simulator.app.go(Destination.RuleDetail(id))
            see("Pair a watch")
            tap("Run now")
            tap("Let the agent finish")
            see("Answer 1.")
            val prompt = model.requests.last().body.toString()
            assertContains(
                prompt,
                Regex("Finish what the automation.*Done already.*Settings.*Left to do.*Pair a watch"),
            )
            assertNull(core.handovers.openFor(id))
        }
    }
}
