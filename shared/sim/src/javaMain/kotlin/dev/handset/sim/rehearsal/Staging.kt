package dev.handset.sim.rehearsal

import dev.handset.device.Signal
import dev.handset.rules.Rule
import dev.handset.rules.TriggerData
import dev.handset.rules.at
import dev.handset.rules.calls
import dev.handset.rules.followsPhone
import dev.handset.rules.nextRuns
import dev.handset.rules.preview.Staged
import dev.handset.rules.triggers.AppOpenTrigger
import dev.handset.rules.triggers.AreaTrigger
import dev.handset.rules.triggers.BatteryLowTrigger
import dev.handset.rules.triggers.BluetoothTrigger
import dev.handset.rules.triggers.BootTrigger
import dev.handset.rules.triggers.CalendarTrigger
import dev.handset.rules.triggers.CallTrigger
import dev.handset.rules.triggers.ChargingTrigger
import dev.handset.rules.triggers.ConnectionTrigger
import dev.handset.rules.triggers.Crossing
import dev.handset.rules.triggers.HeadsetTrigger
import dev.handset.rules.triggers.ManualTrigger
import dev.handset.rules.triggers.NotificationTrigger
import dev.handset.rules.triggers.ScreenChange
import dev.handset.rules.triggers.ScreenTrigger
import dev.handset.rules.triggers.SmsTrigger
import dev.handset.rules.triggers.TimeTrigger
import dev.handset.rules.triggers.Trigger
import dev.handset.rules.triggers.WifiTrigger
import dev.handset.rules.triggers.roughPlace
import dev.handset.schema.BadInput
import dev.handset.schema.suggest
import dev.handset.sim.SimLocation
import dev.handset.sim.openAsUser
import kotlin.time.Instant

/** Moves a sandbox's phone to the moment when [rule] fires, with the data that is [given], or else with a sample. */
internal class Staging(
    private val sandbox: Sandbox,
    private val rule: Rule,
    private val given: TriggerData = emptyMap(),
) {
    private val scene = Scene(sandbox, given)
    private val phone = sandbox.phone

    /** [chosen] counts from 0. Throws [NotFiring], and [BadInput] for data that the trigger does not have. */
    fun stage(chosen: Int? = null): Staged {
        val index = chosen ?: likeliestTrigger()
        val trigger = rule.triggers[index]
        val unknown = given.keys.find { it !in trigger.dataNames }
        if (unknown != null) {
            throw BadInput("This trigger has no data \"$unknown\". ${suggest(unknown, trigger.dataNames.toList())}")
        }
        return stage(trigger).copy(trigger = index)
    }

    /** The first that has the given data. Among times, the one that comes first. */
    private fun likeliestTrigger(): Int {
        val first = rule.triggers.find { it.dataNames.containsAll(given.keys) } ?: return 0
        if (first !is TimeTrigger) return rule.triggers.indexOf(first)
        val next = rule.triggers.filterIsInstance<TimeTrigger>().minBy { nextRunOf(it) ?: Instant.DISTANT_FUTURE }
        return rule.triggers.indexOf(next)
    }

    private fun stage(trigger: Trigger): Staged = when (trigger) {
        is TimeTrigger -> withNoData {
            // If its conditions rule out every time, the run at the first shows that.
            (nextRunOf(trigger) ?: nextRunOf(trigger, Rule(rule.name, triggers = rule.triggers)))?.let(scene::goTo)
        }
        is SmsTrigger -> scene.stageSms(trigger)
        is CallTrigger -> scene.stageCall(trigger)
        is NotificationTrigger -> scene.stageNotification(trigger)
        is CalendarTrigger -> scene.stageEvent(trigger, rule)
        is WifiTrigger -> stageLink(trigger, "Home") { name ->
            phone.change { copy(wifi = wifi || name != null, ssid = name) }
        }
        is BluetoothTrigger -> stageLink(trigger, "Headphones") { name ->
            phone.change { copy(bluetooth = bluetooth || name != null, bluetoothDevice = name) }
        }
        is AppOpenTrigger -> stageApp(trigger)
        is BatteryLowTrigger -> stageBattery(trigger)
        is ChargingTrigger -> withNoData { phone.change { copy(charging = trigger.firesOnConnecting) } }
        is HeadsetTrigger -> withNoData { phone.change { copy(headset = trigger.firesOnConnecting) } }
        is ScreenTrigger -> withNoData { stageScreen(trigger) }
        is AreaTrigger -> withNoData { stageArea(trigger) }
        BootTrigger, ManualTrigger -> withNoData {}
    }

    private fun withNoData(stage: () -> Unit) = Staged(trigger = 0).also { stage() }

    private fun nextRunOf(trigger: TimeTrigger, of: Rule = rule): Instant? {
        val alone = of.copy(triggers = listOf(trigger))
        val located = if (alone.followsPhone) alone.at(scene.device.roughPlace()) else alone
        return located.nextRuns(phone.clock.now(), phone.clock.zone).firstOrNull()
    }

    /** [connect] gets null for a link that ends. */
    private fun stageLink(trigger: ConnectionTrigger, sample: String, connect: (name: String?) -> Unit): Staged {
        val name = given["name"] ?: trigger.wantedName ?: sample
        val data = scene.dataOf(trigger, Signal.Connection(trigger.link, trigger.firesOnConnecting, name))
            ?: scene.misfit(trigger, "name")
        connect(name.takeIf { trigger.firesOnConnecting })
        return Staged(trigger = 0, data, isSample = true)
    }

    private fun stageApp(trigger: AppOpenTrigger): Staged {
        val app = scene.packageOf(given["app"] ?: trigger.app)
        val data = scene.dataOf(trigger, Signal.AppInFront(app)) ?: scene.misfit(trigger, "app")
        phone.openAsUser(app)
        return Staged(trigger = 0, data, isSample = true)
    }

    private fun stageBattery(trigger: BatteryLowTrigger): Staged {
        val percent = (given["percent"] ?: "${trigger.threshold}").removeSuffix("%").trim().toIntOrNull()
            ?.takeIf { it in 0..100 } ?: throw BadInput("The data percent must be a whole number from 0 to 100.")
        val data = scene.dataOf(trigger, Signal.BatteryLevel(percent)) ?: scene.misfit(trigger, "percent")
        phone.change { copy(battery = percent) }
        return Staged(trigger = 0, data, isSample = true)
    }

    /** Steps that need the screen would wait for an unlock, which nobody gives here. */
    private fun stageScreen(trigger: ScreenTrigger) {
        val tools = sandbox.core.hub.index
        val needsScreen =
            rule.action.agent != null || rule.calls.any { tools.onPhone(it.tool)?.descriptor?.needsUnlock == true }
        phone.change { copy(locked = trigger.event != ScreenChange.Unlock && (locked || !needsScreen)) }
    }

    /** At its centre, or well outside it, towards the equator. */
    private fun stageArea(trigger: AreaTrigger) {
        val away = if (trigger.event == Crossing.Leave) 2 * trigger.outerMetres / METRES_IN_A_DEGREE else 0.0
        val latitude = if (trigger.latitude > 0) trigger.latitude - away else trigger.latitude + away
        phone.change { copy(location = SimLocation(latitude, trigger.longitude)) }
    }
}

private const val METRES_IN_A_DEGREE = 111_000
