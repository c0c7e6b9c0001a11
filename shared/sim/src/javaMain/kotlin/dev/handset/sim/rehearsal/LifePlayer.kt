package dev.handset.sim.rehearsal

import dev.handset.device.Signal
import dev.handset.rules.triggers.DailyTrigger
import dev.handset.rules.triggers.WeeklyTrigger
import dev.handset.scenario.IncomingSms
import dev.handset.sim.PhoneState
import dev.handset.sim.openAsUser
import dev.handset.sim.playCall
import dev.handset.sim.post
import dev.handset.sim.receiveSms
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch
import kotlin.time.Duration
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds

/** Makes the events of a [Life] happen to a sandbox's phone. */
class LifePlayer(private val sandbox: Sandbox) {
    private val phone = sandbox.phone
    private val world = CoroutineScope(sandbox.time.dispatcher)

    /** The network keeps them while the phone is off. */
    private val heldTexts = mutableListOf<IncomingSms>()

    /** Each happens when the sandbox's time comes to it. */
    fun schedule(life: Life) = life.events.forEach { event ->
        if (event.isDaily) scheduleDaily(event) else scheduleOnce(event)
    }

    private fun scheduleOnce(event: LifeEvent) {
        val wait = phone.timeOf(event.at) - phone.clock.now()
        if (wait.isNegative()) return
        world.launch {
            delay(wait)
            happenRepeatedly(event)
        }
    }

    private fun scheduleDaily(event: LifeEvent) {
        world.launch {
            while (true) {
                awaitTimeOf(event)
                happenRepeatedly(event)
            }
        }
    }

    private suspend fun happenRepeatedly(event: LifeEvent) {
        for (count in 1..event.repeat) {
            happen(event, count)
            delay(event.everySeconds.seconds)
        }
    }

    private suspend fun awaitTimeOf(event: LifeEvent) {
        val trigger = if (event.days == null) DailyTrigger(event.at) else WeeklyTrigger(event.at, event.days)
        do {
            val now = phone.clock.now()
            val wait = trigger.slotsAfter(now, phone.clock.zone).first().instant(phone.clock.zone) - now
            // In steps, since the phone may travel meanwhile.
            delay(minOf(wait, 1.hours))
        } while (wait > 1.hours)
    }

    fun happen(event: LifeEvent, count: Int = 1) {
        phone.change { after(event) }
        event.clock?.let { phone.setClockOn(it.minutes) }
        event.open?.let(phone::openAsUser)
        event.notification?.run {
            phone.post(copy(title = title.replace("{n}", "$count"), text = text.replace("{n}", "$count")))
        }
        event.sms?.run { heldTexts += copy(text = text.replace("{n}", "$count")) }
        if (sandbox.isOn) {
            deliverTexts()
            event.call?.let(phone::playCall)
        }
        event.doze?.let { phone.wakeAlarm.holdBack(it.minutes) }
        event.off?.let { switchOffFor(it.minutes) }
    }

    private fun deliverTexts() {
        heldTexts.forEach { phone.receiveSms(it.from, it.text) }
        heldTexts.clear()
    }

    private fun switchOffFor(span: Duration) {
        if (!sandbox.isOn) return
        sandbox.switchOff()
        world.launch {
            delay(span)
            sandbox.restart()
            phone.broadcast(Signal.Boot)
            deliverTexts()
        }
    }
}

private fun PhoneState.after(event: LifeEvent): PhoneState {
    fun joined(now: String?, wanted: String?) = if (wanted == null) now else wanted.takeUnless { it == "off" }
    return copy(
        ssid = joined(ssid, event.wifi),
        bluetoothDevice = joined(bluetoothDevice, event.bluetooth),
        bluetooth = bluetooth || joined(null, event.bluetooth) != null,
        charging = event.charging ?: charging,
        headset = event.headset ?: headset,
        battery = event.battery ?: battery,
        locked = event.locked ?: locked,
        location = event.location ?: location,
        zone = event.zone ?: zone,
    )
}
