package dev.handset.rules.triggers

import dev.handset.device.Device
import dev.handset.device.DisplayChange
import dev.handset.device.Signal
import dev.handset.policy.Reads
import dev.handset.schema.Doc
import dev.handset.schema.Ranked
import dev.handset.words.words
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable

@Serializable
@SerialName("screen")
@Ranked(10)
data class ScreenTrigger(@Doc("the others.") val event: ScreenChange) : SignalTrigger {
    override val reads: Reads? get() = null

    override fun inWords() = when (event) {
        ScreenChange.On -> words("trigger_screen_on", "when the screen goes on")
        ScreenChange.Off -> words("trigger_screen_off", "when the screen goes off")
        ScreenChange.Unlock -> words("trigger_unlock", "when the phone is unlocked")
    }

    override fun see(signal: Signal, watch: Watch, cause: Occasion, device: Device): Watched {
        val isAwaited = signal is Signal.Display && signal.change == event.onDisplay
        return if (isAwaited) Watched(watch, cause) else Watched(watch)
    }
}

@Serializable
enum class ScreenChange(internal val onDisplay: DisplayChange) {
    @SerialName("on")
    On(DisplayChange.On),

    @SerialName("off")
    Off(DisplayChange.Off),

    @SerialName("unlock")
    Unlock(DisplayChange.Unlock),
}
