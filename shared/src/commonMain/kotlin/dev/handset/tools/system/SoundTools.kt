package dev.handset.tools.system

import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.RepeatableEffect
import dev.handset.capability.ToolFacts
import dev.handset.capability.ToolResult
import dev.handset.capability.changing
import dev.handset.capability.tool
import dev.handset.device.AudioPort
import dev.handset.device.SoundMode
import dev.handset.device.Stream
import dev.handset.policy.Risk
import dev.handset.policy.Topic
import dev.handset.schema.Doc
import dev.handset.schema.Within
import dev.handset.tools.word
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.serialization.Serializable
import kotlin.math.roundToInt

@Serializable
internal data class SetVolume(
    @Doc("Which volume to change.") @Means(Meaning.Setting) val stream: Stream,
    @Doc("Target level.") @Within(0, 100) val percent: Int,
)

/** Android changes the [ringer] with the ring volume, so that is put back with it. */
@Serializable
internal data class Volume(val level: Int, val steps: Int, val ringer: SoundMode?)

private fun volumes(audio: AudioPort) = PhoneSetting(
    kind = "volume",
    states = Volume.serializer(),
    name = { words("value_volume", "the {stream} volume", "stream" to streamOf(it).wording) },
    shown = { verbatim("${(it.level * 100.0 / it.steps).roundToInt()}%") },
    get = { key ->
        val stream = streamOf(key)
        Volume(audio.level(stream), audio.steps(stream), audio.soundMode().takeIf { stream == Stream.Ring })
    },
) { key, volume ->
    audio.setLevel(streamOf(key), volume.level)
    if (volume.ringer != null && volume.ringer != audio.soundMode()) audio.setSoundMode(volume.ringer)
}

private fun streamOf(key: String) = Stream.entries.first { it.word == key }

internal fun volumeSet(audio: AudioPort) = tool<SetVolume>(
    name = "volume_set",
    group = Group.System,
    risk = Risk.Write,
    description = "Set one volume. Reports the level that the phone kept.",
    facts = ToolFacts(
        Topic.Sound,
        setsValue = true,
        effect = RepeatableEffect("volume.set"),
        restores = volumes(audio),
    ),
    summary = {
        words(
            "volume_set",
            "Set the {stream} volume to {percent}%",
            "stream" to it.stream.wording,
            "percent" to it.percent,
        )
    },
) { (stream, percent) ->
    val before = audio.level(stream)
    // A quiet volume must not round down to silence.
    val level = (percent * audio.steps(stream) / 100.0).roundToInt().coerceAtLeast(minOf(percent, 1))
    changing(volumes(audio), stream.word) { audio.setLevel(stream, level) }
    val kept = "step ${audio.level(stream)} of ${audio.steps(stream)}"
    ToolResult("The ${stream.word} volume is at ${audio.percent(stream)}% ($kept).", audio.level(stream) == before)
}

private val Stream.wording
    get() = when (this) {
        Stream.Media -> words("volume_media", "media")
        Stream.Ring -> words("volume_ring", "ring")
        Stream.Alarm -> words("volume_alarm", "alarm")
        Stream.Notification -> words("volume_notification", "notification")
    }

internal fun AudioPort.percent(stream: Stream) = (level(stream) * 100.0 / steps(stream)).roundToInt()

@Serializable
internal data class SetSoundMode(val mode: SoundMode)

private fun ringer(audio: AudioPort) = PhoneSetting(
    kind = "ringer",
    states = SoundMode.serializer(),
    name = { words("value_ringer", "the ringer") },
    shown = {
        when (it) {
            SoundMode.Normal -> words("value_normal", "normal")
            SoundMode.Vibrate -> words("value_vibrate", "vibrate")
            SoundMode.Silent -> words("value_silent", "silent")
        }
    },
    get = { audio.soundMode() },
) { _, mode -> audio.setSoundMode(mode) }

internal fun soundMode(audio: AudioPort) = tool<SetSoundMode>(
    name = "sound_mode",
    group = Group.System,
    risk = Risk.Write,
    description = "Set the ringer to normal, vibrate or silent.",
    facts = ToolFacts(
        Topic.Sound,
        setsValue = true,
        effect = RepeatableEffect("sound_mode.set"),
        restores = ringer(audio),
    ),
    summary = {
        when (it.mode) {
            SoundMode.Normal -> words("sound_mode_normal", "Set the ringer to normal")
            SoundMode.Vibrate -> words("sound_mode_vibrate", "Set the ringer to vibrate")
            SoundMode.Silent -> words("sound_mode_silent", "Set the ringer to silent")
        }
    },
) { (mode) ->
    val before = audio.soundMode()
    changing(ringer(audio), SOLE) { audio.setSoundMode(mode) }
    ToolResult("The ringer is set to ${audio.soundMode().word}.", unchanged = audio.soundMode() == before)
}

internal fun dndSet(audio: AudioPort) = switchTool(
    name = "dnd_set",
    description = "Switch Do Not Disturb on or off.",
    label = words("switch_dnd", "Do Not Disturb"),
    facts = ToolFacts(Topic.Sound, effect = RepeatableEffect("dnd.set")),
    isOn = audio::isDoNotDisturb,
) { on -> flip("Do Not Disturb", on, "the system API", audio::isDoNotDisturb) { audio.setDoNotDisturb(on) } }
