package dev.handset.device

import kotlinx.datetime.DateTimeUnit
import kotlinx.datetime.TimeZone
import kotlinx.datetime.atTime
import kotlinx.datetime.plus
import kotlinx.datetime.toInstant
import kotlinx.datetime.toLocalDateTime
import kotlin.time.Duration.Companion.hours
import kotlin.time.Instant

/** How long before its ring Android's Clock lets an alarm be dismissed. */
val DISMISS_AHEAD = 24.hours

/** When the alarm next rings, strictly after [now]. */
fun Alarm.nextRing(now: Instant, zone: TimeZone): Instant =
    generateSequence(now.toLocalDateTime(zone).date) { it.plus(1, DateTimeUnit.DAY) }
        .filter { days.isEmpty() || it.dayOfWeek in days }
        .map { it.atTime(time).toInstant(zone) }
        .first { it > now }
