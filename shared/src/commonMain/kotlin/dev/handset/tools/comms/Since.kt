package dev.handset.tools.comms

import dev.handset.capability.invalidArguments
import dev.handset.device.PhoneClock
import dev.handset.schema.parseTimeOfDay
import dev.handset.tools.inWords
import dev.handset.tools.parseArgument
import dev.handset.tools.show
import dev.handset.words.words
import kotlinx.datetime.DateTimeUnit
import kotlinx.datetime.atTime
import kotlinx.datetime.minus
import kotlinx.datetime.toInstant
import kotlinx.datetime.todayIn
import kotlin.time.Instant

internal const val SINCE_DOC = "Local date or time."

/** A time of day alone is the last that has passed. A time to come is refused, since "none" would mislead. */
internal fun PhoneClock.since(text: String?): Instant {
    if (text.isNullOrBlank()) return Instant.DISTANT_PAST
    val since = parseTimeOfDay(text)?.let { time ->
        (0..1).map { todayIn(zone).minus(it, DateTimeUnit.DAY).atTime(time).toInstant(zone) }.first { it <= now() }
    } ?: parseArgument("since", text)
    if (since > now()) invalidArguments("since must not be later than now, which is ${show(now())}.")
    return since
}

internal fun PhoneClock.sinceInWords(text: String?) =
    if (text.isNullOrBlank()) null else words("read_since", " since {time}", "time" to inWords(since(text)))
