package dev.handset.storage.repair

import dev.handset.log.AppEvent
import dev.handset.log.EngineEvent
import dev.handset.log.LogEvent
import dev.handset.log.loggedAt

/** What is left of a session's [stored] events, with the gaps filled from the engine's own, which are [logged]. */
internal class MergedLog(stored: List<LogEvent>, logged: List<LogEvent>, mayHaveLostRows: Boolean) {
    private val readable = stored.filter { it.data !is AppEvent.Damaged }

    private val merged = buildList {
        var next = 0
        for (event in readable) {
            event.seq?.toInt()?.takeIf { it >= next }?.let { seq ->
                addAll(logged.subList(minOf(next, logged.size), minOf(seq, logged.size)))
                next = seq + 1
            }
            add(event)
        }
        addAll(logged.drop(next))
    }

    /** The engine's log lacks Handset's own events, on which the policy rests. */
    val hasGaps = mayHaveLostRows || readable.size < stored.size || merged.size > readable.size

    val events: List<LogEvent> = if (hasGaps && merged.isNotEmpty()) marked() else merged

    /** The mark goes inside the last turn, where it follows every yes and makes no turn of its own. */
    private fun marked(): List<LogEvent> {
        val lastEdge = merged.indexOfLast { it.data is EngineEvent.TurnEnded || it.data is EngineEvent.TurnStarted }
        val at = if (merged.getOrNull(lastEdge)?.data is EngineEvent.TurnEnded) lastEdge else merged.size
        return merged.take(at) + AppEvent.Rebuilt.loggedAt(merged.last().time) + merged.drop(at)
    }
}
