package dev.handset.rules.triggers

import dev.handset.device.Device
import dev.handset.device.Signal
import dev.handset.policy.Reads
import dev.handset.schema.Doc
import dev.handset.schema.Ranked
import dev.handset.schema.Within
import dev.handset.words.words
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable

@Serializable
@SerialName("battery_low")
@Ranked(9)
data class BatteryLowTrigger(@Doc("Default: 20.") @Within(1, 95) val percent: Int? = null) : SignalTrigger {
    val threshold: Int get() = percent ?: 20

    override val dataNames get() = setOf("percent")
    override val reads: Reads? get() = null

    override fun inWords() =
        words("trigger_battery_low", "when the battery falls to {percent}%", "percent" to threshold)

    override fun see(signal: Signal, watch: Watch, cause: Occasion, device: Device): Watched {
        if (signal !is Signal.BatteryLevel) return Watched(watch)
        if (watch.isIn == true) return Watched(watch.copy(isIn = signal.percent < threshold + RECOVERY))
        if (signal.percent > threshold) return Watched(watch.copy(isIn = false))
        return Watched(watch.copy(isIn = true), cause.copy(data = mapOf("percent" to "${signal.percent}")))
    }
}

/** It is armed again this many points above its threshold. */
private const val RECOVERY = 5
