package dev.handset.rules.triggers

import dev.handset.rules.reject
import dev.handset.schema.Mistakes
import dev.handset.schema.clockTimeOf
import dev.handset.schema.expectedWallTime
import dev.handset.schema.parseWallTime
import kotlinx.datetime.DateTimeUnit
import kotlinx.datetime.DayOfWeek
import kotlinx.datetime.TimeZone
import kotlinx.datetime.atTime
import kotlinx.datetime.minus
import kotlinx.datetime.plus
import kotlinx.datetime.toInstant
import kotlinx.datetime.toLocalDateTime
import kotlinx.serialization.Serializable
import kotlin.jvm.JvmInline
import kotlin.time.Duration.Companion.days
import kotlin.time.Instant

/** A firing of a time trigger. One by the wall clock has no offset, so it follows the phone into another zone. */
@Serializable
@JvmInline
value class Slot(private val text: String) {
    internal val isReadable: Boolean get() = instantOrNull(TimeZone.UTC) != null

    fun instant(zone: TimeZone): Instant = checkNotNull(instantOrNull(zone)) { "$text is not a time." }

    private fun instantOrNull(zone: TimeZone) = Instant.parseOrNull(text) ?: parseWallTime(text, zone)
}

/** A time that a clock change skips moves by the gap, and one that it repeats comes the first time. */
internal fun slotsOfDays(time: String, weekdays: Collection<DayOfWeek>, now: Instant, zone: TimeZone): Sequence<Slot> {
    require(weekdays.isNotEmpty()) { "A schedule needs a day." }
    val clockTime = clockTimeOf(time)
    // From yesterday, since a gap can push its slot into today.
    val yesterday = now.toLocalDateTime(zone).date.minus(1, DateTimeUnit.DAY)
    return generateSequence(yesterday) { it.plus(1, DateTimeUnit.DAY) }
        .filter { it.dayOfWeek in weekdays }
        .map { it.atTime(clockTime) }
        .filter { it.toInstant(zone) > now }
        .distinctBy { it.toInstant(zone) }
        .map { Slot("$it") }
}

internal fun checkWallTime(field: String, text: String, zone: TimeZone) {
    parseWallTime(text, zone) ?: reject(placeOfField(field), "must be ${expectedWallTime(text)}", Mistakes.date)
}

/** What is due at a moment: the [last] slot that has come, how many were [missed] before it, and the [next]. */
internal data class Due(val last: Instant?, val missed: Int, val next: Slot?)

/** [awaited] is the slot that the rule was waiting for. */
internal fun TimeTrigger.due(awaited: Slot?, now: Instant, zone: TimeZone): Due {
    val upcoming = slotsAfter(now, zone).firstOrNull()
    if (awaited == null) return Due(last = null, missed = 0, next = upcoming)
    val awaitedAt = awaited.instant(zone)
    if (awaitedAt > now) {
        // Flying west or setting the clock back must not repeat a slot, but a clock that was far ahead is given up on.
        val isFarAhead = upcoming != null && awaitedAt - upcoming.instant(zone) > period + 1.days
        return Due(last = null, missed = 0, next = if (isFarAhead) upcoming else awaited)
    }
    var last = awaitedAt
    var missed = 0
    for (later in slotsAfter(awaitedAt, zone).map { it.instant(zone) }.takeWhile { it <= now }) {
        last = later
        missed++
    }
    return Due(last, missed, upcoming)
}
