package dev.handset.desktop.window

import dev.handset.desktop.scripted.ModelReply
import java.util.zip.ZipFile
import kotlin.test.Test
import kotlin.test.assertEquals

class RecordScreensTest : WindowTest() {
    private val open = ModelReply.CallTool("app_launch", """{"app": "Notes"}""")

    @Test
    fun aTasksScreensAreSavedAsAnApp() {
        connect(model { if (it.results.isEmpty()) open else ModelReply.Say("It is open.") })
        window {
            tap("More for this conversation")
            tap("Record screens")
            see("Screens so far: 0")
            send("Open my notes")
            tap("Allow in this chat")
            see("It is open.")
            see("Screens so far: 1")
            tap("Finish")
            see("Notes. Pages: 1. Steps: 0. Screenshots: 1.")
            tap("Save")
            await("it has ended") { simulator.core.screenRecordings.byConversation.value.isEmpty() }
            val saved = folder.listFiles().orEmpty().single { it.name.startsWith("screens-") }
            val kinds = ZipFile(saved).use { zip -> zip.entries().toList().map { it.name.substringAfterLast('.') } }
            assertEquals(listOf("xml", "png", "yaml", "yaml"), kinds)
        }
    }
}
