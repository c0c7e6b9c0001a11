package dev.handset.rules.editing

import dev.handset.schema.Scalar
import dev.handset.schema.parseSpan
import dev.handset.schema.plainlyTyped
import dev.handset.schema.typedAmount
import dev.handset.schema.typedCount
import kotlin.time.Duration
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds

/** What a number counts. People type that after it: one of its [names], each with its factor, or any length of time. */
enum class NumberUnit(internal val names: Map<String, Int> = emptyMap(), internal val span: Duration? = null) {
    Percent(worth(1, "% percent")),
    Metres(worth(1, "m metres meters 米") + worth(1_000, "km 公里 千米")),
    Latitude(worth(1, "° n °n 度") + worth(-1, "s °s")),
    Longitude(worth(1, "° e °e 度") + worth(-1, "w °w")),
    Minutes(span = 1.minutes),
    Seconds(span = 1.seconds),
    Milliseconds(worth(1, "ms 毫秒"), span = 1.milliseconds),
}

private fun worth(factor: Int, names: String) = names.split(' ').associateWith { factor }

internal fun unitOf(key: String): NumberUnit? = when (key) {
    "percent", "batteryMin", "batteryMax" -> NumberUnit.Percent
    "radius" -> NumberUnit.Metres
    "latitude" -> NumberUnit.Latitude
    "longitude" -> NumberUnit.Longitude
    "everyMinutes", "minutesBefore", "offsetMinutes", "reminders" -> NumberUnit.Minutes
    "seconds" -> NumberUnit.Seconds
    "milliseconds" -> NumberUnit.Milliseconds
    else -> null
}

/** Null if it is no number of this kind, as with a unit that is not its own. */
internal fun InputKind.Number.read(typed: String): Number? {
    val text = typed.plainlyTyped().replace('−', '-').trim().lowercase()
    val size = sizeOf(text.removePrefix("-").removePrefix("+").trim()) ?: return null
    val number = if (text.startsWith('-')) -size else size
    return if (isWhole) number.toLong().takeIf { it.toDouble() == number } else number
}

private fun InputKind.Number.sizeOf(text: String): Double? {
    val digits = text.take(text.indexOfLast { it.isDigit() } + 1)
    val name = text.drop(digits.length).filterNot { it == ' ' }
    val factor = if (name.isEmpty()) 1 else unit?.names?.get(name)
    if (factor == null) return unit?.span?.let { one -> parseSpan(text)?.div(one) }
    val number = when {
        // No degrees reach a thousand, so a comma is their decimal point.
        unit == NumberUnit.Latitude || unit == NumberUnit.Longitude -> decimal(digits.replace(',', '.'))
        isWhole && factor == 1 -> typedCount(digits)?.toDouble() ?: typedAmount(digits)
        else -> typedAmount(digits) ?: decimal(digits)
    }
    return number?.times(factor)
}

private fun decimal(text: String) = text.takeIf(Scalar.DECIMAL::matches)?.toDouble()?.takeIf { it.isFinite() }
