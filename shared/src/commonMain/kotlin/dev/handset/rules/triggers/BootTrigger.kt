package dev.handset.rules.triggers

import dev.handset.device.Device
import dev.handset.device.Signal
import dev.handset.policy.Reads
import dev.handset.schema.Ranked
import dev.handset.words.words
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable

@Serializable
@SerialName("boot")
@Ranked(14)
data object BootTrigger : SignalTrigger {
    override val reads: Reads? get() = null

    override fun inWords() = words("trigger_boot", "when the phone starts")

    override fun see(signal: Signal, watch: Watch, cause: Occasion, device: Device) =
        if (signal == Signal.Boot) Watched(watch, cause) else Watched(watch)
}
