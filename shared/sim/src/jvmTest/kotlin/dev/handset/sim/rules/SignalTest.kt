package dev.handset.sim.rules

import dev.handset.rules.RunOutcome
import dev.handset.rules.Skip
import dev.handset.sim.apps.OWN_PACKAGE
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds

class SignalTest : RuleTest() {
    private val done = RunOutcome.Done
    private val home = "location: {latitude: 52.52, longitude: 13.405}"
    private val away = "location: {latitude: 52.53, longitude: 13.405}"

    @Test
    fun eachTriggerFiresForItsOwnEventOnly() {
        val cases = listOf(
            Triple("type: wifi, ssid: Home", "wifi: Cafe", "wifi: Home"),
            Triple("type: wifi, ssid: Home, event: disconnected", "wifi: Home", "wifi: Cafe"),
            Triple("type: bluetooth, device: Car", "bluetooth: Buds", "bluetooth: car"),
            Triple("type: charging", "headset: true", "charging: true"),
            Triple("type: headset, event: disconnected", "headset: true", "headset: false"),
            Triple("type: battery_low, percent: 15", "battery: 16", "battery: 15"),
            Triple("type: screen, event: off", "battery: 5", "locked: true"),
            Triple("type: screen, event: on", "locked: true", "locked: false"),
            Triple("type: screen, event: unlock", "locked: true", "locked: false"),
            Triple("type: app_open, app: clock", "open: com.example.shop", "open: com.android.deskclock"),
            Triple("type: area, latitude: 52.52, longitude: 13.405", away, home),
            Triple("type: area, latitude: 52.52, longitude: 13.405, event: leave", home, away),
            Triple("type: boot", "locked: true", "off: 1"),
            Triple(
                "type: notification, app: Messages, keyword: 快递",
                "notification: {app: com.example.shop, text: 快递}",
                "notification: {app: com.android.messaging, text: 您的快递到了}",
            ),
        )
        for ((trigger, other, own) in cases) {
            given(rule(trigger))
            happen(other)
            assertEquals(emptyList(), outcomes, trigger)
            happen(own)
            assertEquals(listOf(done), outcomes, trigger)
        }
    }

    @Test
    fun aConnectionNeedsNoAlarmToCountOnADozingPhone() {
        given(rule("type: charging"))
        happen("doze: 50, charging: true", then = 6.seconds)
        assertEquals(listOf(done), outcomes)
    }

    @Test
    fun aBlipAFlappingLinkAndAReadingAtTheEdgeRunNothingMore() {
        given(rule("type: wifi"), rule("type: battery_low", name = "B"))
        happen("wifi: Home", then = 2.seconds)
        happen("wifi: 'off'", then = 11.minutes)
        assertEquals(emptyList(), outcomes)
        repeat(30) { listOf("wifi: Home, battery: 20", "wifi: 'off', battery: 22").forEach { happen(it, 40.seconds) } }
        assertEquals(listOf(done, done, Skip.Flapping), outcomes)
        assertEquals(1, runs("r2").size)
    }

    @Test
    fun theLimitsHoldThroughAStormAndARestart() {
        given(rule("type: notification"))
        notify("first", then = 1.seconds)
        sandbox.restart()
        notify("second", then = 1.minutes)
        assertEquals(listOf(0L, 59L), runs().map { it.lateSeconds })
        repeat(300) { notify("storm $it", then = 20.seconds) }
        happen("off: 1")
        notify("after")
        assertEquals(50 to Skip.DailyLimit, outcomes.count { it == done } to outcomes.last())
        pass(1.days)
        notify("next day")
        assertEquals(done, outcomes.last())
    }

    @Test
    fun handsetsOwnNotificationsRunNothing() {
        given(rule("type: notification"))
        notify("Done", app = OWN_PACKAGE)
        assertEquals(listOf(Skip.OwnNotification), outcomes)
    }

    @Test
    fun aLoopBetweenRulesIsCaughtAndNamed() {
        fun switch(on: Boolean) = "action: {steps: [{tool: wifi_toggle, args: {on: $on}}]}"
        given(rule("type: wifi", switch(false)), rule("type: wifi, event: disconnected", switch(true), name = "B"))
        happen("wifi: Home", then = 1.hours)
        assertEquals("It would be a loop: A → B → A.", runs().last().reason.english)
        assertEquals(2, phone.effects.size)
    }

    @Test
    fun anAgentStopsAtItsBudgetUntilTheNextDay() {
        given(rule("type: interval, everyMinutes: 360", "tokenBudget: 1000, action: {agent: Look}"))
        pass(30.hours)
        assertEquals(listOf(done, done, Skip.Budget, Skip.Budget, done), outcomes)
    }
}
