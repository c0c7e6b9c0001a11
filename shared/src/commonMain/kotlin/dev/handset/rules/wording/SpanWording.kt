package dev.handset.rules.wording

import dev.handset.words.Words
import dev.handset.words.inSequence
import dev.handset.words.words
import kotlin.time.Duration

/** Such as "1 hour 30 minutes". */
fun spanInWords(span: Duration): Words = span.toComponents { days, hours, minutes, seconds, _ ->
    fun part(count: Number, one: Words, many: Words) =
        if (count.toLong() == 1L) one else many.takeIf { count.toLong() > 0 }
    listOfNotNull(
        part(days, words("span_day", "1 day"), words("span_days", "{count} days", "count" to days)),
        part(hours, words("span_hour", "1 hour"), words("span_hours", "{count} hours", "count" to hours)),
        part(minutes, words("span_minute", "1 minute"), words("span_minutes", "{count} minutes", "count" to minutes)),
        part(seconds, words("span_second", "1 second"), secondsInWords(seconds)),
    ).ifEmpty { listOf(secondsInWords(0)) }.inSequence()
}

internal fun secondsInWords(count: Any) = words("span_seconds", "{count} seconds", "count" to count)
