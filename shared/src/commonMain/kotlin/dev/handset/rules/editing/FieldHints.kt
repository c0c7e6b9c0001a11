package dev.handset.rules.editing

import dev.handset.words.Words
import dev.handset.words.words

/** What is said under a field whose label is not enough. */
internal fun fieldHintOf(owner: String, key: String): Words? = ownFieldHint("$owner.$key") ?: usualFieldHint(key)

private fun ownFieldHint(path: String) = when (path) {
    "sms.from", "call.from" -> words("hint_sms_from", "A contact’s whole name, a number or a sender’s id.")
    "notification.title" -> words("hint_notification_title", "In a messaging app, this is the sender.")
    "conditions.to" -> words("hint_conditions_to", "It may be on the next day.")
    "notification_dismiss.id", "notification_open.id", "notification_reply.id", "notification_press.id" ->
        words("hint_notification_dismiss_id", "With a notification as the trigger, insert it here.")
    "sun.latitude" -> words("hint_sun_latitude", "Left empty, it is where the phone is.")
    "rule.cooldown" -> words("hint_rule_cooldown", "One minute, if left empty.")
    "rule.oncePer" ->
        words("hint_rule_once_per", "More texts, calls or notifications from them in this time are passed over.")
    "rule.tokenBudget" -> words("hint_rule_token_budget", "200,000, if left empty.")
    "battery_low.percent" -> words("hint_battery_low_percent", "20, if left empty.")
    else -> null
}

private fun usualFieldHint(key: String) = when (key) {
    "anchor" -> words("hint_anchor", "One interval from now, if left empty.")
    "control" -> words("hint_control", "Its whole label, such as Pay.")
    "device", "bluetoothDevice" -> words("hint_device", "As the phone’s Bluetooth settings show it.")
    "file_path", "path" -> words("hint_file_path", "Such as /sdcard/Documents/list.txt")
    "matches" -> words("hint_matches", "A regular expression. Its named groups can be inserted in steps.")
    "offsetMinutes" -> words("hint_offset_minutes", "For a time before it, put a minus in front.")
    "radius" -> words("hint_radius", "150, if left empty.")
    "repeat" -> words("hint_repeat", "daily, weekdays, weekly, monthly or yearly")
    "site" -> words("hint_site", "Such as shop.example")
    "upTo" -> words("hint_up_to", "With its currency, such as €20. Left empty, no amount may show.")
    else -> null
}
