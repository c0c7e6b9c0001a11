package dev.handset.sim.rules

import dev.handset.rules.RunOutcome
import dev.handset.rules.running.warningForWaits
import dev.handset.schema.parseJson
import dev.handset.sim.DirectCaller
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.time.Duration.Companion.minutes

class ChangeWhileWaitingTest : RuleTest() {
    @Test
    fun aChangeIsWarnedOfJustWhenItEndsTheRun() {
        given(rule("type: daily, time: '8:01'", "action: {steps: [{wait: 1h}, {tool: device_status}]}"))
        val rule = core.rules.find("r1").rule
        val shorter = rule.copy(action = rule.action.copy(steps = rule.action.steps.take(1)))
        assertEquals(null, core.rules.warningForWaits("r1", shorter))
        pass(2.minutes)
        for ((changed, warning) in listOf(rule.copy(name = "B") to null, shorter to "change_ends_wait")) {
            assertEquals(warning, core.rules.warningForWaits("r1", changed)?.key)
            core.rules.save(changed, "r1")
            pass(1.minutes)
            assertEquals(warning == null, runs().single().outcome == RunOutcome.Waiting)
        }
    }

    @Test
    fun theCardForTheAgentsChangeWarnsToo() {
        given(rule("type: daily, time: '8:01'", "action: {steps: [{wait: 1h}, {tool: device_status}]}"))
        pass(2.minutes)
        val caller = DirectCaller(core.hub)
        for (change in listOf(""""name": "B"""", """"enabled": false""")) {
            assertEquals(null, finish { caller.call("rule_update", parseJson("""{"rule": "r1", $change}""")) }.error)
        }
        assertEquals(listOf(false, true), caller.asked.map { "A run is waiting." in it.summary.english })
    }
}
