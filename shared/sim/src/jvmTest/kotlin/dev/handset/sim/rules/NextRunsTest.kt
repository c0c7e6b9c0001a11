package dev.handset.sim.rules

import dev.handset.rules.RunOutcome
import dev.handset.rules.hindrance
import dev.handset.rules.nextRuns
import dev.handset.rules.readRule
import dev.handset.sim.SimLocation
import kotlinx.datetime.toLocalDateTime
import kotlin.random.Random
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertNull
import kotlin.test.assertTrue
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.minutes

class NextRunsTest : RuleTest() {
    private fun ruleOf(triggers: String, conditions: String, more: String = "", name: String = "A") =
        "{name: $name, trigger: [$triggers], conditions: {$conditions}, $more action: {steps: [{tool: device_status}]}}"

    private fun read(triggers: String, conditions: String) =
        yaml(ruleOf(triggers, conditions)).readRule(core.ruleCheck::fitToStore)

    private fun next(triggers: String, conditions: String) = read(triggers, conditions)
        .nextRuns(phone.clock.now(), phone.clock.zone).take(3).joinToString {
            "${it.toLocalDateTime(phone.clock.zone)}"
        }

    private fun hindrance(triggers: String, conditions: String) =
        read(triggers, conditions).hindrance(phone.clock.now(), phone.clock.zone)?.english

    @Test
    fun conditionsOnDaysAndTimesCountAndTheOthersAreTakenToHold() {
        given()
        val daily = "{type: daily, time: 17:00}"
        val weekends = "2027-01-16T17:00, 2027-01-17T17:00, 2027-01-23T17:00"
        assertEquals(weekends, next(daily, "days: [sat, sun], charging: true"))
        assertEquals(weekends, next(daily, "not: {days: [mon, tue, wed, thu, fri]}"))
        assertEquals(weekends, next(daily, "anyOf: [{days: [sat]}, {days: [sun], ssid: Home}, {to: 9:00}]"))
        assertEquals(next(daily, ""), next(daily, "anyOf: [{days: [sat]}, {ssid: Home}]"))
        assertEquals(next(daily, ""), next(daily, "not: {days: [mon], ssid: Home}"))
        assertEquals(
            "2027-08-13T09:00, 2028-10-13T09:00, 2029-04-13T09:00",
            next("{type: monthly, day: 13, time: 9:00}", "days: [fri]"),
        )
    }

    @Test
    fun itEndsWhenTheyNeverHoldAndSaysSo() {
        given()
        val never = listOf(
            "{type: daily, time: 12:00}" to "from: 22:00, to: 7:00",
            "{type: weekly, days: [mon], time: 9:00}, {type: once, at: 2027-01-12 9:00}" to "days: [sat]",
            "{type: interval, everyMinutes: 60}" to "from: 9:10, to: 9:50",
            "{type: yearly, month: 1, day: 1, time: 9:00}" to "from: 10:00",
            "{type: sun, event: sunset, latitude: 52.5, longitude: 13.4}" to "to: 12:00",
            "{type: boot}" to "days: [mon], not: {days: [mon, tue]}",
        )
        for ((triggers, conditions) in never) {
            assertEquals("", next(triggers, conditions))
            assertContains("${hindrance(triggers, conditions)}", "It can never run")
        }
        assertNull(hindrance("{type: daily, time: 12:00}, {type: boot}", "from: 22:00"))
        assertNull(hindrance("{type: interval, everyMinutes: 1441}", "from: 7:00, to: 7:30, days: [sun]"))
    }

    @Test
    fun theSchedulerRunsRulesAtJustThoseTimesOverAClockChange() {
        val random = Random(4)
        fun time() = "'${random.nextInt(24)}:${listOf("00", "30").random(random)}'"
        fun days() = listOf("mon", "tue", "wed", "thu", "fri", "sat", "sun").shuffled(random).take(random.nextInt(1, 6))
        fun trigger() = listOf(
            "{type: daily, time: ${time()}}",
            "{type: weekly, time: ${time()}, days: ${days()}}",
            "{type: monthly, time: ${time()}, day: ${random.nextInt(26, 30)}}",
            "{type: interval, everyMinutes: ${random.nextInt(100, 900)}}",
            "{type: sun, event: sunrise, offsetMinutes: ${random.nextInt(-90, 90)}}",
        ).random(random)
        fun condition() = listOf("days: ${days()}", "from: '${random.nextInt(24)}:15', to: ${time()}").random(random)
        fun conditions() = listOf(
            "",
            condition(),
            "not: {${condition()}}",
            "anyOf: [{${condition()}}, {${condition()}}]",
        ).random(random)
        val rules = List(25) { index ->
            val triggers = List(random.nextInt(1, 4)) { trigger() }.distinct().joinToString()
            ruleOf(triggers, conditions(), listOf("", "cooldown: 3h,").random(random), "R$index")
        } + ruleOf("{type: interval, everyMinutes: 20}", "", name = "Capped")
        given(*rules.toTypedArray(), state = base.copy(now = "2027-03-26 8:05", location = SimLocation(52.5, 13.4)))
        val end = phone.clock.now() + 4.days
        val foretold = core.rules.rules.value.map {
            core.ruleTimes.nextRuns(it.rule).takeWhile { at -> at <= end }.toList()
        }
        pass(4.days)
        assertTrue(foretold.sumOf { it.size } > 300)
        for ((index, times) in foretold.withIndex()) {
            val done = runs("r${index + 1}").filter { it.outcome == RunOutcome.Done }
            assertEquals(times, done.map { it.at }, rules[index])
        }
    }

    @Test
    fun theCooldownOfTheLastRunCounts() {
        given(ruleOf("{type: interval, everyMinutes: 15}", "", "cooldown: 50m,"))
        pass(20.minutes)
        assertEquals(runs().single().at + 60.minutes, core.ruleTimes.nextRuns(core.rules.find("A").rule).first())
    }
}
