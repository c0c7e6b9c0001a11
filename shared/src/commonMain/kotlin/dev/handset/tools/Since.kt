package dev.handset.tools

import dev.handset.capability.invalidArguments
import dev.handset.device.PhoneClock
import dev.handset.schema.Towards
import dev.handset.schema.parseDayAndTime
import dev.handset.schema.parseSpanFromNow
import dev.handset.words.words
import kotlinx.datetime.LocalTime
import kotlinx.datetime.toInstant
import kotlinx.datetime.toLocalDateTime
import kotlin.time.Instant

internal const val SINCE_DOC = "A local time, or a span such as 3h."

/** A day or a time with no date is the last that has passed. One to come is refused, since "none" would mislead. */
internal fun PhoneClock.since(text: String?): Instant {
    if (text.isNullOrBlank()) return Instant.DISTANT_PAST
    val since = parseSpanFromNow(text, Towards.Past)?.let { now() - it }
        ?: parseDayAndTime(text, now().toLocalDateTime(zone), Towards.Past, LocalTime(0, 0))?.toInstant(zone)
        ?: parseArgument("since", text)
    if (since > now()) invalidArguments("since must not be later than now, which is ${show(now())}.")
    return since
}

internal fun PhoneClock.sinceInWords(text: String?) =
    if (text.isNullOrBlank()) null else words("read_since", " since {time}", "time" to inWords(since(text)))
