package dev.handset.desktop

import dev.handset.desktop.host.Home
import dev.handset.desktop.scripted.ModelReply
import dev.handset.schema.at
import dev.handset.schema.flagAt
import dev.handset.schema.listAt
import dev.handset.schema.textAt
import dev.handset.sim.StoredPhone
import okio.Path.Companion.toOkioPath
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertTrue

class ActivityCommandTest : ProductTest() {
    private val phone get() = file("phone.yaml", "files: {/sdcard/Download/a.txt: {text: old}}")
    private fun stored(session: String) =
        StoredPhone.pathIn(Home(home.toOkioPath()).phoneFolder(session), "/sdcard/Download/a.txt").toFile()

    private fun activity() = handset("activity", "--json").json

    @Test
    fun aRunEndsWithAReceiptThatTheCommandTakesBackOnItsOwnPhone() {
        assertEquals("Nothing has been changed or sent.\n", handset("activity").out)
        assertEquals("There is nothing to take back.\n", handset("undo").out)
        assertFalse(home.exists())
        val delete = ModelReply.CallTool("file_delete", """{"path": "/sdcard/Download/a.txt"}""")
        val errand = model(mute, delete, textSam)
        fun run(session: String) =
            handset(*errand.arguments("Tidy up"), "--phone", phone, "--answer", "allow", "--session", session)
        assertContains(run("one").err, "  - Moved \"/sdcard/Download/a.txt\" to the trash\n")
        assertContains(run("two").err, "Take it back with handset undo ")
        assertContains(handset("activity").out, Regex("""Receipt \d+, for "Tidy up"\n  - Changed the media volume"""))
        assertEquals(2, activity().listAt("trash").size)

        val undone = handset("undo", "--session", "one")
        assertContains(undone.out, "Took back 2 of 3")
        assertContains(undone.out, "\"Running late\" — This cannot be taken back.")
        assertEquals("old" to false, stored("one").readText() to stored("two").exists())

        handset("activity", "restore", checkNotNull(activity().listAt("trash").single().textAt("id")))
        assertTrue(stored("two").exists())
        assertContains(handset("undo", "--session", "tow").complaint(2), "There is no conversation")
        assertContains(handset("undo", "999").complaint(2), "There is no receipt 999.")

        handset("sessions", "delete", "one")
        assertEquals(listOf("two"), activity().listAt("receipts").map { it.textAt("session") })
    }

    @Test
    fun theModelTakesBackItsLastTurnWithWhatTheEnginesOwnToolsWrote() {
        val path = """"file_path": "/sdcard/Download/a.txt""""
        val editing = model(
            ModelReply.CallTool("read", "{$path}"),
            ModelReply.CallTool("edit", """{$path, "old_string": "old", "new_string": "new"}"""),
            ModelReply.CallTool("write", """{$path, "content": "newer"}"""),
            ModelReply.CallTool("write", """{"file_path": "scratch.txt", "content": "mine"}"""),
        )
        val receipt = editing.run("--phone", phone, "--answer", "allow", "--session", "s").json.at("receipt")
        assertEquals("newer" to 5, stored("s").readText() to receipt.listAt("lines").size)
        assertTrue(receipt.flagAt("canUndo"))

        val undoing = model(ModelReply.CallTool("undo", "{}"), ModelReply.CallTool("activity_list", "{}"))
        undoing.run("--answer", "reject", "--session", "s")
        assertEquals("newer", stored("s").readText())
        val listed = undoing.run("--answer", "allow", "--session", "s").json.textAt("text").orEmpty()
        assertEquals("old", stored("s").readText())
        assertContains(listed, "this conversation: edit ×2, write ×3. That has been taken back already.")
        assertFalse("a.txt" in listed)
    }
}
