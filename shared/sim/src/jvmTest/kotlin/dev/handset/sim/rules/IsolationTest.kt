package dev.handset.sim.rules

import dev.handset.core.Core
import dev.handset.core.Host
import dev.handset.device.AppsPort
import dev.handset.device.Device
import dev.handset.device.StatusPort
import dev.handset.device.WakeAlarmPort
import dev.handset.rules.RunOutcome
import dev.handset.rules.running.AgentRunner
import dev.handset.rules.triggers.Slot
import dev.handset.session.Nobody
import dev.handset.session.People
import dev.handset.sim.SimPhone
import dev.handset.sim.rehearsal.RuleOnlyStores
import kotlinx.coroutines.Dispatchers
import okio.FileSystem
import okio.Path.Companion.toOkioPath
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.time.Duration
import kotlin.time.Duration.Companion.days
import kotlin.time.Duration.Companion.hours

/** Whatever goes wrong with one rule, the others fire and the alarm is kept. */
class IsolationTest : RuleTest() {
    private val faults = mutableListOf<String?>()
    private val atNine = "type: daily, time: 9:00"

    /** Starts a core that has the stored rules, and sees the phone through [seenAs]. */
    private fun start(vararg rules: String, seenAs: (SimPhone) -> Device) {
        given(*rules)
        sandbox.switchOff()
        val host = Host(
            device = seenAs(phone),
            signals = phone.signals,
            people = People { Nobody },
            stores = RuleOnlyStores(rules = store),
            engine = { error("It needs no engine.") },
            home = folder.toOkioPath(),
            files = FileSystem.SYSTEM,
            wallClock = sandbox.time.clock,
            context = sandbox.time.dispatcher,
            io = Dispatchers.IO,
            faults = { faults += it.message },
        )
        Core(host).start()
        pass(Duration.ZERO)
    }

    @Test
    fun aPortThatFailsOneRuleLeavesTheOthers() {
        val whileCharging = "conditions: {charging: true}, action: {steps: [{tool: flashlight, args: {on: true}}]}"
        val light = "action: {steps: [{tool: flashlight, args: {on: true}}]}"
        start(rule("type: notification"), rule(atNine, whileCharging, "B"), rule(atNine, light, "C")) { phone ->
            object : Device by phone {
                override val apps = object : AppsPort by phone.apps {
                    override fun find(packageName: String): Nothing = error("No packages")
                }
                override val status = object : StatusPort by phone.status {
                    override fun battery(): Nothing = error("No battery")
                }
            }
        }
        notify("a")
        notify("b")
        pass(1.days + 2.hours)
        assertEquals(listOf("It met an unexpected error: No packages" to 2), runs().map { "${it.reason}" to it.count })
        assertEquals(List(2) { RunOutcome.Failed }, runs("r2").map { it.outcome })
        assertEquals(List(2) { RunOutcome.Done }, runs("r3").map { it.outcome })
        assertEquals(setOf<String?>("No packages", "No battery"), faults.toSet())
    }

    @Test
    fun anAlarmThatCannotBeSetIsSetAtTheNextSignal() {
        var isRefused = true
        start(rule(atNine)) { phone ->
            object : Device by phone {
                override val wakeAlarm = WakeAlarmPort { if (isRefused) error("No alarm") else phone.wakeAlarm.set(it) }
            }
        }
        isRefused = false
        happen("headset: true", then = 2.hours)
        assertEquals(listOf("11 09:00 Done"), timeline)
        assertEquals(listOf<String?>("No alarm"), faults)
    }

    @Test
    fun anAgentThatThrowsFailsItsRunWithTheCause() {
        agent = AgentRunner { error("Out of order") }
        given(rule(atNine, "action: {agent: Go}"))
        pass(2.hours)
        assertEquals("It met an unexpected error: Out of order", runs().single().reason.english)
    }

    @Test
    fun aStoredSlotThatIsNoTimeIsWorkedOutAgain() {
        given(rule(atNine))
        sandbox.switchOff()
        val state = store.state("r1")
        store.saveState("r1", state.copy(triggers = state.triggers.map { it.copy(slot = Slot("soon")) }))
        sandbox.restart()
        pass(2.hours)
        assertEquals(listOf("11 09:00 Done"), timeline)
    }
}
