package dev.handset.sim.notices

import dev.handset.capability.ErrorCode
import dev.handset.device.Notification
import dev.handset.sim.SimNotification
import dev.handset.sim.post
import dev.handset.sim.rehearsal.MemoryNotificationStore
import dev.handset.tools.notifications.NotificationStore
import okio.Path.Companion.toOkioPath
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertTrue
import kotlin.time.Duration
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds
import kotlin.time.Instant

class NotificationHistoryTest : NoticeTest() {
    private val shop = "com.example.shop"
    private val chat = SimNotification("com.android.messaging", "Sam", number = 1)

    private fun switch(isOn: Boolean) = core.settings.update { it.copy(notificationHistory = isOn) }

    private fun arrives(notification: SimNotification, then: Duration = 1.minutes) {
        phone.post(notification)
        pass(then)
    }

    private fun clearShade() = change { copy(notifications = emptyList()) }

    private fun since(time: String) = text("notification_list", """{"since": "$time"}""")

    private fun textsSince(time: String) = since(time).lines().drop(1).map { it.substringAfter("\": ") }

    private val kept get() = stores.notifications.since(Instant.DISTANT_PAST).map { it.text }

    private fun isOnDisk(text: String) = home.walk().any { it.isFile && text in it.readText(Charsets.ISO_8859_1) }

    @Test
    fun itIsOffAtFirstAndSaysHowToSwitchItOn() {
        given()
        arrives(chat.copy(text = "Lunch?"))
        assertContains(since("1h"), "Lunch?")
        assertContains(since("1h"), "switch on \"Notification history\"")
        assertEquals(emptyList(), kept)
        assertContains(failure(ErrorCode.InvalidArgs, "notification_list", """{"since": "lately"}"""), "since must be")
        assertEquals(emptyList(), cards)
    }

    @Test
    fun itTellsWhatWasMissedEachOnce() {
        given()
        switch(true)
        arrives(chat.copy(text = "Early"), then = 2.hours)
        repeat(2) { arrives(chat.copy(text = "Lunch?", reply = true)) }
        arrives(chat.copy(text = "At one", reply = true))
        text("notify", """{"text": "Handset's own"}""")
        val expected = listOf("\"At one\" (takes a reply)", "\"Lunch?\" (gone)")
        for (time in listOf(
            "9:00",
            "2027-01-11T09:00",
            "1h",
            "30 minutes ago",
        )) {
            assertEquals(expected, textsSince(time))
        }
        assertEquals(3, textsSince("yesterday").size)
        assertEquals(1, textsSince("").size)
    }

    @Test
    fun aLongOneThatIsGoneCanBeReadWholeButNotActedOn() {
        given()
        switch(true)
        arrives(chat.copy(text = "a".repeat(900) + "END"))
        clearShade()
        val id = """{"id": "${since("1h").lines()[1].substringBefore(' ')}"}"""
        assertContains(text("notification_list", id), "END\" (gone)")
        assertContains(failure(ErrorCode.Failed, "notification_open", id), "may have gone")
    }

    @Test
    fun anOngoingOneIsKeptOnceAsItLastWas() {
        given()
        switch(true)
        repeat(100) { arrives(SimNotification(shop, "$it%", "Loading", ongoing = true, number = 1), then = 1.seconds) }
        assertEquals(listOf("Loading"), kept)
        arrives(SimNotification(shop, "Update", "Finished", number = 1))
        assertEquals(listOf("Finished"), kept)
        for (caller in listOf("Sam", "Mia")) arrives(chat.copy(title = caller, text = caller, ongoing = true), 1.hours)
        assertEquals(listOf("Finished", "Sam", "Mia"), kept)
    }

    @Test
    fun itLastsSevenDays() {
        given()
        switch(true)
        arrives(chat.copy(text = "Old"), then = 1.days)
        arrives(chat.copy(text = "New"), then = 6.days + 1.minutes)
        clearShade()
        assertEquals(listOf("\"New\" (gone)", "Those that are gone are kept for seven days only."), textsSince("30d"))
        sandbox.restart()
        pass(Duration.ZERO)
        assertEquals(listOf("New"), kept)
    }

    @Test
    fun whatIsRuledOutLeavesTheDisk() {
        given(isScratch = false)
        switch(true)
        arrives(SimNotification(shop, "Order", "Kettle shipped"))
        arrives(chat.copy(text = "Door code"))
        assertTrue(isOnDisk("Kettle shipped"))
        core.settings.update { it.copy(offLimits = setOf(shop)) }
        arrives(SimNotification(shop, "Order", "Kettle delivered"))
        assertFalse(isOnDisk("Kettle") || "Kettle" in since("1h"))
        assertTrue(isOnDisk("Door code"))
        switch(false)
        assertFalse(isOnDisk("Door code"))
    }

    @Test
    fun aBackupHasNoneAndItsAppsThatAreOffLimitsAreErased() {
        given()
        switch(true)
        arrives(chat.copy(text = "Door code"))
        core.settings.update { it.copy(offLimits = setOf(shop)) }
        val file = (folder.toOkioPath() / "backup").also { core.backups.write(it) }
        given(isScratch = false)
        switch(true)
        arrives(SimNotification(shop, "Order", "Kettle shipped"))
        core.backups.restore(file)
        assertEquals(emptyList(), kept)
        assertFalse(isOnDisk("Kettle"))
    }

    @Test
    fun oneAppCannotPushTheOthersOutAndAllAreBounded() {
        given()
        for (store in listOf(stores.notifications, MemoryNotificationStore())) {
            fun keep(app: String, count: Int) = repeat(count) {
                store.keep(Notification("$app$it", app, "", "$it", phone.clock.now(), false, false)) { false }
            }
            fun counts() = store.since(Instant.DISTANT_PAST).groupingBy { it.packageName }.eachCount()
            keep("quiet", 1)
            keep("loud", NotificationStore.MAX_OF_AN_APP + 5)
            assertEquals(mapOf("quiet" to 1, "loud" to 500), counts())
            listOf("a", "b", "c").forEach { keep(it, 500) }
            assertEquals(mapOf("loud" to 500, "a" to 500, "b" to 500, "c" to 500), counts())
        }
    }
}
