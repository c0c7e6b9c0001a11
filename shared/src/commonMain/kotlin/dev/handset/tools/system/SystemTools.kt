package dev.handset.tools.system

import dev.handset.capability.Need
import dev.handset.capability.Tool
import dev.handset.capability.ToolResult
import dev.handset.capability.failed
import dev.handset.capability.needing
import dev.handset.capability.needingIf
import dev.handset.capability.sometimesNeeding
import dev.handset.capability.startingActivities
import dev.handset.device.Device
import dev.handset.device.Permission
import dev.handset.device.Radio
import dev.handset.device.SoundMode
import dev.handset.device.Stream
import dev.handset.schema.Doc
import dev.handset.schema.textAt
import dev.handset.tools.apps.onEitherDisplay
import dev.handset.tools.becomes
import dev.handset.tools.onOrOff
import dev.handset.tools.screen.Screens
import dev.handset.tools.word
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.serialization.Serializable

internal fun systemTools(device: Device, screens: Screens): List<Tool> = with(device) {
    val rings = Rings(alarms, clock)
    listOf(
        deviceStatus(device),
        settingGet(settings),
        // Silence is part of Do Not Disturb, so the way out of it needs that permission as well as the way in.
        soundMode(audio)
            .needingIf(Need.Grant(Permission.DoNotDisturb)) { it.textAt("mode") == SoundMode.Silent.word }
            .sometimesNeeding(Permission.DoNotDisturb),
        volumeSet(audio).sometimesNeeding(Permission.DoNotDisturb) { it.textAt("stream") == Stream.Ring.word },
        dndSet(audio).needing(Permission.DoNotDisturb),
        brightnessSet(settings).needing(Permission.WriteSettings),
        flashlight(torch),
        *Radio.entries.map { radioToggle(it, device).needing(Need.Shizuku) }.toTypedArray(),
        rings.alarmSet().startingActivities(),
        rings.alarmDismiss().startingActivities(),
        rings.alarmShow(screens).onEitherDisplay().startingActivities(),
        timerSet(alarms, clock).startingActivities(),
        locationGet(location).needing(Permission.Location),
        settingPut(settings, shizuku).needing(Need.Shizuku),
    )
}

@Serializable
internal data class Switch(@Doc("True for on, false for off.") val on: Boolean)

internal fun switching(what: Words, on: Boolean) = when {
    on -> words("switch_on", "Switch {what} on", "what" to what)
    else -> words("switch_off", "Switch {what} off", "what" to what)
}

/** Flips a switch and reports what was read back. */
internal suspend fun flip(
    what: String,
    on: Boolean,
    path: String,
    isOn: () -> Boolean,
    set: suspend () -> Unit,
): ToolResult {
    if (isOn() == on) return ToolResult("$what is already ${onOrOff(on)}.", unchanged = true)
    set()
    val changed = becomes { isOn() == on }
    if (!changed) {
        val reason = words("failed_ignored", "The phone ignored the change.")
        failed("$what is still ${onOrOff(!on)}: the phone ignored the change.", reason)
    }
    return ToolResult("$what is ${onOrOff(on)} (via $path).")
}
