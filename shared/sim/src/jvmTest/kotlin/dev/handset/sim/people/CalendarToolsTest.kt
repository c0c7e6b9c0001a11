package dev.handset.sim.people

import dev.handset.capability.ErrorCode
import dev.handset.policy.Preset
import dev.handset.policy.Topic
import dev.handset.schema.Repeat
import dev.handset.schema.textAt
import dev.handset.sim.SimEvent
import kotlin.random.Random
import kotlin.test.BeforeTest
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse

class CalendarToolsTest : ChangeTest() {
    private val dentist = SimEvent("Dentist", "2027-01-12 9:00", "2027-01-12 9:45", location = "Main St")
    private val gym = SimEvent("Gym", "2027-01-07 18:00", rule = "FREQ=WEEKLY;BYDAY=TH", reminders = listOf(30))

    private fun having(vararg events: SimEvent, preset: Preset = Preset.FullAccess) =
        given(monday.copy(calendar = events.toList()), preset)

    @BeforeTest
    fun start() = having(dentist, gym)

    private fun read(from: String = "2027-01-11", to: String = "2027-01-31") =
        lines("calendar_read", """{"from": "$from", "to": "$to"}""")

    /** Such as `01-14 18:00`. */
    private fun starts(from: String = "2027-01-11", to: String = "2027-01-31") =
        read(from, to).mapNotNull { Regex(""" 20\d\d-(\d\d-\d\d( \d\d:\d\d)?)""").find(it)?.groupValues?.get(1) }

    private fun update(args: String) = text("calendar_update", "{$args}")

    private fun refusal(tool: String, args: String, code: ErrorCode = ErrorCode.InvalidArgs): String {
        val before = phone.state
        return failure(code, tool, "{$args}").also { assertEquals(before, phone.state) }
    }

    @Test
    fun aNewRuleKeepsTheOccurrenceThatWasNamedAndEndingASeriesSaysSo() {
        having(gym)
        update(""""id": "e1@2027-01-14", "series": true, "repeat": "fortnightly"""")
        assertEquals(listOf("01-14 18:00", "01-28 18:00"), starts())
        update(""""id": "e1@2027-01-14", "series": true, "repeat": "never"""")
        assertContains(caller.asked.last().why.english, "other occurrences are deleted")
    }

    @Test
    fun anEndMayBePastMidnightAndASpaceClearsThePlace() {
        assertContains(update(""""id": "e1", "start": "22:00", "end": "01:00""""), "to Wed 2027-01-13 01:00")
        assertEquals(false, "Main St" in update(""""id": "e1", "location": " """"))
    }

    @Test
    fun movingOneEventAndCancellingOneOccurrenceTakesOneCardForBoth() {
        having(dentist, gym, preset = Preset.Ask)
        assertEquals(
            listOf(
                "e1 \"Dentist\" from Tue 2027-01-12 09:00 to Tue 2027-01-12 09:45, at \"Main St\"",
                "e2@2027-01-14 \"Gym\" from Thu 2027-01-14 18:00 to Thu 2027-01-14 19:00, repeats weekly on Thu, " +
                    "reminder 30 min before",
            ),
            lines("calendar_read"),
        )
        text("calendar_add", """{"title": "Tea", "start": "2027-03-01 15:00"}""")
        assertEquals(
            "Changed: e1 \"Dentist\" from Fri 2027-01-15 14:00 to Fri 2027-01-15 14:45, at \"Main St\"",
            update(""""id": "e1", "start": "2027-01-15T14:00""""),
        )
        assertEquals(
            "Deleted \"Gym\" on Thu 2027-01-14 18:00, this occurrence only. " +
                "Next: e2@2027-01-21, e2@2027-01-28, e2@2027-02-04.",
            text("calendar_delete", """{"id": "e2@2027-01-14"}"""),
        )
        assertEquals(
            listOf(Topic.Events, Topic.NewEvents, Topic.EventChanges).map {
                it.scope
            },
            caller.asked.flatMap { it.scopes },
        )
        assertEquals("Move \"Dentist\" from Tue 2027-01-12 09:00 to Fri 2027-01-15 14:00", cards.last())
        assertEquals(listOf("01-15 14:00", "01-21 18:00", "01-28 18:00"), starts())
        assertEquals(listOf("calendar.added", "calendar.updated", "calendar.deleted"), effectKinds)
        assertEquals("2027-01-14T17:00:00Z", phone.effects.last().textAt("start"))
        assertEquals(listOf("2027-01-14"), phone.state.calendar[1].skip)
    }

    @Test
    fun whatIsNotGivenStays() {
        val trip = SimEvent("Trip", "2027-01-20", "2027-01-22")
        for ((event, args, expected) in listOf(
            Triple(dentist, """"start": "3pm"""", "from Tue 2027-01-12 15:00 to Tue 2027-01-12 15:45"),
            Triple(dentist, """"start": "2027-07-01"""", "from Thu 2027-07-01 09:00 to Thu 2027-07-01 09:45"),
            Triple(dentist, """"end": "11:00", "start": """"", "from Tue 2027-01-12 09:00 to Tue 2027-01-12 11:00"),
            Triple(dentist, """"start": "2027-01-13", "end": "2027-01-13"""", "all day on Wed 2027-01-13"),
            Triple(trip, """"start": "2027-03-27"""", "all day from Sat 2027-03-27 through Sun 2027-03-28"),
            Triple(trip, """"start": "2027-01-21 10:00"""", "from Thu 2027-01-21 10:00 to Thu 2027-01-21 11:00"),
            Triple(dentist, """"repeat": "monthly", "reminders": [60, 5]""", "monthly, reminder 5, 60 min before"),
        )) {
            having(event)
            assertContains(update(""""id": "e1", $args"""), expected)
        }
    }

    @Test
    fun aWholeDayKeepsItsDateInEveryZone() {
        text("calendar_add", """{"title": "Birthday", "start": "2027-03-04", "repeat": "yearly"}""")
        for (zone in listOf("Pacific/Auckland", "America/Los_Angeles")) {
            phone.change { copy(zone = zone, calendar = calendar.takeLast(1)) }
            assertEquals(
                listOf("e1@2028-03-04 \"Birthday\" all day on Sat 2028-03-04, repeats yearly"),
                read("2028-03-04", "2028-03-04"),
            )
            assertEquals(emptyList(), read("2028-03-03", "2028-03-03") + read("2028-03-05", "2028-03-05"))
        }
        text("calendar_delete", """{"id": "e1@2028-03-04"}""")
        assertEquals(2, read("2027-01-01", "2029-12-31").size)
    }

    @Test
    fun aRepeatIsAWordOrARule() {
        for ((start, repeat, expected) in listOf(
            Triple("01-16 9:00", "Weekdays", "01-18 09:00,01-19 09:00,01-20 09:00"),
            Triple("03-21 9:00", "weekly", "03-21 09:00,03-28 09:00,04-04 09:00"),
            Triple("01-12 9:00", "rrule:interval=2;freq=weekly;count=2", "01-12 09:00,01-26 09:00"),
            Triple("01-12 9:00", "FREQ=DAILY;UNTIL=2027-01-13", "01-12 09:00,01-13 09:00"),
            Triple("01-12", "FREQ=MONTHLY;BYDAY=-1FR", "01-29,02-26,03-26"),
        )) {
            having()
            text("calendar_add", """{"title": "a", "start": "2027-$start", "repeat": "$repeat"}""")
            assertEquals(expected, starts(to = "2027-04-05").take(3).joinToString(","), repeat)
        }
        fun adding(args: String) = refusal("calendar_add", """"title": "a", "start": "2027-01-12", $args""")
        val bad = "often FREQ=HOURLY FREQ=DAILY;COUNT=x FREQ=DAILY;UNTIL=soon FREQ=WEEKLY;BYDAY=XX " +
            "FREQ=DAILY;INTERVAL=0 FREQ=DAILY;COUNT=0"
        for (repeat in bad.split(
            ' ',
        )) {
            assertContains(adding(""""repeat": "$repeat""""), "repeat must be", message = repeat)
        }
        for (repeat in listOf("FREQ=YEARLY;BYMONTH=2;BYMONTHDAY=30", "FREQ=DAILY;UNTIL=20260101")) {
            assertContains(adding(""""repeat": "$repeat""""), "gives no day")
        }
        assertContains(adding(""""reminders": [-5]"""), "from 0 to 40320")
    }

    @Test
    fun aMovedOccurrenceKeepsItsIdAndAnswersToItsNewDay() {
        assertContains(update(""""id": "e2@2027-01-14", "start": "2027-01-16""""), "occurrence only: e2@2027-01-14")
        update(""""id": "e2@2027-01-16", "location": "Park"""")
        assertEquals(listOf("01-12 09:00", "01-16 18:00", "01-21 18:00", "01-28 18:00"), starts())
        assertEquals(listOf(false, true, false, false), read().map { "Park" in it })
        text("calendar_delete", """{"id": "e2@2027-01-14", "series": true}""")
        assertEquals(listOf("Dentist"), phone.state.calendar.map { it.title })
    }

    @Test
    fun aSeriesMovesByTheClockWithItsPastItsEndAndItsExceptions() {
        having(gym.copy(rule = "FREQ=WEEKLY;BYDAY=TH;UNTIL=20270401T160000Z", skip = listOf("2027-03-25")))
        update(""""id": "e1@2027-03-18", "series": true, "start": "2027-03-19 19:00", "title": "Swim"""")
        assertEquals(listOf("01-08 19:00"), starts("2027-01-01", "2027-01-10"))
        assertEquals(listOf("03-19 19:00", "04-02 19:00"), starts("2027-03-15", "2027-05-01"))
        update(""""id": "e1", "series": true, "start": "2027-04-02 7:00"""")
        assertEquals(listOf("01-08 07:00"), starts("2027-01-01", "2027-01-10"))

        having(SimEvent("Rent", "2027-01-28", "2027-01-29", repeat = Repeat.Monthly, skip = listOf("2027-03-28")))
        update(""""id": "e1@2027-02-28", "series": true, "start": "2027-03-01"""")
        assertEquals(listOf("02-01", "03-01", "05-01"), starts(to = "2027-05-31"))

        having(gym)
        update(""""id": "e1@2027-01-14", "series": true, "start": "2027-01-15", "repeat": "fortnightly"""")
        assertEquals(listOf("01-15 18:00", "01-29 18:00"), starts())
        update(""""id": "e1@2027-01-29", "series": true, "repeat": "never"""")
        assertEquals(listOf("01-29 18:00"), starts("2027-01-01", "2027-12-31"))
    }

    @Test
    fun anIdThatIsUnclearChangesNothingAndShowsNoTitle() {
        val pills = SimEvent("Pills", "2027-01-11 8:00", rule = "FREQ=DAILY;BYHOUR=8,20")
        having(dentist, gym, pills, gym.copy(rule = Repeat.Weekdays.rule), dentist.copy(readOnly = true))
        for ((args, expected) in listOf(
            """"id": "e2"""" to "or series: true. Next: e2@2027-01-14, e2@2027-01-21",
            """"id": "e2@2027-01-15"""" to "e2 is not on 2027-01-15. Next: e2@2027-01-14",
            """"id": "e1@2027-01-13"""" to "e1 is not on",
            """"id": "e3@2027-01-12"""" to "e3@2027-01-12T08:00, e3@2027-01-12T20:00",
            """"id": "e9"""" to "calendar_read shows the ids",
            """"id": "e2@soon"""" to "id must be such as",
        )) {
            val message = refusal("calendar_delete", args)
            assertContains(message, expected)
            assertFalse(listOf("Gym", "Dentist", "Pills").any { it in message }, message)
        }
        for ((args, expected) in listOf(
            """"id": "e1"""" to "Give what is to change",
            """"id": "e1", "end": "8:00"""" to "end must be later",
            """"id": "e2@2027-01-14", "repeat": "daily"""" to "give series: true",
            """"id": "e2", "series": true, "start": "2027-01-15 18:00"""" to "Give the id of the occurrence",
            """"id": "e4@2027-01-14", "series": true, "start": "2027-01-15"""" to "give repeat too",
        )) {
            assertContains(refusal("calendar_update", args), expected)
        }
        assertContains(refusal("calendar_delete", """"id": "e5"""", ErrorCode.Failed), "can only be read")
        assertContains(text("calendar_delete", """{"id": "e3@2027-01-12T20:00"}"""), "Tue 2027-01-12 20:00")
    }

    @Test
    fun anIdNeverPassesToAnotherEvent() {
        text("calendar_delete", """{"id": "e1"}""")
        text("calendar_delete", """{"id": "e2", "series": true}""")
        assertContains(text("calendar_add", """{"title": "a", "start": "2027-01-12"}"""), "Added: e3 ")
    }

    @Test
    fun whatGuestsWouldHearOfAsksEachTime() {
        val guests = listOf("sam@example.com")
        having(gym.copy(guests = guests), dentist.copy(guests = guests, host = "sam@example.com"))
        update(""""id": "e2", "reminders": [10]""")
        assertContains(refusal("calendar_update", """"id": "e2", "start": "10:00"""", ErrorCode.Failed), "invitation")
        update(""""id": "e1@2027-01-14", "location": "Park"""")
        text("calendar_delete", """{"id": "e1@2027-01-21", "series": true}""")
        assertEquals(
            listOf(
                "Change \"Gym\" on Thu 2027-01-14 18:00, this occurrence only: place \"Park\" (was none)",
                "Delete \"Gym\" on Thu 2027-01-21 18:00, and all its occurrences",
            ),
            cards,
        )
        assertContains(caller.asked.last().why.english, "may tell \"sam@example.com\"")
    }

    @Test
    fun eachChangeHasAReceiptAndIsPutBack() {
        assertEquals(
            "Moved \"Dentist\" from Tue 2027-01-12 09:00 to Tue 2027-01-12 10:00: place none (was \"Main St\")",
            undone("calendar_update", """{"id": "e1", "start": "10:00", "location": ""}""", "1").first(),
        )
        assertEquals(
            listOf(
                "Deleted \"Gym\" on Thu 2027-01-14 18:00, this occurrence only",
                "Brought back \"Gym\" on Thu 2027-01-14 18:00",
            ),
            undone("calendar_delete", """{"id": "e2@2027-01-14"}""", "2"),
        )
        assertEquals(
            listOf("Added to the calendar: \"a\" all day on Wed 2027-01-13", "Deleted \"a\" on Wed 2027-01-13"),
            undone("calendar_add", """{"title": "a", "start": "2027-01-13"}""", "3"),
        )
    }

    @Test
    fun anyChangeOfAnySeriesIsPutBackAndAMoveKeepsTheCount() {
        val random = Random(21)
        val rules = listOf("DAILY", "WEEKLY", "WEEKLY;INTERVAL=2", "MONTHLY").map { "FREQ=$it;COUNT=6" }
        repeat(25) {
            val zone = listOf(null, "America/New_York", "Asia/Kolkata").random(random)
            having(
                gym.copy(start = "2027-03-${random.nextInt(10, 15)} 18:00", rule = rules.random(random), zone = zone),
            )
            fun all() = read(to = "2028-01-01")
            fun anId() = all().random(random).substringBefore(' ')
            text("calendar_delete", """{"id": "${anId()}"}""")
            update(""""id": "${anId()}", "start": "${random.nextInt(8, 17)}:15"""")
            val before = all()
            val moved = anId().let {
                """{"id": "$it", "series": true, "start": "${it.takeLast(10).dropLast(2)}20 12:00"}"""
            }
            undone("calendar_update", moved, "1")
            assertEquals(before, all())
            text("calendar_update", moved)
            assertEquals(5, all().size, "$before $moved")
            val after = all().map { it.substringAfter('@') }
            undone("calendar_delete", """{"id": "e1", "series": true}""", "1")
            assertEquals(after, all().map { it.substringAfter('@') })
        }
    }
}
