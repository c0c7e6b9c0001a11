package dev.handset.sim

import dev.handset.device.Occurrence
import dev.handset.device.StoredEvent
import dev.handset.device.at
import dev.handset.device.slots
import kotlin.time.Instant

/** An event's occurrences, which are worked out once and as far as they are asked for. */
internal class SimSeries(
    private val id: Long,
    val stored: StoredEvent,
    private val isDeclined: (slot: Instant?) -> Boolean,
) {
    private val coming by lazy { stored.slots().orEmpty().iterator() }
    private val known = mutableListOf<Instant>()

    @Synchronized
    fun between(from: Instant, to: Instant): List<Occurrence> {
        val due = if (stored.repeats) slotsIn(from - stored.first.length, to) else setOf(null)
        return (due - stored.cancelled + stored.changed.keys).mapNotNull { slot ->
            val event = stored.at(slot).takeIf { it.start <= to && it.end >= from }
            event?.run { Occurrence(id, slot, start, end, isAllDay, isDeclined(slot)) }
        }
    }

    private fun slotsIn(from: Instant, to: Instant): Set<Instant> {
        while (known.lastOrNull()?.let { it > to } != true && coming.hasNext()) known += coming.next()
        return known.takeLastWhile { it >= from }.filterTo(mutableSetOf()) { it <= to }
    }
}
