package dev.handset.tools.system

import dev.handset.capability.CallContext
import dev.handset.capability.Consequence
import dev.handset.capability.ErrorCode
import dev.handset.capability.RepeatableEffect
import dev.handset.capability.ToolFacts
import dev.handset.capability.ToolFailure
import dev.handset.capability.ToolResult
import dev.handset.device.Device
import dev.handset.device.Radio
import dev.handset.policy.Topic
import dev.handset.tools.onOrOff
import dev.handset.tools.runOrFail
import dev.handset.words.Words
import dev.handset.words.words

/** [service] is its name for `svc`. */
private class RadioSwitch(val name: String, val label: Words, val service: String, val causes: Set<Consequence>)

private val Radio.switch
    get() = when (this) {
        Radio.Wifi -> RadioSwitch(
            name = "wifi",
            label = words("switch_wifi", "Wi-Fi"),
            service = "wifi",
            causes = setOf(Consequence.WifiChange),
        )
        Radio.Bluetooth -> RadioSwitch(
            name = "bluetooth",
            label = words("switch_bluetooth", "Bluetooth"),
            service = "bluetooth",
            causes = setOf(Consequence.BluetoothChange),
        )
        Radio.MobileData -> RadioSwitch(
            name = "mobile_data",
            label = words("switch_mobile_data", "Mobile data"),
            service = "data",
            causes = emptySet(),
        )
    }

internal val Radio.label get() = switch.label.english

internal fun radioToggle(radio: Radio, device: Device) = switchTool(
    name = "${radio.switch.name}_toggle",
    label = radio.switch.label,
    description = "Switch ${radio.label} on or off. Without Shizuku it shows the switch to the user.",
    facts = ToolFacts(
        topic = Topic.Radios,
        causes = radio.switch.causes,
        effect = RepeatableEffect("${radio.switch.name}.set"),
    ),
    isOn = { device.radios.isOn(radio) },
) { on ->
    val isOn = { device.radios.isOn(radio) }
    if (isOn() != on && !device.shizuku.connect()) {
        handOver(radio, on, device)
    } else {
        flip(radio.label, on, "Shizuku", isOn) {
            device.shizuku.runOrFail("svc", radio.switch.service, if (on) "enable" else "disable")
        }
    }
}

private suspend fun CallContext.handOver(radio: Radio, on: Boolean, device: Device): ToolResult {
    val state = "${radio.label} is still ${onOrOff(!on)}: without Shizuku only the user can switch it"
    if (device.access.isLocked()) throw ToolFailure(ErrorCode.WaitingForUser, "$state, and the phone is locked.")
    device.radios.openPanel(radio)
    val instruction = words("switch_yourself", "{action}.", "action" to switching(radio.switch.label, on))
    askUntil(instruction) { device.radios.isOn(radio) == on }
    val isFlipped = device.radios.isOn(radio) == on
    // Otherwise the switch is to stay on the screen.
    turn.hasSentUserAway = isFlipped
    if (isFlipped) return ToolResult("${radio.label} is ${onOrOff(on)} (the user switched it).")
    throw ToolFailure(ErrorCode.NeedsUser, "$state. Its switch is now on the screen; ask them to tap it.")
}
