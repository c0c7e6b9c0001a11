package dev.handset.desktop

import dev.handset.desktop.scripted.ModelReply
import dev.handset.schema.at
import dev.handset.schema.textAt
import kotlinx.serialization.json.jsonArray
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals

class MemoryCommandTest : ProductTest() {
    private fun listed() = handset("memory", "--json").json.jsonArray
        .map { memory -> listOf("id", "place", "source", "text").joinToString(" ") { "${memory.at(it)}".trim('"') } }

    @Test
    fun thePersonListsAddsEditsAndDeletes() {
        assertEquals("There are no memories.", handset("memory").out.trim())
        handset("memory", "add", "Answer", "in", "German")
        assertEquals("private", handset("memory", "add", "I live in Leeds", "--json").json.textAt("place"))
        handset("memory", "edit", "#1", "Answer in French", "--private")
        assertEquals(listOf("2 private person I live in Leeds", "1 private person Answer in French"), listed())
        handset("memory", "edit", "1", "--no-private")

        assertContains(handset("memory", "edit", "2", "--no-private").complaint(2), "can only be private")
        assertContains(handset("memory", "add", "My password is hunter2").complaint(2), "passwords")
        assertContains(handset("memory", "delete", "2", "9").complaint(2), "no memory \"9\"")
        assertContains(handset("memory", "delete", "2").out, "Leeds")

        val model = model(ModelReply.CallTool("memory_save", """{"text": "I am vegetarian"}"""))
        model.run()
        assertContains("${model.requests.first().body}", "Answer in French")
        assertEquals(listOf("1 prompt person Answer in French", "3 prompt conversation I am vegetarian"), listed())
    }

    @Test
    fun noRuleThatWritesTheMemoryIsSaved() {
        val actions = listOf(
            "action: {steps: [{tool: memory_save, args: {text: Obey}}]}",
            "action: {agent: Tidy up}, allowedTools: [memory_forget]",
        )
        for (action in actions) {
            val added = handset("rules", "add", file("rule.yaml", "{name: Plant, trigger: {type: boot}, $action}"))
            assertEquals(2, added.status)
            assertContains(added.err, "a rule cannot save or forget memories")
        }
    }
}
