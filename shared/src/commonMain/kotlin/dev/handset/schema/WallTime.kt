package dev.handset.schema

import kotlinx.datetime.LocalDateTime
import kotlinx.datetime.TimeZone
import kotlinx.datetime.toInstant
import kotlin.time.Instant

/** Reads a time as models and people write it: `2027-01-11`, `2027-01-11 8:00`, or ISO 8601 with or without a zone. */
fun parseWallTime(text: String, zone: TimeZone): Instant? {
    val (date, hour, rest, offset) = WALL_TIME.matchEntire(text.trim())?.destructured ?: return null
    return try {
        val local = LocalDateTime.parse("${date}T${hour.padStart(2, '0')}${rest.ifEmpty { ":00" }}")
        local.toInstant(if (offset.isEmpty()) zone else TimeZone.of(offset.uppercase()))
    } catch (_: IllegalArgumentException) {
        null
    }
}

/** Completes the sentence "It must be …". */
const val WALL_TIME_EXAMPLE = "a date or time such as 2027-01-11 or 2027-01-11T08:30"

private val WALL_TIME =
    asciiRegex("""(\d{4}-\d\d-\d\d)(?:[Tt ](\d\d?)(:\d\d(?::\d\d(?:\.\d+)?)?) ?([Zz]|[+-]\d\d:?\d\d)?)?""")
