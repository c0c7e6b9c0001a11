package dev.handset.desktop.window

import dev.handset.desktop.scripted.ModelReply
import dev.handset.device.Stream
import dev.handset.schema.textAt
import dev.handset.session.chats
import dev.handset.ui.state.Destination
import kotlinx.serialization.json.jsonArray
import java.io.File
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals

class RulePagesTest : WindowTest() {
    private fun manual(action: String) =
        listOf(File(file("r.yaml", "{name: Mine, trigger: {type: manual}, action: $action}")))

    @Test
    fun aWaitingRunIsTracedAndTakenBack() =
        window(rules = manual("{steps: [{tool: volume_set, args: {stream: media, percent: 0}}, {wait: 1h}]}")) {
            val audio = simulator.core.device.audio
            val before = audio.level(Stream.Media)
            simulator.app.go(Destination.Rules)
            tap("When you run it")
            tap("Run now")
            tap("Waiting until", inPart = true)
            see("By hand")
            assertEquals(0, audio.level(Stream.Media))
            tap("Undo")
            see("Taken back.")
            assertEquals(before, audio.level(Stream.Media))
        }

    @Test
    fun anAgentsConversationsStayOutOfTheChatsAndWithinReach() {
        connect(model { ModelReply.Say("All is well.") })
        window(rules = manual("{agent: Look around}")) {
            val sessions = simulator.core.sessions
            simulator.app.go(Destination.RuleDetail("r1"))
            for (count in 1..2) {
                tap("Run now")
                await("run $count ends") { simulator.core.rules.runs("r1", 9).count { it.answer != null } == count }
            }
            await("all are stored") { sessions.list().size == 2 }
            assertEquals(emptyList(), sessions.chats())
            assertContains(handset("sessions").out, Regex("RULE +ID.*\nr1 +auto_"))

            tap("All is well.")
            tap("Open the conversation")
            send("And now?")
            await("it is a chat") { sessions.chats().size == 1 }

            simulator.app.rules.delete("r1")
            simulator.app.go(Destination.Rules)
            see("old runs: 1")
            tap("Earlier conversations")
            tap("Delete")
            see("Delete this conversation for good?")
            tap("Delete", index = 1)
            await("it is deleted") { sessions.list().size == 1 }
        }
        val listed = handset("sessions", "--json").json.jsonArray
        assertEquals(listOf("false"), listed.map { it.textAt("unattended") })
    }
}
