package dev.handset.tools.system

import dev.handset.capability.Group
import dev.handset.capability.RepeatableEffect
import dev.handset.capability.ToolFacts
import dev.handset.capability.ToolResult
import dev.handset.capability.changing
import dev.handset.capability.tool
import dev.handset.capability.wrongArguments
import dev.handset.device.Namespace
import dev.handset.device.SettingsPort
import dev.handset.device.TorchPort
import dev.handset.policy.Risk
import dev.handset.policy.Topic
import dev.handset.schema.Doc
import dev.handset.schema.Within
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.serialization.Serializable
import kotlin.math.roundToInt

private const val BRIGHTNESS = "screen_brightness"
private const val AUTOMATIC = "screen_brightness_mode"
private const val BRIGHTEST = 255
private val NO_LEVEL = words("fault_brightness", "Give either a level or automatic brightness.")

@Serializable
internal data class SetBrightness(
    @Doc("A fixed level.") @Within(0, 100) val percent: Int? = null,
    @Doc("Let the phone adapt to the light, instead of a fixed level.") val auto: Boolean = false,
)

/** An automatic brightness has no [level], since that changes by itself. */
@Serializable
internal data class Brightness(val level: Int?)

internal fun brightness(settings: SettingsPort) = PhoneSetting(
    kind = "brightness",
    states = Brightness.serializer(),
    name = { words("value_brightness", "the brightness") },
    shown = { (level) -> level?.let { verbatim("${percentOf(it)}%") } ?: words("value_automatic", "automatic") },
    get = { Brightness(settings.fixedBrightness().takeIf { !settings.isBrightnessAutomatic() }) },
) { _, (level) -> settings.setBrightness(level) }

private fun SettingsPort.isBrightnessAutomatic() = get(Namespace.System, AUTOMATIC) == "1"

private fun SettingsPort.fixedBrightness() = get(Namespace.System, BRIGHTNESS)?.toIntOrNull()

private fun SettingsPort.setBrightness(level: Int?) {
    putSystem(AUTOMATIC, if (level == null) "1" else "0")
    if (level != null) putSystem(BRIGHTNESS, "$level")
}

private fun percentOf(level: Int) = (level * 100.0 / BRIGHTEST).roundToInt()

internal fun brightnessSet(settings: SettingsPort) = tool<SetBrightness>(
    name = "brightness_set",
    group = Group.System,
    risk = Risk.Write,
    description = "Set the screen's brightness, or make it automatic.",
    facts = ToolFacts(
        Topic.Lights,
        setsValue = true,
        effect = RepeatableEffect("setting.put"),
        restores = brightness(settings),
    ),
    summary = { (percent, auto) ->
        if (auto == (percent != null)) wrongArguments("Give either percent or auto: true.", NO_LEVEL, "percent")
        when (percent) {
            null -> words("brightness_auto", "Set the brightness to automatic")
            else -> words("brightness_set", "Set the brightness to {percent}%", "percent" to percent)
        }
    },
) { (percent) ->
    val before = settings.describeBrightness()
    // Zero turns some screens black.
    val level = percent?.let { (it * BRIGHTEST / 100.0).roundToInt().coerceAtLeast(1) }
    changing(brightness(settings), SOLE) { settings.setBrightness(level) }
    val after = settings.describeBrightness()
    ToolResult("The brightness is $after.", unchanged = after == before)
}

internal fun SettingsPort.describeBrightness(): String =
    if (isBrightnessAutomatic()) "automatic" else fixedBrightness()?.let { "${percentOf(it)}%" } ?: "unknown"

internal fun flashlight(torch: TorchPort) = switchTool(
    name = "flashlight",
    description = "Switch the flashlight on or off.",
    label = words("switch_flashlight", "the flashlight"),
    facts = ToolFacts(Topic.Lights, effect = RepeatableEffect("flashlight.set")),
    isOn = torch::isOn,
) { on -> flip("The flashlight", on, "the system API", torch::isOn) { torch.set(on) } }
