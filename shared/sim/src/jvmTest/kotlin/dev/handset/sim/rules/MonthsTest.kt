package dev.handset.sim.rules

import dev.handset.rules.readRule
import dev.handset.rules.triggers.MonthlyTrigger
import dev.handset.rules.triggers.YearlyTrigger
import dev.handset.schema.BadInput
import kotlinx.datetime.TimeZone
import java.time.LocalTime
import java.time.YearMonth
import java.time.ZoneId
import kotlin.random.Random
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertFalse
import kotlin.time.Duration.Companion.days
import kotlin.time.toKotlinInstant

class MonthsTest : RuleTest() {
    private fun read(trigger: String) = yaml(rule(trigger)).readRule(core.ruleCheck::fitToStore).triggers.single()

    @Test
    fun monthsAndYearsAgreeWithJavaTimeAroundClockChangesAndLeapDays() {
        val random = Random(40)
        val zones = ZoneId.getAvailableZoneIds().sorted()
        repeat(3_000) {
            val zone = ZoneId.of(zones.random(random))
            // Up to 2110, since 2100 has no leap day.
            val start = java.time.Instant.ofEpochSecond(random.nextLong(1_300_000_000, 4_420_000_000))
            val change = zone.rules.nextTransition(start)?.takeIf { random.nextBoolean() }
            val now = (change?.instant ?: start).plusSeconds(random.nextLong(-200_000, 20_000))
            val time = (change?.dateTimeBefore?.toLocalTime() ?: LocalTime.MIDNIGHT).plusMinutes(
                15L * random.nextInt(-6, 6),
            )
            val day = change?.dateTimeBefore?.dayOfMonth ?: listOf(1, 15, 28, 29, 30, 31).random(random)
            val month = (change?.dateTimeBefore?.monthValue ?: 2).takeIf { random.nextBoolean() }
            val expected = (-2L..62).map { YearMonth.from(now.atZone(zone)).plusMonths(it) }
                .filter { month == null || it.monthValue == month }
                .map { if (it.isValidDay(day)) it.atDay(day) else it.atEndOfMonth() }
                .map { it.atTime(time).atZone(zone).toInstant() }.filter { it > now }.take(5)
            val typed = if (day == 31) "last" else "$day"
            val at = "$time".take(5)
            val trigger = if (month == null) MonthlyTrigger(typed, at) else YearlyTrigger("$month", typed, at)
            val here = TimeZone.of(zone.id)
            val slots = trigger.slotsAfter(now.toKotlinInstant(), here).take(5).map { it.instant(here) }
            assertEquals("$expected", "${slots.toList()}", "$trigger in $zone after $now")
        }
    }

    @Test
    fun daysAndMonthsAreReadAsTheyAreTyped() {
        given()
        for (day in listOf("15", "'15'", "15th", "15号", "'１５'")) {
            assertEquals(MonthlyTrigger("15", "09:00"), read("type: monthly, day: $day, time: 9am"))
        }
        for (month in listOf("2", "02", "Feb", "february", "2月", "二月")) {
            assertEquals(
                YearlyTrigger("2", "last", "09:00"),
                read("type: yearly, month: $month, day: Last, time: 9:00"),
            )
        }
        assertEquals(
            "every year on the last day of February at 09:00",
            read("type: yearly, month: 2, day: 29, time: 9:00").inWords().english,
        )
        val refused = mapOf(
            "type: monthly, day: 0, time: 9:00" to "trigger.day must be a day of the month from 1 to 31, or last",
            "type: monthly, day: Monday, time: 9:00" to "not \"Monday\"",
            "type: monthly, time: 9:00" to "trigger.day is required for type monthly",
            "type: yearly, month: 13, day: 1, time: 9:00" to "trigger.month must be 1 to 12",
            "type: yearly, month: Feb, day: 30, time: 9:00" to "trigger.day must be at most 29 in February",
            "type: sun, event: sunset, latitude: 52" to "trigger.longitude is required with latitude",
            "type: sun, event: on" to "trigger.event must be sunrise or sunset for type sun",
        )
        for ((trigger, complaint) in refused) {
            assertContains(
                assertFailsWith<BadInput> {
                    read(trigger)
                }.message,
                complaint,
            )
        }
    }

    @Test
    fun anUnknownTypeIsTheOnlyComplaint() {
        given()
        val complaint = assertFailsWith<BadInput> { read("hour: 9, time: never, type: montly") }.message
        assertContains(complaint, "trigger.type must be one of daily, weekly")
        assertFalse("There is no key" in complaint || "trigger.time" in complaint, complaint)
    }

    @Test
    fun theLastDayComesInShortMonthsAndAcrossAReboot() {
        given(
            rule("type: monthly, day: 31, time: 9:00"),
            rule("type: yearly, month: 2, day: 29, time: 9:00", name = "B"),
        )
        pass(30.days)
        happen("off: 60", then = 80.days)
        assertEquals(listOf("31 09:00 Done", "28 09:00 Done", "31 09:00 Done", "30 09:00 Done"), timeline)
        assertEquals(listOf("2027-02-28T09:00"), runs("r2").map { it.data["time"] })
    }
}
