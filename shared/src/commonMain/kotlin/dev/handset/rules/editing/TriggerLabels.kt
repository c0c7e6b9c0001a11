package dev.handset.rules.editing

import dev.handset.words.Words
import dev.handset.words.words

internal fun triggerLabelOf(type: String): Words? = when (type) {
    "app_open" -> words("offer_app_open", "An app opens")
    "area" -> words("offer_area", "I arrive or leave")
    "battery_low" -> words("offer_battery_low", "The battery is low")
    "bluetooth" -> words("offer_bluetooth", "Bluetooth device")
    "boot" -> words("offer_boot", "The phone starts")
    "calendar" -> words("offer_calendar", "Calendar event")
    "call" -> words("offer_call", "Phone call")
    "charging" -> words("offer_charging", "Charger")
    "daily" -> words("offer_daily", "Every day")
    "headset" -> words("offer_headset", "Headphones")
    "interval" -> words("offer_interval", "At intervals")
    "manual" -> words("offer_manual", "I start it myself")
    "monthly" -> words("offer_monthly", "Every month")
    "notification" -> words("offer_notification", "A notification comes")
    "once" -> words("offer_once", "Once")
    "screen" -> words("offer_screen", "Screen and lock")
    "sms" -> words("offer_sms", "A text message comes")
    "sun" -> words("offer_sun", "Sunrise or sunset")
    "weekly" -> words("offer_weekly", "Every week")
    "wifi" -> words("offer_wifi", "Wi-Fi network")
    "yearly" -> words("offer_yearly", "Every year")
    else -> null
}
