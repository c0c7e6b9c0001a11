package dev.handset.sim

import dev.handset.capability.ErrorCode
import dev.handset.device.Permission
import dev.handset.policy.Preset
import dev.handset.schema.textAt
import dev.handset.sim.screen.ScreenTest
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNull
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.seconds
import kotlin.time.Instant

/** It is Monday 11 January, 08:00. */
class ClockTest : ScreenTest() {
    private val work = SimAlarm("7:00", "Work", listOf("mon", "tue", "wed", "thu", "fri"))
    private val pills = SimAlarm("17:00", "Pills")

    private fun having(vararg alarms: SimAlarm) = given(base.copy(alarms = alarms.toList()), Preset.Ask)

    private fun refusal(args: String) = failure(ErrorCode.Failed, "alarm_dismiss", args)

    private fun send(action: String, vararg extras: Pair<String, Any>): String {
        val given = extras.joinToString { (name, value) -> "\"android.intent.extra.alarm.$name\": $value" }
        return text("app_send_intent", """{"action": "android.intent.action.$action", "extras": {$given}}""")
    }

    @Test
    fun aTimerTakesOneCardOpensNothingAndCountsDown() {
        having()
        assertContains(text("timer_set", """{"seconds": 3690, "label": "Roast"}"""), "to end on Mon 2027-01-11 09:01")
        assertEquals(listOf(effect("timer.started", "seconds" to 3690, "label" to "Roast")), phone.effects)
        text("alarm_set", """{"time": "9:00"}""")
        val cards = caller.asked.map { it.items.single().summary.english }
        assertEquals(listOf("Start a timer for 1 h 1 min 30 s: \"Roast\""), cards)
        assertEquals(emptyList(), phone.ui.main)
        phone.setClockOn(100.seconds)
        assertContains(send("SHOW_TIMERS"), "59:50 left Roast")
        phone.setClockOn(1.days)
        assertContains(text("screen_read"), "Time's up")
        tap("Stop")
        assertEquals(emptyList(), phone.state.timers)
        for (bad in listOf(0, 86_401)) failure(ErrorCode.InvalidArgs, "timer_set", """{"seconds": $bad}""")
    }

    @Test
    fun aTimerThatAndroidWouldDropIsNotClaimed() {
        given(base.copy(sharedScreen = true, denied = setOf(Permission.Accessibility)))
        failure(ErrorCode.PermissionMissing, "timer_set", """{"seconds": 60}""")
        phone.sharedScreen.useApp()
        text("timer_set", """{"seconds": 60}""")
        assertEquals(listOf("timer.started"), effectKinds)
    }

    @Test
    fun aRepeatingAlarmSkipsOneRingAndStays() {
        having(work)
        val result = text("alarm_dismiss", """{"date": "2027-01-12"}""")
        assertContains(result, "will not ring on Tue 2027-01-12 07:00")
        assertContains(result, "Next alarm: Wed 2027-01-13 07:00.")
        assertEquals(listOf(work.copy(skips = "2027-01-12")), phone.state.alarms)
        assertEquals(listOf("alarm.dismissed"), effectKinds)
        assertContains(refusal("""{"date": "2027-01-12"}"""), "No alarm is to ring on 2027-01-12")
        assertEquals(1, caller.asked.size)
        phone.setClockOn(1.days)
        assertContains(text("alarm_dismiss"), "Next alarm: Thu 2027-01-14 07:00.")
    }

    @Test
    fun aSingleAlarmIsSwitchedOffEvenOnALockedPhone() {
        given(base.copy(alarms = listOf(work, pills), locked = true))
        assertContains(text("alarm_dismiss", """{"time": "5 pm"}"""), "Next alarm: Tue 2027-01-12 07:00.")
        assertEquals(listOf(work, pills.copy(on = false)), phone.state.alarms)
    }

    @Test
    fun tomorrowsAlarmIsNeverTakenForTodays() {
        having(work, pills)
        assertContains(refusal("""{"date": "2027-01-12"}"""), "Give the time of the one on 2027-01-12")
        assertContains(text("alarm_dismiss", """{"date": "2027-01-12 07:00"}"""), "this one is unconfirmed")
        assertEquals(listOf(work.copy(skips = "2027-01-12"), pills), phone.state.alarms)
    }

    @Test
    fun whatTheClockWouldNotDoCostsNoCard() {
        having()
        assertContains(refusal("{}"), "No alarm is on")
        having(SimAlarm("9:00", days = listOf("tue")))
        assertContains(refusal("{}"), "over 24 hours away, too early for the clock app to skip it. Use the screen")
        assertContains(refusal("""{"time": "9:00"}"""), "No alarm is to ring on Mon 2027-01-11 09:00")
        assertEquals(emptyList(), caller.asked)
        send("DISMISS_ALARM")
        assertEquals(Instant.parse("2027-01-12T09:00:00Z"), phone.alarms.next())
    }

    @Test
    fun twoAlarmsAtOneTimeAreLeftToTheScreen() {
        having(work, SimAlarm("7:00", "Bins"), SimAlarm("7:30", "Bus"))
        assertContains(refusal("{}"), "an alarm still rings on Tue 2027-01-12 07:00")
        assertEquals(emptyList(), effectKinds)
        val choice = text("screen_read")
        assertContains(choice, "Dismiss which alarm?")
        assertFalse("Bus" in choice)
        tap("Bins")
        assertEquals(listOf(true, false, true), phone.state.alarms.map { it.on })
    }

    @Test
    fun theListHasASwitchForEachAlarmUnderOneCard() {
        having(work, pills)
        val list = text("alarm_show")
        assertContains(list, "switch on \"07:00 alarm\"")
        assertContains(list, "Next alarm: Mon 2027-01-11 17:00.")
        assertContains(tap("07:00 alarm"), "switch off \"07:00 alarm\"")
        assertEquals(listOf(false, true), phone.state.alarms.map { it.on })
        assertEquals("false", effects("alarm.updated").single().textAt("on"))
        assertEquals(1, caller.asked.size)
        text("alarm_set", """{"time": "7:00", "days": ["MON", "TUE", "WED", "THU", "FRI"]}""")
        assertEquals(listOf(true, true), phone.state.alarms.map { it.on })
    }

    @Test
    fun theListCanStayOutOfSight() {
        given(base.copy(shizuku = true, alarms = listOf(work)))
        assertContains(text("alarm_show", """{"screen": "agent"}"""), "07:00 alarm")
        assertEquals(emptyList(), phone.ui.main)
        assertContains(text("alarm_show"), "on the main display")
    }

    @Test
    fun theClockTakesAndroidsIntents() {
        given(base)
        assertContains(send("SET_TIMER", "LENGTH" to 600, "MESSAGE" to "\"Tea\""), "left Tea")
        send("SET_TIMER", "LENGTH" to "\"600\"")
        assertEquals(listOf(600), phone.state.timers.map { it.seconds })
        assertContains(send("SET_ALARM"), "New alarm")
        send("SET_ALARM", "HOUR" to 24)
        send("SET_ALARM", "HOUR" to 19, "MINUTES" to 5)
        send("SET_ALARM", "HOUR" to 20, "MESSAGE" to "\"Call home\"", "SKIP_UI" to true)
        send("SET_ALARM", "HOUR" to 21)
        send("SET_ALARM", "HOUR" to 22)
        send("SET_ALARM", "HOUR" to 23)
        fun left() = phone.state.alarms.filter { it.on }.map { it.time }
        assertContains(send("DISMISS_ALARM"), "Dismiss which alarm?")
        send("DISMISS_ALARM", "SEARCH_MODE" to "\"android.time\"", "HOUR" to 21, "IS_PM" to true)
        assertEquals(listOf("19:05", "20:00", "21:00", "22:00", "23:00"), left())
        send("DISMISS_ALARM", "SEARCH_MODE" to "\"android.time\"", "HOUR" to 9, "IS_PM" to true)
        send("DISMISS_ALARM", "SEARCH_MODE" to "\"android.label\"", "MESSAGE" to "\"home\"")
        send("DISMISS_ALARM", "SEARCH_MODE" to "\"android.next\"")
        assertEquals(listOf("22:00", "23:00"), left())
        send("DISMISS_ALARM", "SEARCH_MODE" to "\"android.all\"")
        assertNull(phone.alarms.next())
        assertEquals(4, phone.state.alarms.size, "The one that was set unseen is deleted.")
    }
}
