package dev.handset.rules

import kotlinx.datetime.TimeZone
import kotlin.time.Instant

/** When the clock will set it off, after [now]. */
fun Rule.nextRuns(now: Instant, zone: TimeZone): Sequence<Instant> = generateSequence(now) { after ->
    triggers.mapNotNull { it.slotsAfter(after, zone).firstOrNull()?.instant(zone) }.minOrNull()
}.drop(1)
