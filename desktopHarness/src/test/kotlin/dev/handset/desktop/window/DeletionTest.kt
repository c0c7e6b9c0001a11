package dev.handset.desktop.window

import dev.handset.desktop.scripted.ModelReply
import dev.handset.desktop.scripted.ModelRequest
import dev.handset.desktop.waitUntil
import dev.handset.rules.RunOutcome
import kotlinx.coroutines.runBlocking
import java.io.File
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertTrue

/** Plants a marker in all that a conversation can leave, deletes it, and searches every byte of the home. */
class DeletionTest : WindowTest() {
    private fun bash(command: String) = ModelReply.CallTool("bash", """{"command":"$command","description":"Go"}""")

    /** The prompt's first word is its marker. */
    private fun plant(request: ModelRequest): ModelReply {
        val marker = request.prompts.first().substringBefore(' ')
        val steps = listOf(
            bash("seq 9000 | sed s/^/$marker/"),
            bash("echo $marker > \$TMPDIR/$marker.txt"),
            ModelReply.CallTool("app_note", """{"app":"Settings","text":"The page $marker is slow"}"""),
            ModelReply.CallTool("subagent", """{"description":"$marker","prompt":"$marker child"}"""),
        )
        val next = steps.getOrNull(request.results.size)?.takeUnless { request.prompts.first().endsWith("child") }
        return next ?: ModelReply.Say("Done with ${"$marker ".repeat(2500)}", reasoning = marker)
    }

    /** It searches again if a file goes meanwhile. */
    private fun filesWith(marker: String): List<String> {
        var found: List<File>? = null
        waitUntil("the home is searched") {
            found = runCatching {
                home.walk().filter { marker in it.name || (it.isFile && marker in it.readText()) }.toList()
            }.getOrNull()
            found != null
        }
        return checkNotNull(found).map { it.toRelativeString(home) }
    }

    private fun Window.converse(marker: String): String {
        await("the app is ready") { simulator.app.chat.value != null }
        fun isNew() = simulator.app.chat.value?.conversation?.transcript?.value?.nextSeq == 0L
        if (!isNew()) simulator.app.open()
        await("a new conversation is open", ::isNew)
        ui.mainClock.advanceTimeBy(500)
        picked = listOf(folder.resolve(file("$marker.doc.txt", marker)))
        tap("Attach images or documents")
        see("$marker.doc.txt")
        send("$marker please")
        val conversation = simulator.app.chat.value!!.conversation
        await("the turn has ended") { "Done with" in "${conversation.transcript.value.rows.takeLast(2)}" }
        runBlocking { conversation.awaitIdle() }
        conversation.draft = marker
        simulator.home.engineLog.toFile().appendText("An extension said $marker\n")
        return conversation.id
    }

    private fun assertPlanted(marker: String) {
        val places = listOf("handset.db", "payloads/", "handset-results/", "tmp/$marker", "attachments/", "app-notes")
        val found = filesWith(marker)
        assertEquals(emptyList(), places.filter { place -> found.none { place in it } }, "$found")
    }

    @Test
    fun nothingIsLeftInTheWindowOrOnTheCommandLineAndOtherConversationsKeepTheirs() {
        connect(model(::plant))
        assertEquals(0, handset("settings", "--permission", "full").status)
        var second = ""
        window {
            val first = converse("xylophone")
            second = converse("quixotic")
            assertPlanted("xylophone")
            assertPlanted("quixotic")
            runBlocking { simulator.app.delete(first).join() }
            fun left() = filesWith("xylophone") + filesWith(first)
            // The assertion names the files, which the wait cannot.
            runCatching { await("all has gone") { left().isEmpty() } }.onFailure { assertEquals(emptyList(), left()) }
            val kept = "${filesWith("quixotic")}"
            listOf("handset-results/", "attachments/", "app-notes").forEach { assertContains(kept, it) }
        }
        assertEquals("Deleted $second.\n", handset("sessions", "delete", second).out)
        assertEquals(emptyList(), filesWith("quixotic") + filesWith(second))
        assertEquals(emptyList(), home.resolve("engine/sessions").walk().filter(File::isFile).toList())
    }

    @Test
    fun aRulesRecordAndItsOutboxForgetTheirConversationButNotItsCost() {
        val text = ModelReply.CallTool("sms_send", """{"to":"+15550100","text":"xylophone"}""")
        connect(model(text, ModelReply.Say("I tried xylophone.")))
        val rule = file("rule.yaml", "name: Try\ntrigger: {type: charging}\naction: {agent: Text Sam.}\n")
        window(rules = listOf(folder.resolve(rule))) {
            val core = simulator.core
            await("the rule is there") { core.rules.rules.value.isNotEmpty() }
            val id = core.rules.rules.value.single().id
            runBlocking { core.automations.runNow(id) }
            fun run() = simulator.home.stores().use { it.rules.runs(id, 1) }.singleOrNull()
            await("it has run") { run()?.outcome == RunOutcome.Failed }
            val before = run()!!
            assertTrue(before.outbox.isNotEmpty() && "xylophone" in before.answer.orEmpty(), "$before")
            runBlocking { simulator.app.delete(before.session!!).join() }
            await("all has gone") { filesWith("xylophone").isEmpty() }
            assertEquals(before.tokens, run()!!.tokens)
            assertEquals("Its conversation was deleted.", run()!!.reason.english)
        }
    }
}
