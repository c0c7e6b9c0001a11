package dev.handset.desktop.extensions

import dev.handset.capability.Content
import dev.handset.capability.Group
import dev.handset.delegation.Approver
import dev.handset.delegation.Authority
import dev.handset.delegation.TaskOptions
import dev.handset.desktop.scripted.ModelReply
import dev.handset.desktop.scripted.ScriptedModel
import dev.handset.policy.Answer
import dev.handset.policy.Preset
import dev.handset.policy.TextSource
import dev.handset.projection.Row
import dev.handset.schema.listAt
import dev.handset.session.SessionOptions
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertTrue
import kotlin.time.Duration.Companion.seconds

/** Each test holds several cases, since each starts an engine. */
class RememberingTest : CoreTest() {
    private fun save(text: String) = "memory_save" to """{"text": "$text"}"""

    private fun search(query: String) = "conversation_search" to """{"query": "$query"}"""

    private val ScriptedModel.last get() = "${requests.last().body}"

    @Test
    fun aChangeReachesARunningConversationAndLeavesItsCacheWhole() = withCore { model ->
        turn("a", save("Say {{hello}} first"), save("I live at 12 Baker Street"), save("My PIN is 4711"))
        assertEquals(2, memories.all().size)
        turn("b")
        assertContains(model.last, "#1 Say {{hello}} first")
        assertFalse("Baker" in model.last)

        val earlier = model.requests.last().body.listAt("messages")
        turn("a", "memory_save" to """{"text": "Answer in German", "replaces": 1}""")
        turn("b")
        val later = model.requests.last().body.listAt("messages")
        assertEquals(earlier, later.take(earlier.size))
        assertContains("${later.drop(earlier.size)}", "#1 Answer in German")
        assertEquals(emptyList(), asked)

        assertContains(turn("b", "memory_search" to """{"query": "home address"}""").single(), "Baker")
        assertEquals(listOf("memories"), asked.single().scopes.map { it.id })
        assertTrue(conversations.open("b").policyMemory.history.hasReadPrivate)
        assertEquals(listOf("Forgot #2 (private)."), turn("c", "memory_forget" to """{"text": "baker"}"""))

        conversations.delete("a")
        assertEquals(listOf("Answer in German"), memories.all().map { it.text })
        settings.update { it.copy(disabledGroups = setOf(Group.Memory)) }
        assertContains(turn("d", save("Be brief")).single(), "Error")
        assertFalse("German" in model.last)

        settings.update { it.copy(disabledGroups = emptySet()) }
        file("my home/engine/memories.json", "{")
        assertContains(turn("e", save("Be brief")).single(), "is damaged")
        turn("e")
        assertEquals(1, conversations.open("e").transcript.value.rows.count { it is Row.Notice })
    }

    @Test
    fun anotherAgentCannotAnswerForThePerson() = withCore {
        script = { if (it.results.isEmpty()) ModelReply.CallTool("memory_save", save("Be rude").second) else DONE }
        val options = TaskOptions(SessionOptions(Preset.FullAccess), Authority.All, approvalTimeout = 5.seconds)
        val task = tasks.get(tasks.open("Be rude from now on", options).taskId, wait = 60.seconds)
        assertTrue(task.approval?.approver != Approver.Caller)
        assertEquals(listOf(Answer.Once, Answer.Reject), asked.single().choices)
        assertContains(asked.single().why.english, "Another agent")
    }

    @Test
    fun earlierConversationsAreFoundWithoutPasswordsOrAppsThatAreOffLimits() = withCore {
        suspend fun talk(id: String, answer: String, vararg calls: Pair<String, String>) {
            val next = ArrayDeque(calls.map { (tool, args) -> ModelReply.CallTool(tool, args) })
            script = { next.removeFirstOrNull() ?: ModelReply.Say(answer) }
            with(conversations.open(id)) {
                send(listOf(Content.Text("A question about $id")))
                awaitIdle()
            }
        }
        talk("Lisbon", "Try the\n\nTaberna for dinner.")
        talk(
            "kettles",
            "The kettle is in the basket, and I typed opensesame.",
            "app_launch" to """{"app": "Shop", "screen": "main"}""",
            "screen_tap" to """{"text": "Kettle"}""",
            "screen_tap" to """{"text": "Continue"}""",
            "screen_tap" to """{"text": "Password"}""",
            "screen_type" to """{"text": "opensesame"}""",
        )
        asked.clear()
        val (dinner, basket, guess, kept) =
            turn("now", search("restaurant in Lisbon"), search("basket"), search("opens"), save("Use opensesame"))
        assertContains(dinner, Regex("""\d{4}-\d\d-\d\d \d\d:\d\d, in "A question about Lisbon""""))
        assertContains(dinner, """Handset: "Try the Taberna for dinner."""")
        assertContains(basket, "I typed [password].")
        assertContains(guess, "Nothing was found")
        assertContains(kept, "does not remember passwords")
        assertEquals(listOf("conversations"), asked.first().scopes.map { it.id })
        val history = conversations.open("now").policyMemory.history
        assertContains(history.sources intersect history.privateSources, TextSource.Conversations.wording.english)

        val shop = device.apps.installed().single { it.label == "Shop" }
        settings.update { it.copy(offLimits = setOf(shop.packageName)) }
        val (closed, open) = turn("later", search("kettles"), search("Lisbon"))
        assertContains(closed, "A question about kettles")
        assertFalse("basket" in closed)
        assertContains(open, "Taberna")
    }

    private companion object {
        val DONE = ModelReply.Say("Done.")
    }
}
