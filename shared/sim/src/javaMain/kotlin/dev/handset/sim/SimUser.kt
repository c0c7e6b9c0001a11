package dev.handset.sim

import dev.handset.capability.Need
import dev.handset.capability.ToolFailure
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.Permission
import dev.handset.device.Point
import dev.handset.device.Signal
import dev.handset.device.SystemKey
import dev.handset.sim.apps.LAUNCHER
import dev.handset.sim.apps.Typing
import dev.handset.sim.screen.compose
import kotlin.time.Duration

/** Does what the phone's owner would do when asked. */
fun SimPhone.meet(need: Need) = change {
    when (need) {
        Need.Unlock -> copy(locked = false)
        Need.Shizuku -> copy(shizuku = true)
        // Android grants the location all the time only on top of the location, so its card asks for both.
        Need.Grant(Permission.BackgroundLocation) ->
            copy(denied = denied - Permission.Location - Permission.BackgroundLocation)
        is Need.Grant -> copy(denied = denied - need.permission)
        is Need.Reconnect -> copy(disconnected = disconnected - need.permission)
    }
}

/** By way of the launcher, as a person does. The app need not be one that the simulator has. */
fun SimPhone.openAsUser(app: String) {
    tasks.open(MAIN_DISPLAY, LAUNCHER)
    broadcast(Signal.AppInFront(LAUNCHER))
    if (app in tasks.apps) tasks.open(MAIN_DISPLAY, app) else broadcast(Signal.AppInFront(app))
}

/** A tap where [from] and [to] are close, and otherwise a swipe. */
fun SimPhone.touchAsUser(display: Int, from: Point, to: Point, duration: Duration = Duration.ZERO) {
    byHand { input.touch(display, from, to, duration) }
}

/** Null for a step off a recorded app's paths, which the journal tells a person of. */
private fun <T> SimPhone.byHand(step: () -> T): T? = try {
    synchronized(this, step)
} catch (_: ToolFailure) {
    null
}

/** On what shows [label] on the main display. False if nothing does. */
fun SimPhone.tapAsUser(label: String): Boolean {
    val nodes = compose(MAIN_DISPLAY).windows.flatMap { it.root.walk() }
    val centre = nodes.findLast { label in listOf(it.text, it.hint, it.description) }?.bounds?.centre ?: return false
    touchAsUser(MAIN_DISPLAY, centre, centre)
    return true
}

fun SimPhone.pressAsUser(display: Int, key: SystemKey) {
    byHand { input.press(display, key) }
}

/** Into the field that has the focus. False if none has. */
fun SimPhone.typeAsUser(display: Int, text: String) = byHand { input.commit(text, Typing.Keyboard, display) } == true

/** With its notification. */
fun SimPhone.receiveSms(from: String, text: String) {
    change { copy(sms = sms + SimSms(from = from, text = text, at = "${clock.now()}")) }
    broadcast(Signal.SmsReceived(from, text))
    post(SimNotification(MESSAGES_APP, nameOf(from), text, reply = true))
}
