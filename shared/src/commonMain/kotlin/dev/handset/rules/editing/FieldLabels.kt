package dev.handset.rules.editing

import dev.handset.words.Words
import dev.handset.words.words

/** What a form calls a key of the language. A tool's arguments have the labels that sentences give them. */
internal fun fieldLabelOf(owner: String, key: String): Words? = ownFieldLabel("$owner.$key") ?: usualFieldLabel(key)

private fun ownFieldLabel(path: String) = when (path) {
    "conditions.from" -> words("field_conditions_from", "From this time")
    "conditions.to" -> words("field_conditions_to", "Until this time")
    "conditions.app" -> words("field_conditions_app", "App on the screen")
    "conditions.ssid" -> words("field_conditions_ssid", "On this Wi-Fi network")
    "conditions.value" -> words("field_conditions_value", "Data to test")
    "sms.from" -> words("field_sms_from", "Sender")
    "call.from" -> words("field_call_from", "Caller")
    "notification.title" -> words("field_notification_title", "Whole title")
    "battery_low.percent" -> words("field_battery_low_percent", "Falls to (%)")
    "area.event" -> words("field_area_event", "When I")
    "expect.labels" -> words("field_expect_labels", "Label on the page")
    "expect.switches" -> words("field_expect_switches", "Whether a switch must be on")
    "step.until" -> words("field_step_until", "Wait until")
    "screen_tap.text" -> words("field_screen_tap_text", "Label of the button")
    else -> null
}

private fun usualFieldLabel(key: String) = when (key) {
    "agent" -> words("field_agent", "What the agent is to do")
    "allDay" -> words("field_all_day", "Count whole-day events too")
    "anchor" -> words("field_anchor", "First run")
    "ask" -> words("field_ask", "Question for the model")
    "at" -> words("field_at", "Date and time")
    "batteryMax" -> words("field_battery_max", "Battery at most (%)")
    "batteryMin" -> words("field_battery_min", "Battery at least (%)")
    "bluetoothDevice" -> words("field_bluetooth_device", "Connected to this Bluetooth device")
    "charging" -> words("field_charging", "The phone is charging")
    "contains" -> words("field_contains", "Contains")
    "control" -> words("field_control", "Label of the control")
    "cooldown" -> words("field_cooldown", "Pause between runs")
    "day" -> words("field_day", "Day of the month")
    "device" -> words("field_device", "Name of the device")
    "enabled" -> words("field_enabled", "Switched on")
    "event" -> words("field_event", "When")
    "everyMinutes" -> words("field_every_minutes", "Minutes between runs")
    "inArea" -> words("field_in_area", "I am at a place")
    "inEvent" -> words("field_in_event", "I am in a calendar event")
    "is" -> words("field_is", "Is exactly")
    "keyword" -> words("field_keyword", "Has these words")
    "latitude" -> words("field_latitude", "Latitude")
    "locked" -> words("field_locked", "The phone is locked")
    "longitude" -> words("field_longitude", "Longitude")
    "matches" -> words("field_matches", "Text pattern")
    "max" -> words("field_max", "Is at most")
    "min" -> words("field_min", "Is at least")
    "minutesBefore" -> words("field_minutes_before", "Minutes before")
    "month" -> words("field_month", "Month")
    "offsetMinutes" -> words("field_offset_minutes", "Minutes after it")
    "oncePer" -> words("field_once_per", "Pause for the same sender")
    "quiet" -> words("field_quiet", "Keep answers in the history only")
    "radius" -> words("field_radius", "Radius in metres")
    "seconds" -> words("field_seconds", "Seconds")
    "site" -> words("field_site", "Or a website")
    "ssid" -> words("field_ssid", "Wi-Fi network")
    "tokenBudget" -> words("field_token_budget", "Tokens it may use in a day")
    "upTo" -> words("field_up_to", "Largest amount")
    "wait" -> words("field_wait", "Wait for")
    else -> null
}
