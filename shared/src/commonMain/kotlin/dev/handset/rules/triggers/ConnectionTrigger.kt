package dev.handset.rules.triggers

import dev.handset.device.Device
import dev.handset.device.Link
import dev.handset.device.Signal
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable

/** It fires once a [link] has connected or disconnected, and has stayed so for a few seconds. */
@Serializable
sealed interface ConnectionTrigger : SignalTrigger {
    val link: Link
    val event: Plugging?

    /** The network or device that it waits for. Null for any. */
    val wantedName: String? get() = null

    val firesOnConnecting: Boolean get() = event != Plugging.Disconnected

    /** Such as "the charger". */
    fun subjectInWords(): Words

    override fun inWords(): Words = if (firesOnConnecting) {
        words("trigger_connects", "when {subject} connects", "subject" to subjectInWords())
    } else {
        words("trigger_disconnects", "when {subject} disconnects", "subject" to subjectInWords())
    }

    override fun see(signal: Signal, watch: Watch, cause: Occasion, device: Device): Watched {
        if (signal !is Signal.Connection || signal.link != link) return Watched(watch)
        val name = signal.name.removeSurrounding("\"")
        if (wantedName != null && !name.equals(wantedName, ignoreCase = true)) return Watched(watch)
        val isIn = signal.isOn == firesOnConnecting
        // Android repeats the present state to each new listener.
        if (!signal.isChange && isIn == watch.isIn && name == watch.subject) return Watched(watch)
        val occasion = if ("name" in dataNames) cause.copy(data = mapOf("name" to name)) else cause
        return Watched(watch.copy(subject = name).changed(isIn, occasion))
    }
}

@Serializable
enum class Plugging {
    @SerialName("connected")
    Connected,

    @SerialName("disconnected")
    Disconnected,
}

internal const val PLUGGING_DOC = "connected (default) or disconnected."
