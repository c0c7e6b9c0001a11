package dev.handset.sim

import dev.handset.device.AudioPort
import dev.handset.device.Permission
import dev.handset.device.SoundMode
import dev.handset.device.Stream
import kotlin.math.roundToInt

/** Volumes move in steps, and the ringer is tied to them, as on a stock phone. */
class SimAudio internal constructor(private val phone: SimPhone) : AudioPort {
    /** A copy of a real phone has that phone's. */
    internal var stepCounts = Stream.entries.associateWith { if (it == Stream.Media) 25 else 7 }

    override fun steps(stream: Stream) = stepCounts.getValue(stream)

    override fun level(stream: Stream): Int {
        val percent = when (stream) {
            Stream.Media -> phone.state.volume.media
            Stream.Ring -> if (soundMode() == SoundMode.Normal) phone.state.volume.ring else 0
            Stream.Alarm -> phone.state.volume.alarm
            Stream.Notification -> phone.state.volume.notification
        }
        return (percent * steps(stream) / 100.0).roundToInt()
    }

    override fun setLevel(stream: Stream, level: Int) {
        if (stream == Stream.Ring && isDoNotDisturb()) phone.needs(Permission.DoNotDisturb)
        keepLevel(stream, level)
    }

    internal fun keepLevel(stream: Stream, level: Int) {
        // Android never lets the alarm go silent.
        val kept = level.coerceIn(if (stream == Stream.Alarm) 1 else 0, steps(stream))
        if (kept == level(stream)) return
        val percent = (kept * 100.0 / steps(stream)).roundToInt()
        phone.apply(effect("volume.set", "stream" to stream.name.lowercase(), "percent" to percent)) {
            when (stream) {
                Stream.Media -> copy(volume = volume.copy(media = percent))
                Stream.Ring -> if (kept == 0) {
                    copy(soundMode = SoundMode.Vibrate)
                } else {
                    copy(volume = volume.copy(ring = percent), soundMode = SoundMode.Normal)
                }
                Stream.Alarm -> copy(volume = volume.copy(alarm = percent))
                Stream.Notification -> copy(volume = volume.copy(notification = percent))
            }
        }
    }

    override fun soundMode() = phone.state.soundMode

    override fun setSoundMode(mode: SoundMode) {
        if ((mode == SoundMode.Silent) != (soundMode() == SoundMode.Silent)) phone.needs(Permission.DoNotDisturb)
        phone.adjust(effect("sound_mode.set", "mode" to mode.name.lowercase())) { copy(soundMode = mode) }
    }

    override fun isDoNotDisturb() = phone.state.dnd

    override fun setDoNotDisturb(on: Boolean) {
        phone.needs(Permission.DoNotDisturb)
        switchDoNotDisturb(on)
    }

    internal fun switchDoNotDisturb(on: Boolean) = phone.adjust(effect("dnd.set", "on" to on)) { copy(dnd = on) }
}
