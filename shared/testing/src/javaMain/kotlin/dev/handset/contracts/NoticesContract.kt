package dev.handset.contracts

import dev.handset.device.NoticeButton
import dev.handset.device.NoticeKey
import dev.handset.device.NoticeKind
import dev.handset.device.OwnNotice
import dev.handset.device.Permission
import dev.handset.device.postWithRoom
import dev.handset.words.verbatim
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertTrue

abstract class NoticesContract : PortContract() {
    /** What the user sees of each of Handset's notifications: its title, its text and then its buttons. */
    protected abstract fun shade(): Set<List<String>>

    protected abstract fun switchOff(kind: NoticeKind)

    private val port get() = device.notices

    private fun notice(name: String, text: String = "Text", kind: NoticeKind = NoticeKind.Plain) =
        OwnNotice(NoticeKey(kind, name), verbatim("Title"), verbatim(text))

    @Test
    fun aLockedPhoneShowsItWithItsButtons() {
        bench.lock()
        port.post(notice("a", "喝茶 🍵", NoticeKind.Reminder).copy(buttons = NoticeButton.entries))
        assertEquals(setOf(listOf("Title", "喝茶 🍵", "Done", "Snooze")), shade())
        assertEquals(listOf(NoticeKey(NoticeKind.Reminder, "a")), port.showing())
    }

    @Test
    fun aKeyReplacesOrWithdrawsOnlyItsOwn() {
        listOf(notice("a", "Old"), notice("a", "New"), notice("b", "Goes"), notice("b", "Stays", NoticeKind.Reminder))
            .forEach(port::post)
        repeat(2) { port.withdraw(NoticeKey(NoticeKind.Plain, "b")) }
        assertEquals(setOf("New", "Stays"), shade().map { it[1] }.toSet())
        assertEquals(2, port.showing().size)
    }

    @Test
    fun manyNoticesLeaveRoomAndPushNoReminderOut() {
        val reminder = notice("r", kind = NoticeKind.Reminder).also(port::postWithRoom)
        repeat(30) { port.postWithRoom(notice("$it")) }
        assertEquals(20, port.showing().size)
        assertTrue(port.showing().containsAll(listOf(reminder.key, notice("29").key)))
    }

    @Test
    fun eachKindHasItsOwnSwitch() {
        assertEquals(emptyList(), NoticeKind.entries.filter(port::isSwitchedOff))
        switchOff(NoticeKind.Reminder)
        assertEquals(listOf(NoticeKind.Reminder), NoticeKind.entries.filter(port::isSwitchedOff))
    }

    @Test
    fun postingNeedsLeave() {
        assertNeeds(Permission.PostNotifications) { port.post(notice("a")) }
        assertEquals(emptySet(), shade())
    }
}
