package dev.handset.sim.rules

import dev.handset.capability.Need
import dev.handset.device.Permission
import dev.handset.schema.Repeat
import dev.handset.schema.textAt
import dev.handset.sim.SimEvent
import dev.handset.sim.meet
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.minutes

class CalendarTriggerTest : RuleTest() {
    private fun event(title: String, start: String, end: String? = null, id: Int? = null) =
        SimEvent(title, "2027-01-${start}Z", end?.let { "2027-01-${it}Z" }, id = id)

    private val review = event("Review", "11T10:00", id = 1)
    private val birthday = SimEvent("Birthday", "2027-01-12", "2027-01-13")

    private fun watching(keys: String, vararg events: SimEvent) =
        given(rule("type: calendar, $keys"), state = base.copy(zone = "UTC", calendar = events.toList()))

    private fun edit(vararg events: SimEvent) {
        phone.change { copy(calendar = events.toList()) }
        pass(5.minutes)
    }

    private val titles get() = runs().map { it.data.getValue("title") }

    @Test
    fun itFiresAtItsMomentWithTheEventInLocalTime() {
        val calendar = listOf(review.copy(location = "Room 4"), event("Lunch", "11T12:00"))
        given(
            rule("type: calendar, event: start, minutesBefore: 10, keyword: REVIEW"),
            rule("type: calendar, event: end", name = "B"),
            state = base.copy(calendar = calendar),
        )
        pass(2.days)
        val data = mapOf("title" to "Review", "start" to "2027-01-11T11:00", "end" to "2027-01-11T12:00")
        assertEquals(data + ("location" to "Room 4") + ("time" to "2027-01-11T10:50"), runs().single().data)
        assertEquals(listOf("2027-01-11T12:00", "2027-01-11T14:00"), runs("r2").map { it.data["time"] })
    }

    @Test
    fun anEndComesBeforeTheNextStartWhateverTheOrderOfTheRules() {
        fun setting(mode: String, edge: String) =
            rule("type: calendar, event: $edge", "action: {steps: [{tool: sound_mode, args: {mode: $mode}}]}", edge)
        val inARow = base.copy(zone = "UTC", calendar = listOf(review, event("Next", "11T11:00")))
        val rules = listOf(setting("silent", "start"), setting("normal", "end"))
        for (order in listOf(rules, rules.reversed())) {
            given(*order.toTypedArray(), state = inARow)
            pass(1.days)
            val modes = phone.effects.mapNotNull { it.textAt("mode") }
            assertEquals(listOf("silent", "normal", "silent", "normal"), modes)
        }
        given(
            rule("type: calendar").replace("{type: calendar}", "[{type: calendar}, {type: calendar, event: end}]"),
            state = inARow,
        )
        pass(1.days)
        assertEquals(listOf(0, 1, 0, 1), runs().map { it.trigger })
    }

    @Test
    fun aSeriesIsFollowedWithItsExceptions() {
        val series = event("Stand-up", "04T09:00", id = 1).copy(repeat = Repeat.Daily, skip = listOf("2027-01-12"))
        val moved = event("Stand-up", "13T15:00").copy(series = 1, was = "2027-01-13")
        val declined = event("Stand-up", "14T09:00").copy(series = 1, was = "2027-01-14", declined = true)
        watching("event: start", series, moved, declined)
        pass(5.days)
        assertEquals(listOf("11 09:00 Done", "13 15:00 Done", "15 09:00 Done"), timeline)
    }

    @Test
    fun twoEventsAtOneMinuteAreTwoRunsAndWholeDaysCountOnlyIfAsked() {
        val events =
            arrayOf(review, event("Call", "11T10:00"), birthday, event("Pitch", "11T11:00").copy(declined = true))
        watching("event: start", *events)
        pass(2.days)
        assertEquals(listOf("Review", "Call"), titles)
        watching("allDay: true, minutesBefore: 240, keyword: birthday", *events)
        pass(2.days)
        assertEquals(listOf("11 20:00 Done"), timeline)
        assertEquals("2027-01-12T00:00", runs().single().data["start"])
    }

    @Test
    fun itFollowsEdits() {
        watching("event: start", review, event("Gone", "11T11:00", id = 2))
        edit(event("Review", "11T09:00", id = 1))
        pass(1.hours)
        // Put off a little once it has begun, renamed, and given a new id by a sync.
        edit(event("Review", "11T09:02", id = 1))
        edit(event("Big review", "11T09:00", id = 1))
        edit(event("Review", "11T09:00", id = 7))
        edit(event("Review", "11T15:00", id = 7), event("Far off", "20T08:00"))
        pass(10.days)
        assertEquals(listOf("11 09:00 Done", "11 15:00 Done", "20 08:00 Done"), timeline)
    }

    @Test
    fun anEventThatIsEnteredLateFiresOnlyWhileItIsOn() {
        val underWay = event("Begun before the rule", "11T07:45", "11T12:00", id = 1)
        watching("event: start", underWay)
        pass(30.minutes)
        edit(
            underWay,
            event("Over", "11T08:05", "11T08:20"),
            event("On", "11T08:15"),
            event("Old", "11T06:00", "11T12:00"),
        )
        assertEquals(listOf("On"), titles)
    }

    @Test
    fun aMeetingThatIsCutShortStillEnds() {
        watching("event: end", review)
        pass(2.hours + 40.minutes)
        edit(event("Review", "11T10:00", "11T10:30", id = 1), event("Noted afterwards", "11T10:00", "11T10:20"))
        pass(2.hours)
        assertEquals(listOf("11 10:40 Done"), timeline)
    }

    @Test
    fun afterARebootItIsAtMostAnHourLate() {
        watching("event: start", event("Early", "11T08:30"), review)
        happen("off: 150", then = 4.hours)
        happen("off: 1")
        assertEquals(listOf("11 10:30 Missed", "11 10:30 Done"), timeline)
        assertEquals(listOf("Early", "Review"), titles)
    }

    @Test
    fun neitherAClockThatIsSetBackNorTravelRepeatsOrLosesOne() {
        watching("allDay: true", review, birthday, SimEvent("Holiday", "2027-01-13", "2027-01-14"))
        pass(3.hours)
        happen("clock: -120", then = 15.hours + 30.minutes)
        happen("zone: America/New_York", then = 20.hours)
        happen("zone: Asia/Tokyo", then = 2.days)
        assertEquals(listOf("11 10:00 Done", "12 00:00 Done", "13 05:30 Done"), timeline)
    }

    @Test
    fun aClockThatWasFarAheadIsGivenUpOn() {
        watching("event: start", event("Later", "15T10:00"))
        happen("clock: 500000")
        happen("clock: -500000", then = 5.days)
        assertEquals(listOf("15 10:00 Done"), timeline)
    }

    @Test
    fun itBeginsOnceTheCalendarMayBeRead() {
        val events = listOf(event("Unseen", "11T08:30"), review)
        given(
            rule("type: calendar"),
            state = base.copy(zone = "UTC", calendar = events, denied = setOf(Permission.Calendar)),
        )
        pass(1.hours)
        phone.meet(Need.Grant(Permission.Calendar))
        pass(2.hours)
        assertEquals(listOf("11 10:00 Done"), timeline)
    }
}
