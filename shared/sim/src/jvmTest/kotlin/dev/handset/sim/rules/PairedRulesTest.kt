package dev.handset.sim.rules

import dev.handset.rules.RunOutcome.Done
import dev.handset.rules.Skip
import dev.handset.schema.textAt
import dev.handset.sim.SimEvent
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds

/** One rule sets something at a start, and another sets it back at the end. */
class PairedRulesTest : RuleTest() {
    private fun setting(mode: String, trigger: String, more: String = "") =
        rule(trigger, "${more}action: {steps: [{tool: sound_mode, args: {mode: $mode}}]}", name = mode)

    private val modes get() = phone.effects.mapNotNull { it.textAt("mode") }

    private fun plug(vararg states: Boolean) = states.forEach { happen("charging: $it", then = 10.seconds) }

    @Test
    fun aQuickOffAndOnEndsAsOn() {
        given(setting("silent", "type: charging"), setting("normal", "type: charging, event: disconnected"))
        plug(true, false, true)
        assertEquals(listOf("silent", "normal", "silent"), modes)
    }

    @Test
    fun withNoOtherRuleOrWithItsOwnCooldownThatIsARepeat() {
        given(setting("silent", "type: charging"))
        plug(true, false, true)
        assertEquals(listOf(Done, Skip.TooSoon), outcomes)
        given(
            setting("silent", "type: charging", "cooldown: 1h, "),
            setting("normal", "type: charging, event: disconnected"),
        )
        plug(true, false, true)
        assertEquals(listOf(Done, Skip.TooSoon), outcomes)
    }

    @Test
    fun aRuleForAnotherDeviceIsNoOpposite() {
        fun outcomesWithOffRuleFor(device: String): List<Any?> {
            given(
                setting("silent", "type: bluetooth, device: Car"),
                setting("normal", "type: bluetooth, event: disconnected, device: $device"),
            )
            for (name in listOf("Car", "Buds", "Car")) happen("bluetooth: $name", then = 10.seconds)
            return outcomes
        }
        assertEquals(listOf(Done, Skip.TooSoon), outcomesWithOffRuleFor("Buds"))
        assertEquals(listOf(Done, Done), outcomesWithOffRuleFor("car"))
    }

    @Test
    fun aSecondCallRunsWhileItRings() {
        given(setting("silent", "type: call, event: incoming"), setting("normal", "type: call, event: missed"))
        repeat(2) { happen("call: {number: '+15550101', kind: missed}", then = 35.seconds) }
        pass(5.minutes)
        assertEquals(listOf("silent", "normal", "silent", "normal"), modes)
        assertEquals(listOf(0L, 0L), runs().map { it.lateSeconds })
    }

    @Test
    fun twoEndsComeBeforeTheStartInTheirMinute() {
        val events = listOf("A" to 9, "B" to 9, "C" to 10).map { (title, hour) ->
            SimEvent(title, start = "2027-01-11 $hour:00", end = "2027-01-11 ${hour + 1}:00")
        }
        val rules = arrayOf(setting("silent", "type: calendar"), setting("normal", "type: calendar, event: end"))
        given(*rules, state = base.copy(calendar = events))
        pass(2.hours + 30.minutes)
        assertEquals("silent", modes.last())
        assertEquals(true, runs("r2").first().key < runs("r1").last().key)
    }
}
