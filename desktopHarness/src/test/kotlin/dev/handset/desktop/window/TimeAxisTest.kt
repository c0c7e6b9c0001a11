package dev.handset.desktop.window

import kotlinx.coroutines.runBlocking
import kotlinx.datetime.TimeZone
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertTrue
import kotlin.time.Duration.Companion.days
import kotlin.time.Instant

class TimeAxisTest : WindowTest() {
    @Test
    fun daysBeginAtThePhonesMidnights() {
        val timeline = TimeAxis(Instant.parse("2027-01-11T17:00:00Z"), 2.days, TimeZone.of("Europe/Berlin"))
        assertEquals(listOf("Mon 11", "Tue 12", "Wed 13"), timeline.days)
        assertEquals(listOf(0f, 0.125f, 0.625f, 1f), timeline.ticks)
    }

    @Test
    fun afterAFastForwardTheWeekStartsAtThePhonesTime() {
        val rule = folder.resolve("rule.yaml")
        rule.writeText(
            "{name: A, trigger: {type: interval, everyMinutes: 1440}, action: {steps: [{tool: device_status}]}}",
        )
        window(rules = listOf(rule)) {
            tap("Rules")
            see("7 runs")
            val clock = simulator.phone.clock
            val start = clock.now()
            simulator.fastForward(4.5.days)
            await("the days have passed") { clock.now() - start >= 4.5.days }
            val timeline = TimeAxis(clock.now(), 7.days, clock.zone)
            see(timeline.days[6])
            val shares = runBlocking { simulator.forecast(7) }.single().timeline.map { timeline.shareOf(it.at) }
            assertEquals(7, shares.size)
            assertTrue(shares.all { it in 0f..1f }, "$shares")
        }
    }
}
