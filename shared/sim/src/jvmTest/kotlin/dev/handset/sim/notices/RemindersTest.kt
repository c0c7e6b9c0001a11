package dev.handset.sim.notices

import dev.handset.capability.ErrorCode
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.NoticeKind
import dev.handset.device.Permission
import dev.handset.log.StorageFailure
import dev.handset.reminders.Reminder
import dev.handset.reminders.ReminderProgress
import dev.handset.reminders.ReminderStore
import dev.handset.reminders.Reminders
import dev.handset.reminders.StoredReminder
import dev.handset.rules.triggers.Slot
import dev.handset.sim.Granter
import dev.handset.sim.SimLocation
import dev.handset.sim.effect
import dev.handset.sim.pressButtonAsUser
import dev.handset.sim.touchAsUser
import dev.handset.storage.Stores
import okio.Path.Companion.toOkioPath
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNull
import kotlin.test.assertTrue
import kotlin.time.Duration
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds

class RemindersTest : NoticeTest() {
    private val flat = SimLocation(52.5, 13.4)
    private val bakery = SimLocation(52.6, 13.4)
    private val town = base.copy(
        location = flat,
        places = mapOf("Bakery, Mill Lane" to bakery, "Bank, Mill Lane" to SimLocation(52.7, 13.4)),
    )

    private fun at(time: String, text: String = "Tea") = """{"text": "$text", "at": "$time"}"""

    private fun place(place: String, isLeaving: Boolean = false) =
        """{"text": "Bread", "place": "$place", "leaving": $isLeaving}"""

    private fun set(args: String) = text("reminder_set", args)

    private fun list() = text("reminder_list").lines().drop(1)

    private fun press(button: String) {
        assertTrue(phone.pressButtonAsUser(button))
        pass(Duration.ZERO)
    }

    private fun goTo(place: SimLocation, stay: Duration = 1.minutes) {
        change { copy(location = place) }
        pass(stay)
    }

    private fun restart(offFor: Duration = Duration.ZERO) {
        sandbox.switchOff()
        pass(offFor)
        sandbox.restart()
        pass(Duration.ZERO)
    }

    @Test
    fun itIsPostedOnceAtItsTimeAndIsNoRule() {
        given(base.copy(locked = true))
        assertEquals("Reminder rem1 is set: \"Tea\", Mon 2027-01-11 17:00.", set(at("2027-01-11T17:00")))
        assertEquals(emptyList(), cards)
        assertContains(set(at("5pm")), "rem1 was set already")
        assertEquals(emptyList(), core.rules.rules.value)
        pass(9.hours - 1.seconds)
        assertEquals(emptyList(), posted)
        pass(1.seconds)
        val notice = effect("notice.posted", "title" to "Reminder", "text" to "Tea", "buttons" to "Done, Snooze")
        assertEquals(listOf(notice), phone.effects)

        change { copy(notifications = emptyList()) }
        phone.setClockOn((-2).hours)
        restart()
        pass(1.days)
        assertEquals(1, posted.size)
        assertEquals(listOf("rem1 shown Mon 2027-01-11 17:00, not done yet: \"Tea\""), list())
        assertNull(phone.wakeAlarm.next)
    }

    @Test
    fun timesAreReadAsPeopleWriteThem() {
        given()
        val expected = mapOf(
            "2027-01-12 5:30 pm" to "Tue 2027-01-12 17:30",
            "2027-01-12T09:00:00Z" to "Tue 2027-01-12 10:00",
            "2027-01-13" to "Wed 2027-01-13 09:00",
            "17:00" to "Mon 2027-01-11 17:00",
            "7:00" to "Tue 2027-01-12 07:00",
            "in 20 minutes" to "Mon 2027-01-11 08:20",
            "Tomorrow at 6pm" to "Tue 2027-01-12 18:00",
        )
        for ((typed, time) in expected) assertContains(set(at(typed, text = typed)), time)
        assertEquals(expected.values.toSet(), list().map { it.substringAfter(' ').take(20) }.toSet())
        assertContains(list().first(), "in 20 minutes")
    }

    @Test
    fun badCallsNameTheCauseAndSetNothing() {
        given()
        val expected = mapOf(
            at("2027-01-11T07:59") to "at is past: Mon 2027-01-11 07:59. It is Mon 2027-01-11 08:00 now.",
            at("today 7am") to "is past",
            at("soon") to "at must be a date or time such as",
            at("17:00", text = " ") to "blank",
            """{"text": "Tea"}""" to "either at or place",
            """{"text": "Tea", "at": "17:00", "place": "here"}""" to "either at or place",
            """{"text": "Tea", "at": "17:00", "leaving": true}""" to "needs a place",
            place("Home") to "Give its address",
            place("113.4, 52.5") to "latitude from -90 to 90",
        )
        for ((args, why) in expected) assertContains(failure(ErrorCode.InvalidArgs, "reminder_set", args), why)
        assertContains(failure(ErrorCode.Failed, "reminder_cancel", """{"id": "rem1"}"""), "call reminder_list")
        assertEquals("No reminders found.", text("reminder_list"))
    }

    @Test
    fun snoozeBringsItBackAndDoneEndsIt() {
        given()
        set(at("9:00"))
        pass(1.hours)
        press("Snooze")
        assertEquals(emptyList(), phone.state.notifications)
        assertEquals(listOf("rem1 snoozed until Mon 2027-01-11 09:10: \"Tea\""), list())
        restart()
        pass(10.minutes)
        assertEquals(List(2) { "Reminder: Tea" }, posted)

        assertFalse("Done" in text("screen_key", """{"key": "notifications"}"""), "The agent does not see it.")
        val done = shade().single { it.text == "Done" }.bounds.centre
        phone.touchAsUser(MAIN_DISPLAY, done, done)
        pass(Duration.ZERO)
        assertEquals(emptyList(), phone.state.notifications)
        assertEquals(emptyList(), stores.reminders.all())
    }

    @Test
    fun aCancelledOneNeverComesAndItsIdIsNotUsedAgain() {
        given()
        set(at("9:00"))
        assertEquals("Reminder rem1 is cancelled.", text("reminder_cancel", """{"id": "rem1"}"""))
        assertNull(phone.wakeAlarm.next)
        assertContains(set(at("10:00", "Coffee")), "rem2")
        pass(3.hours)
        assertEquals(listOf("Reminder: Coffee"), posted)
        text("reminder_cancel", """{"id": "rem2"}""")
        assertEquals(emptyList(), phone.state.notifications)
    }

    @Test
    fun undoCancelsASetOneAndBringsACancelledOneBack() {
        given(town)
        set(at("9:00"))
        text("undo")
        assertContains(cards.single(), "Set the reminder \"Tea\" (Mon 2027-01-11 09:00)")
        assertEquals(emptyList(), stores.reminders.all())

        set(place("bakery"))
        text("reminder_cancel", """{"id": "rem2"}""")
        text("undo")
        assertContains(cards.single(), "Cancelled the reminder \"Bread\"")
        assertEquals(listOf("rem2"), stores.reminders.all().map { it.id })
        goTo(bakery, stay = 2.hours)
        assertEquals(listOf("Reminder: Bread"), posted)
    }

    @Test
    fun itSharesTheAlarmWithTheRules() {
        given()
        addRule(
            "{name: A, trigger: {type: daily, time: '9:30'}, action: {steps: [{tool: notify, args: {text: Rule}}]}}",
        )
        listOf("9:00", "10:00").forEach { set(at(it, text = it)) }
        pass(3.hours)
        assertEquals(listOf("Reminder: 9:00", "Handset: Rule", "Reminder: 10:00"), posted)
    }

    @Test
    fun oneThatWasMissedComesLateAndSaysWhenItWasDue() {
        given()
        set(at("9:00"))
        restart(offFor = 30.days)
        assertEquals(listOf("Reminder, due Mon 2027-01-11 09:00: Tea"), posted)
    }

    @Test
    fun aTimeOfDayFollowsTheZoneAndASpanDoesNot() {
        given()
        set(at("10:00", "By the clock"))
        set(at("in 2h", "By the span"))
        change { copy(zone = "Europe/London") }
        pass(2.hours)
        assertEquals(listOf("Reminder: By the span"), posted)
        pass(1.hours)
        assertEquals("Reminder: By the clock", posted.drop(1).single())
    }

    @Test
    fun itWaitsWhileItCannotBeShown() {
        given()
        set(at("9:00"))
        change { copy(denied = setOf(Permission.PostNotifications)) }
        failure(ErrorCode.PermissionMissing, "reminder_set", at("10:00"))
        pass(3.hours)
        change { copy(denied = emptySet(), noticesOff = setOf(NoticeKind.Reminder)) }
        assertContains(failure(ErrorCode.NeedsUser, "reminder_set", at("18:00")), "\"Reminders\" is switched off")
        assertEquals(emptyList(), posted)
        change { copy(noticesOff = emptySet()) }
        assertEquals(listOf("Reminder, due Mon 2027-01-11 09:00: Tea"), posted)
    }

    @Test
    fun itAsksForWhatItNeedsAndSaysWhenItMayBeLate() {
        given(town.copy(denied = setOf(Permission.ExactAlarms)))
        assertContains(set(at("9:00")), "up to an hour late")
        change { copy(denied = Permission.entries.toSet()) }
        val granter = Granter(phone).also { person = it }
        assertFalse("late" in set(at("10:00")))
        set(place("here"))
        val asked = granter.asked.map { it.permission }
        assertEquals("[PostNotifications, ExactAlarms, Location, BackgroundLocation]", "$asked")
    }

    @Test
    fun aFullDiskDoesNotMakeItComeTwice() {
        given { real ->
            object : Stores by real {
                override val reminders: ReminderStore = object : ReminderStore by real.reminders {
                    override fun put(stored: StoredReminder) = throw StorageFailure("The disk is full.")
                }
            }
        }
        set(at("9:00"))
        pass(2.hours)
        restart()
        change { copy(notifications = emptyList(), charging = true) }
        pass(2.hours)
        assertEquals(listOf("Reminder: Tea"), posted)
    }

    @Test
    fun oneWhoseTimeIsDamagedIsPostedAndNotLost() {
        given()
        stores.reminders.add(Reminder("Tea", Slot("soon")), ReminderProgress())
        restart()
        assertEquals(listOf("Reminder: Tea"), posted)
    }

    @Test
    fun aPlaceCountsOnceThePhoneHasStayed() {
        given(town)
        assertContains(set(place("bakery")), "on arriving at \"Bakery, Mill Lane\"")
        assertEquals(listOf(52.6), core.reminders.areas().map { it.latitude })
        goTo(bakery, stay = 2.seconds)
        goTo(flat)
        assertEquals(emptyList(), posted)
        restart()
        repeat(2) { listOf(bakery, flat).forEach { goTo(it) } }
        assertEquals(listOf("Reminder: Bread"), posted)
        assertEquals(emptyList(), core.reminders.areas())
    }

    @Test
    fun hereIsLeftBeforeItIsArrivedAtAndIsNotToldToTheModel() {
        given(town)
        val told = set(place("Here", isLeaving = true)) + set(place("here")) + set(place("52.5, 13.4"))
        assertEquals(1, Regex("52").findAll(told).count(), told)
        restart()
        pass(1.hours)
        assertEquals(emptyList(), posted)
        goTo(bakery)
        assertEquals(1, posted.size)
        goTo(flat)
        assertEquals(3, posted.size)
    }

    @Test
    fun aPlaceThatIsNotClearIsRefused() {
        given(town.copy(location = null))
        fun refusal(name: String) = failure(ErrorCode.Failed, "reminder_set", place(name))
        assertContains(refusal("Mill Lane"), "\"Bakery, Mill Lane\" at 52.6,13.4; \"Bank, Mill Lane\" at 52.7,13.4")
        assertContains(refusal("Harbour"), "The map has no")
        assertContains(failure(ErrorCode.NeedsUser, "reminder_set", place("here")), "switch location on")
        change { copy(wifi = false, mobileData = false) }
        assertContains(refusal("Bakery"), "offline")
        assertContains(set(place("52.6,13.4")), "no position now")
        goTo(bakery)
        assertEquals(listOf("Reminder: Bread"), posted)
    }

    @Test
    fun theLimitsAreTheirOwn() {
        given(town)
        repeat(Reminders.MAX_PLACES) { set(place("$it,0")) }
        assertContains(failure(ErrorCode.Failed, "reminder_set", place("here")), "20 reminders wait for a place")
        repeat(Reminders.MAX_REMINDERS - Reminders.MAX_PLACES) {
            stores.reminders.add(Reminder("$it", Slot("2030-01-01T09:00")), ReminderProgress())
        }
        restart()
        assertContains(failure(ErrorCode.Failed, "reminder_set", at("9:00")), "200 reminders already")
    }

    @Test
    fun aBackupBringsThemToAnotherPhoneOnce() {
        given(town)
        set(at("8:30", "Shown"))
        set(at("12:00"))
        set(place("bakery"))
        pass(1.hours)
        val file = folder.toOkioPath() / "backup"
        core.backups.write(file)

        given(town.copy(now = "2027-01-11 11:00"))
        repeat(2) { core.backups.restore(file) }
        pass(1.hours)
        listOf(SimLocation(52.4, 13.4), bakery).forEach { goTo(it) }
        assertEquals(listOf("Reminder: Tea", "Reminder: Bread"), posted)
        assertEquals(3, list().size)
    }
}
