package dev.handset.rules.editing

import dev.handset.rules.triggers.monthInWords
import dev.handset.words.Words
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.datetime.Month
import kotlinx.datetime.number
import kotlinx.serialization.json.JsonPrimitive

/** What a form calls one of the events of a trigger. */
internal fun eventLabelOf(event: String): Words? = when (event) {
    "connected" -> words("awaited_connected", "It connects")
    "disconnected" -> words("awaited_disconnected", "It disconnects")
    "end" -> words("awaited_end", "It ends")
    "ended" -> words("awaited_ended", "A call ends")
    "enter" -> words("awaited_enter", "Arrive")
    "incoming" -> words("awaited_incoming", "A call comes in")
    "leave" -> words("awaited_leave", "Leave")
    "missed" -> words("awaited_missed", "A call is missed")
    "off" -> words("awaited_off", "The screen goes off")
    "on" -> words("awaited_on", "The screen comes on")
    "start" -> words("awaited_start", "It starts")
    "sunrise" -> words("awaited_sunrise", "Sunrise")
    "sunset" -> words("awaited_sunset", "Sunset")
    "unlock" -> words("awaited_unlock", "I unlock the phone")
    else -> null
}

internal fun switchLabels(key: String): Map<JsonPrimitive, Words> = mapOf(
    JsonPrimitive(true) to if (key == "on") words("option_on", "On") else words("option_yes", "Yes"),
    JsonPrimitive(false) to if (key == "on") words("option_off", "Off") else words("option_no", "No"),
)

internal fun dayOfMonthLabels(): Map<JsonPrimitive, Words> {
    val days = (1..31).associate { JsonPrimitive(it) to verbatim("$it") }
    return days + (JsonPrimitive("last") to words("option_last_day", "The last day"))
}

internal fun monthLabels(): Map<JsonPrimitive, Words> =
    Month.entries.associate { JsonPrimitive(it.number) to monthInWords(it) }
