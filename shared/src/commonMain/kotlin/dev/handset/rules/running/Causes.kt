package dev.handset.rules.running

import dev.handset.capability.Consequence
import dev.handset.capability.ToolFacts
import dev.handset.device.Link
import dev.handset.device.Signal
import dev.handset.rules.texts
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.update
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonObject
import kotlin.time.Duration.Companion.seconds
import kotlin.time.Instant

/** Which run, if any, brought a signal about. It goes by the tools that a run has used in the last moments. */
internal class Causes {
    private class Use(val causes: Set<Consequence>, val sent: List<String>, val at: Instant, val chain: List<String>)

    private val uses = MutableStateFlow(emptyList<Use>())

    /** [chain] ends with the rule that used the tool. */
    fun note(tool: ToolFacts, args: JsonElement?, at: Instant, chain: List<String>) {
        if (tool.causes.isEmpty()) return
        val content = (args as? JsonObject).orEmpty().filterKeys { it !in tool.targets }.values
        val sent = content.flatMap(::texts).map { it.trim() }.filter { it.isNotEmpty() }
        uses.update { all -> all.filter { it.isFresh(at) } + Use(tool.causes, sent, at, chain) }
    }

    fun of(signal: Signal, now: Instant): List<String> {
        val consequence = consequenceIn(signal) ?: return emptyList()
        return uses.value.lastOrNull {
            it.isFresh(now) && consequence in it.causes && it.mayHaveSent(signal)
        }?.chain.orEmpty()
    }

    /** People write at any moment, so a message counts only if it is what the run sent. */
    private fun Use.mayHaveSent(signal: Signal): Boolean {
        val text = (signal as? Signal.Posted)?.notification?.text?.trim() ?: return true
        return sent.any { text == it || text.endsWith(": $it") || text.endsWith("\n$it") }
    }

    private fun Use.isFresh(now: Instant) = (now - at).absoluteValue <= 30.seconds
}

/** Null for what no tool brings about. */
private fun consequenceIn(signal: Signal): Consequence? = when (signal) {
    is Signal.Connection if signal.link == Link.Wifi -> Consequence.WifiChange
    is Signal.Connection if signal.link == Link.Bluetooth -> Consequence.BluetoothChange
    is Signal.AppInFront -> Consequence.AppInFront
    is Signal.Posted -> Consequence.NotificationPosted
    else -> null
}
