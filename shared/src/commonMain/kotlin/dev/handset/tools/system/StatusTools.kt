package dev.handset.tools.system

import dev.handset.capability.ErrorCode
import dev.handset.capability.Group
import dev.handset.capability.NoArguments
import dev.handset.capability.ToolFacts
import dev.handset.capability.ToolFailure
import dev.handset.capability.ToolResult
import dev.handset.capability.tool
import dev.handset.device.Device
import dev.handset.device.LocationPort
import dev.handset.device.Radio
import dev.handset.device.Stream
import dev.handset.policy.Reads
import dev.handset.policy.Risk
import dev.handset.policy.TextSource
import dev.handset.policy.Topic
import dev.handset.schema.fixed
import dev.handset.tools.comms.inOneLine
import dev.handset.tools.onOrOff
import dev.handset.tools.show
import dev.handset.tools.word
import dev.handset.words.words
import kotlinx.datetime.toLocalDateTime
import kotlin.math.abs

internal fun deviceStatus(device: Device) = tool<NoArguments>(
    name = "device_status",
    group = Group.System,
    risk = Risk.Read,
    description = "Time, battery, network, sound, brightness, lock state and next alarm.",
    facts = ToolFacts(gives = listOf("battery", "charging", "online", "soundMode", "nextAlarm")),
    summary = { words("device_status", "Read the phone's status") },
) {
    with(device) {
        val hardware = status.hardware()
        val battery = status.battery()
        val sims = telephony.sims()
        val isOnline = status.isOnline()
        val soundMode = audio.soundMode().word
        val nextAlarm = alarms.next()
        val lines = listOfNotNull(
            "Phone: ${hardware.model}, Android ${hardware.androidVersion}, ${hardware.locale}",
            "Time: ${clock.show(clock.now())} (${clock.zone.id})",
            "Battery: ${battery.percent}%, ${if (battery.charging) "charging" else "not charging"}",
            "Network: ${if (isOnline) "online" else "offline"}; " +
                Radio.entries.joinToString { "${it.label} ${onOrOff(radios.isOn(it))}" },
            if (sims.size > 1) "SIMs: ${sims.inOneLine()}" else null,
            "Sound: $soundMode, Do Not Disturb ${onOrOff(audio.isDoNotDisturb())}; " +
                Stream.entries.joinToString { "${it.word} ${audio.percent(it)}%" },
            "Screen: ${if (access.isLocked()) "locked" else "unlocked"}, brightness ${settings.describeBrightness()}",
            "Flashlight: ${onOrOff(torch.isOn())}",
            "Next alarm: ${nextAlarm?.let(clock::show) ?: "none"}",
            "Shizuku: ${if (shizuku.isReady()) "ready" else "not running"}",
        )
        ToolResult(lines.joinToString("\n")).giving(
            "battery" to battery.percent,
            "charging" to battery.charging,
            "online" to isOnline,
            "soundMode" to soundMode,
            "nextAlarm" to nextAlarm?.toLocalDateTime(clock.zone),
        )
    }
}

internal fun locationGet(location: LocationPort) = tool<NoArguments>(
    name = "location_get",
    group = Group.System,
    risk = Risk.Sensitive,
    description = "The phone's current latitude and longitude.",
    reads = Reads.usersOwn(TextSource.Location),
    facts = ToolFacts(Topic.Location, gives = listOf("latitude", "longitude", "accuracy")),
    summary = { words("location_get", "Read where the phone is") },
) {
    val position = location.current()
        ?: throw ToolFailure(
            ErrorCode.NeedsUser,
            "There is no position. The user may need to switch location on.",
            words("failed_no_position", "There is no position. Location may be off."),
        )
    ToolResult(
        "Latitude ${position.latitude}, longitude ${position.longitude}, within ${position.accuracyMetres} m.",
    ).giving(
        "latitude" to position.latitude.inDegrees(),
        "longitude" to position.longitude.inDegrees(),
        "accuracy" to position.accuracyMetres,
    )
}

/** To a tenth of a metre, and never with an exponent, which a place in Greenwich would get. */
private fun Double.inDegrees() = (if (this < 0) "-" else "") + fixed(abs(this), places = 6).trimEnd('0').trimEnd('.')
