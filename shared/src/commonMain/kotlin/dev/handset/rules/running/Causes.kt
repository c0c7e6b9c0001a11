package dev.handset.rules.running

import dev.handset.capability.Consequence
import dev.handset.capability.ToolFacts
import dev.handset.device.Link
import dev.handset.device.Signal
import dev.handset.rules.texts
import dev.handset.rules.triggers.Occasion
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.update
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonObject
import kotlin.time.Duration.Companion.seconds
import kotlin.time.Instant

/** Which run, if any, brought a signal about. It goes by the tools that a run has used in the last moments. */
internal class Causes {
    /** [answered] is the sender of the message that set the run off, if the call went back to them. */
    private class Use(
        val causes: Set<Consequence>,
        val sent: List<String>,
        val answered: String?,
        val at: Instant,
        val origin: Occasion,
    )

    private val uses = MutableStateFlow(emptyList<Use>())

    /** [origin] set off the run, and its causes end with the rule that used the tool. */
    fun note(tool: ToolFacts, args: JsonElement?, at: Instant, origin: Occasion) {
        if (tool.causes.isEmpty()) return
        val (targets, content) = (args as? JsonObject).orEmpty().entries.partition { it.key in tool.targets }
        val sent = content.flatMap { texts(it.value) }.map { it.trim() }.filter { it.isNotEmpty() }
        val reached = targets.flatMap { texts(it.value) }
        val answered = with(origin.data) {
            get("from")?.takeIf { it in reached }
                ?: get("title")?.takeIf { get("id") in reached }
        }
        uses.update { all -> all.filter { it.isFresh(at) } + Use(tool.causes, sent, answered, at, origin) }
    }

    /** The occasion, with no data yet, that [signal] would be. */
    fun of(signal: Signal, now: Instant): Occasion {
        val consequence = consequenceIn(signal)
        val suspects = uses.value.filter { it.isFresh(now) && consequence in it.causes }
        val (sender, text) = messageIn(signal)
            ?: return Occasion(now, causes = suspects.lastOrNull()?.origin?.causes.orEmpty())
        // People write at any moment, so a message is a run's doing only if it is what the run sent.
        val echoed = suspects.lastOrNull { use ->
            use.sent.any {
                text == it || text.endsWith(": $it") ||
                    text.endsWith("\n$it")
            }
        }
        val volleys = suspects.lastOrNull { it.answered == sender }?.let { it.origin.volleys + 1 } ?: 0
        return Occasion(now, causes = echoed?.origin?.causes.orEmpty(), volleys = volleys)
    }

    private fun Use.isFresh(now: Instant) = (now - at).absoluteValue <= 30.seconds
}

/** Null for what no tool brings about. */
private fun consequenceIn(signal: Signal): Consequence? = when (signal) {
    is Signal.Connection if signal.link == Link.Wifi -> Consequence.WifiChange
    is Signal.Connection if signal.link == Link.Bluetooth -> Consequence.BluetoothChange
    is Signal.AppInFront -> Consequence.AppInFront
    is Signal.Posted, is Signal.SmsReceived -> Consequence.NotificationPosted
    else -> null
}

/** Its sender and its text. */
private fun messageIn(signal: Signal): Pair<String, String>? = when (signal) {
    is Signal.Posted -> signal.notification.title to signal.notification.text.trim()
    is Signal.SmsReceived -> signal.from to signal.text.trim()
    else -> null
}
