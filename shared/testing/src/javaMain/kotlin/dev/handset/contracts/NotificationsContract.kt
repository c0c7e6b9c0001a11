package dev.handset.contracts

import dev.handset.device.NotificationsPort
import dev.handset.device.PermissionMissing
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertFalse
import kotlin.test.assertTrue

abstract class NotificationsContract {
    /** With notification access, and none of [app]'s notifications. */
    protected abstract val port: NotificationsPort

    /** The package that [post] posts as. */
    protected abstract val app: String

    /** Posts a notification that opens [app], with the buttons Mark as read and Archive. */
    protected abstract fun post(title: String, text: String, isOngoing: Boolean = false, takesReply: Boolean = false)

    /** The replies that [app] has received. */
    protected abstract fun replies(): List<String>

    /** The buttons whose press [app] has heard of. */
    protected abstract fun presses(): List<String>

    protected abstract fun revokeAccess()

    /** Returns once the phone has caught up with what was asked of it. */
    protected abstract fun settle()

    private fun posted() = settle().let { port.active().filter { it.packageName == app }.associateBy { it.title } }

    @Test
    fun listsWhatWasPosted() {
        post("Sam", "你好 👋", takesReply = true)
        post("Backup", "Running", isOngoing = true)
        assertEquals(
            mapOf("Sam" to Triple("你好 👋", false, true), "Backup" to Triple("Running", true, false)),
            posted().mapValues { (_, it) -> Triple(it.text, it.isOngoing, it.takesReply) },
        )
    }

    @Test
    fun dismissingOneLeavesTheOthersAsTheyWere() {
        listOf("One", "Two", "Three").forEach { post(it, "Text") }
        val before = posted()
        port.dismiss(before.getValue("One").key)
        assertEquals(before - "One", posted())
    }

    @Test
    fun anOngoingOneStays() {
        post("Backup", "Running", isOngoing = true)
        port.dismiss(posted().getValue("Backup").key)
        assertEquals(setOf("Backup"), posted().keys)
    }

    @Test
    fun onlyAReplyFieldTakesAReply() {
        post("Sam", "Lunch?", takesReply = true)
        post("News", "Rain")
        assertFalse(port.reply(posted().getValue("News").key, "No"))
        assertTrue(port.reply(posted().getValue("Sam").key, "好\nYes"))
        settle()
        assertEquals(listOf("好\nYes"), replies())
    }

    @Test
    fun onlyItsOwnButtonsArePressedAndItsReplyFieldIsNone() {
        post("Sam", "Lunch?", takesReply = true)
        val sam = posted().getValue("Sam")
        assertEquals(listOf("Mark as read", "Archive"), sam.buttons)
        assertFalse(port.press(sam.key, "Reply") || port.press("gone", "Archive"))
        assertTrue(port.press(sam.key, "Archive"))
        settle()
        assertEquals(listOf("Archive"), presses())
    }

    @Test
    fun opensOnlyWhatIsThere() {
        post("One", "Text", takesReply = true)
        post("Two", "Text")
        val gone = posted().getValue("One").key.also(port::dismiss)
        assertTrue(port.open(posted().getValue("Two").key))
        assertFalse(port.open(gone))
        assertFalse(port.reply(gone, "Late"))
    }

    @Test
    fun everythingNeedsAccess() {
        revokeAccess()
        assertFailsWith<PermissionMissing> { port.active() }
        assertFailsWith<PermissionMissing> { port.dismiss("key") }
        assertFailsWith<PermissionMissing> { port.open("key") }
        assertFailsWith<PermissionMissing> { port.reply("key", "Text") }
        assertFailsWith<PermissionMissing> { port.press("key", "Archive") }
    }
}
