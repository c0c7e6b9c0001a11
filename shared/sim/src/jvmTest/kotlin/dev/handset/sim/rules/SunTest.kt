package dev.handset.sim.rules

import dev.handset.device.Permission
import dev.handset.rules.triggers.SunEvent
import dev.handset.rules.triggers.SunTrigger
import dev.handset.sim.SimLocation
import kotlinx.datetime.TimeZone
import kotlin.math.absoluteValue
import kotlin.random.Random
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertNull
import kotlin.test.assertTrue
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Instant

class SunTest : RuleTest() {
    private val berlin = SimLocation(52.52, 13.405)
    private val london = SimLocation(51.51, -0.13)
    private val dusk = rule("type: sun, event: sunset")
    private val stored get() = core.rules.find("A").rule

    private fun SunTrigger.times(after: Instant, zone: TimeZone = TimeZone.UTC) =
        slotsAfter(after, zone).map { it.instant(zone) }

    /** From the tables of the US Naval Observatory, in UTC. */
    @Test
    fun itIsWithinAMinuteOfTheNavalObservatory() {
        fun check(latitude: Double, longitude: Double, day: String, rise: String, set: String) {
            for ((event, time) in SunEvent.entries.zip(listOf(rise, set))) {
                val found = SunTrigger(event, 0, latitude, longitude).times(Instant.parse("${day}T00:00:00Z")).first()
                val error = (found - Instant.parse("${day}T$time:00Z")).absoluteValue
                assertTrue(error <= 1.minutes, "$event at $latitude, $longitude is $found, not $time")
            }
        }
        check(33.8, -84.4, "2009-09-06", "11:15", "23:56")
        check(61.2167, -149.8667, "2020-06-25", "12:22", "07:42")
        check(61.2167, -149.8667, "2020-12-25", "19:15", "00:44")
        check(-36.8333, 174.8, "2020-01-15", "17:18", "07:42")
        check(-36.8333, 174.8, "2020-07-15", "19:30", "05:23")
        check(-15.8, -47.85, "2020-03-25", "09:16", "21:18")
        check(1.2833, 103.8333, "2020-10-05", "22:50", "10:56")
        check(60.0, 0.0, "2019-12-31", "09:03", "15:03")
        check(78.2167, 15.6333, "2020-02-25", "08:11", "14:13")
        check(78.2167, 15.6333, "2020-09-25", "04:53", "16:42")
    }

    @Test
    fun aPolarNightAndAPolarDayHaveNoneAndTheNextComesAtTheirEnd() {
        fun next(event: SunEvent, latitude: Double, day: String) =
            "${SunTrigger(event, 0, latitude, 15.6333).times(Instant.parse("${day}T00:00:00Z")).first()}".take(10)
        assertContains("2020-02-16".."2020-02-17", next(SunEvent.Sunrise, 78.2167, "2019-11-05"))
        assertContains("2020-08-24".."2020-08-25", next(SunEvent.Sunset, 78.2167, "2020-04-25"))
        assertEquals("2022-03-18", next(SunEvent.Sunrise, 90.0, "2021-10-01"))
    }

    @Test
    fun anywhereItComesOnceADayAndAtTheSameTimeWheneverItIsAskedFor() {
        val random = Random(6)
        val zones = TimeZone.availableZoneIds.sorted()
        repeat(400) {
            val latitude = random.nextDouble(-72.0, 72.0)
            val offset = random.nextInt(-720, 721)
            val sun = SunTrigger(SunEvent.entries.random(random), offset, latitude, random.nextDouble(-180.0, 180.0))
            val now = Instant.fromEpochSeconds(random.nextLong(1_700_000_000, 2_500_000_000))
            val times = sun.times(now, TimeZone.of(zones.random(random))).take(4).toList()
            val case = "$sun after $now: $times"
            assertTrue(times.first() > now, case)
            for ((earlier, later) in times.zipWithNext()) {
                assertEquals(later, sun.times(earlier + (later - earlier) * random.nextDouble()).first(), case)
                assertEquals(later, sun.times(earlier).first(), case)
                assertTrue(later - earlier > 22.hours, case)
                if (latitude.absoluteValue < 64) assertTrue((later - earlier - 1.days).absoluteValue < 8.minutes, case)
            }
            assertEquals(
                times.first() - offset.minutes,
                sun.copy(offsetMinutes = 0).times(now - offset.minutes).first(),
            )
        }
    }

    @Test
    fun travelNeitherRepeatsNorLosesASunset() {
        given(dusk, state = base.copy(location = berlin))
        pass(8.hours + 30.minutes)
        phone.change { copy(location = london, zone = "Europe/London") }
        pass(2.days - 1.hours)
        phone.change { copy(location = berlin, zone = "Europe/Berlin") }
        pass(2.days)
        assertEquals(listOf("11 16:16 Done", "12 16:16 Done", "13 16:19 Done", "14 16:21 Done"), timeline)
    }

    @Test
    fun aDriveThatNothingTellsOfIsNoticedInTime() {
        given(dusk, state = base.copy(location = london))
        phone.change { copy(location = berlin.copy(staleMinutes = 5)) }
        pass(12.hours)
        assertEquals(listOf("11 16:16 Done"), timeline)
    }

    @Test
    fun itRemembersThePlaceUntilAnotherZoneShowsThatThePhoneHasLeft() {
        given(dusk, state = base.copy(location = berlin))
        phone.change { copy(location = null) }
        happen("off: 10", then = 2.days)
        assertEquals(2, runs().size)
        assertNull(core.ruleTimes.hindrance(stored))
        assertEquals(Instant.parse("2027-01-13T15:19:00Z"), core.ruleTimes.nextRuns(stored).first())

        happen("zone: Asia/Tokyo", then = 2.days)
        assertEquals(2, runs().size)
        assertContains("${core.ruleTimes.hindrance(stored)}", "the phone's place is unknown")
        happen("location: {latitude: 35.68, longitude: 139.69}", then = 1.days)
        assertContains(timeline.last(), "15 16:5")
    }

    @Test
    fun onlyOneWithoutAPlaceOfItsOwnNeedsTheLocation() {
        val own = rule("type: sun, event: sunrise, offsetMinutes: 30, latitude: 52.5, longitude: 13.4", name = "B")
        given(dusk, own, state = base.copy(location = berlin, denied = setOf(Permission.BackgroundLocation)))
        pass(1.days)
        assertEquals(listOf(0, 1), listOf("r1", "r2").map { runs(it).size })
        assertEquals(listOf(1, 0), core.rules.rules.value.map { core.ruleNeeds.lacksOf(it.rule).size })
    }
}
