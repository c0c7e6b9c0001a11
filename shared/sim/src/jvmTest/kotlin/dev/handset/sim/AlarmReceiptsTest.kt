package dev.handset.sim

import dev.handset.capability.ActivityLog
import dev.handset.capability.CallContext
import dev.handset.capability.ErrorCode
import dev.handset.capability.Group
import dev.handset.capability.Hub
import dev.handset.capability.MemoryActivityStore
import dev.handset.capability.NoArguments
import dev.handset.capability.Restorable
import dev.handset.capability.ThingChange
import dev.handset.capability.ToolResult
import dev.handset.capability.tool
import dev.handset.policy.Risk
import dev.handset.words.verbatim
import kotlinx.serialization.json.Json
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.time.Duration.Companion.days
import kotlin.time.Instant

class AlarmReceiptsTest : PhoneTest() {
    private val journal = MemoryActivityStore()
    private val lines get() = journal.last(Int.MAX_VALUE)
    private val daily = SimAlarm("7:00", "Work", "mon tue wed thu fri sat sun".split(' '))

    /** With a tool `back`, which restores what the last line that can be taken back replaced. */
    private fun having(vararg alarms: SimAlarm) {
        given(PhoneState(now = "2027-01-11T08:00:00Z", zone = "UTC", alarms = alarms.toList()))
        val tools = toolsOf(phone)
        val rings = checkNotNull(tools.single { it.descriptor.name == "alarm_set" }.facts.restores)
        val back = tool<NoArguments>("back", Group.System, Risk.Read, "", summary = { verbatim("Back") }) {
            ToolResult(putBack(rings, lines.mapNotNull { it.change }.last()))
        }
        val log = ActivityLog(phone.clock) { journal }
        caller = DirectCaller(Hub(tools + back, phone.access, phone.shizuku, phone.clock, activity = log))
    }

    private suspend fun <State : Any> CallContext.putBack(things: Restorable<State>, change: ThingChange) =
        with(things) { restore(change.key, change.before?.let { Json.decodeFromJsonElement(states, it) }) }

    @Test
    fun onlyWhatThePhoneShowsCanBeTakenBack() {
        having(daily)
        text("alarm_set", """{"time": "17:00", "label": "Pills"}""")
        text("alarm_set", """{"time": "18:00"}""")
        text("alarm_set", """{"time": "9:00", "days": ["MON"]}""")
        text("alarm_dismiss")
        text("alarm_dismiss", """{"time": "7:00"}""")
        text("timer_set", """{"seconds": 600}""")
        val receipt = listOf(
            "Set an alarm for Mon 2027-01-11 17:00: \"Pills\"" to true,
            "Set an alarm for Mon 2027-01-11 18:00" to false,
            "Set an alarm for Mon 2027-01-11 09:00 every MON" to false,
            "Switched off the alarm for Mon 2027-01-11 09:00" to true,
            "Asked the clock app to switch off the alarm for Tue 2027-01-12 07:00" to false,
            "Started a timer for 10 min" to false,
        )
        assertEquals(receipt, lines.map { it.text.english to (it.change != null) })
    }

    @Test
    fun aNewAlarmIsTakenBackUnlessAnEarlierOneHidesIt() {
        having(daily)
        text("alarm_set", """{"time": "17:00"}""")
        text("back")
        assertEquals(listOf(daily), phone.state.alarms)
        text("alarm_set", """{"time": "17:00"}""")
        phone.change { copy(alarms = alarms + SimAlarm("9:00")) }
        assertContains(failure(ErrorCode.Failed, "back"), "alarm_show")
        assertEquals(3, phone.state.alarms.count { it.on })
    }

    @Test
    fun aDismissedRingComesBackUntilItsTimeHasPassed() {
        having(daily, SimAlarm("17:00", "Pills"))
        text("alarm_dismiss")
        text("back")
        assertEquals(listOf(daily, SimAlarm("17:00", "Pills")), phone.state.alarms)
        repeat(2) { text("alarm_dismiss") }
        text("back")
        assertEquals(Instant.parse("2027-01-12T07:00:00Z"), phone.alarms.next())
        phone.setClockOn(1.days)
        assertContains(failure(ErrorCode.Failed, "back"), "has passed")
    }
}
