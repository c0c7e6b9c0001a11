package dev.handset.rules.triggers

import dev.handset.device.Device
import dev.handset.device.Signal
import dev.handset.policy.Reads
import dev.handset.schema.Ranked
import dev.handset.words.words
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable

/** No signal sets it off. The person does. */
@Serializable
@SerialName("manual")
@Ranked(30)
data object ManualTrigger : SignalTrigger {
    override val reads: Reads? get() = null

    override fun inWords() = words("trigger_manual", "when you run it")

    override fun see(signal: Signal, watch: Watch, cause: Occasion, device: Device) = Watched(watch)
}
