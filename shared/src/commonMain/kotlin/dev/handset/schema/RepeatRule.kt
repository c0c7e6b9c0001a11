package dev.handset.schema

import kotlinx.datetime.LocalDate
import kotlinx.datetime.LocalDateTime
import kotlinx.datetime.LocalTime
import kotlinx.datetime.TimeZone
import kotlinx.datetime.atTime
import kotlinx.datetime.toInstant
import kotlinx.datetime.toLocalDateTime
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlin.time.Instant

/** The rules that have a name. */
@Serializable
enum class Repeat(val rule: String) {
    @SerialName("daily")
    Daily("FREQ=DAILY"),

    @SerialName("weekdays")
    Weekdays("FREQ=WEEKLY;BYDAY=MO,TU,WE,TH,FR"),

    @SerialName("weekly")
    Weekly("FREQ=WEEKLY"),

    @SerialName("monthly")
    Monthly("FREQ=MONTHLY"),

    @SerialName("yearly")
    Yearly("FREQ=YEARLY"),
}

/** An RRULE of RFC 5545, by its parts. */
class RepeatRule private constructor(val parts: Map<String, String>) {
    constructor(text: String) : this(
        text.uppercase().filter { it != ' ' }.removePrefix("RRULE:").split(';').filter { it.isNotEmpty() }
            .associate { it.substringBefore('=') to it.substringAfter('=', "") },
    )

    operator fun get(part: String) = parts[part]

    fun without(vararg names: String) = RepeatRule(parts - names.toSet())

    /** A date alone includes its day. */
    fun until(zone: TimeZone): Instant? = parts["UNTIL"]?.let { parseCompactTime(it, zone, LocalTime(23, 59, 59)) }

    fun endingAt(last: Instant, isAllDay: Boolean) =
        RepeatRule(parts + ("UNTIL" to compactTime(last).let { if (isAllDay) it.take(DATE_LENGTH) else it }))

    /** The starts from [first] on, by the clock in [zone]. Null if the rule cannot be read. */
    fun starts(first: Instant, zone: TimeZone): Sequence<Instant>? {
        val last = if ("UNTIL" in parts) until(zone) ?: return null else Instant.DISTANT_FUTURE
        return repetitionsOf("${without("UNTIL")}", first.toLocalDateTime(zone))
            ?.take(MAX_OCCURRENCES)?.map { it.toInstant(zone) }?.takeWhile { it <= last }
    }

    /** Android wants the frequency first. */
    override fun toString() = parts.entries.sortedBy { it.key != "FREQ" }.joinToString(";") { "${it.key}=${it.value}" }
}

/** Null if [rule] is none. It has no UNTIL, since these times have no zone. */
internal expect fun repetitionsOf(rule: String, first: LocalDateTime): Sequence<LocalDateTime>?

/** Each day for a lifetime. */
private const val MAX_OCCURRENCES = 40_000
private const val DATE_LENGTH = 8

/** Such as `20270114T170000Z`. */
fun compactTime(time: Instant) = "${Instant.fromEpochSeconds(time.epochSeconds)}".filter { it !in "-:" }

/** A time as iCalendar writes it, with or without dashes and colons. A date alone is at [timeOfDate]. */
fun parseCompactTime(text: String, zone: TimeZone, timeOfDate: LocalTime = LocalTime(0, 0)): Instant? {
    val (date, clock, utc) = COMPACT.matchEntire(text.filter { it !in "-: " })?.destructured ?: return null
    return ifItExists {
        val time = if (clock.isEmpty()) timeOfDate else LocalTime.parse(clock.chunked(2).joinToString(":"))
        LocalDate.parse(date, LocalDate.Formats.ISO_BASIC).atTime(time)
            .toInstant(if (utc.isEmpty()) zone else TimeZone.UTC)
    }
}

private val COMPACT = Regex("([0-9]{8})(?:T([0-9]{6}|[0-9]{4})(Z?))?")
