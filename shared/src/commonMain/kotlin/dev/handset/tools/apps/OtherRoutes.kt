package dev.handset.tools.apps

import dev.handset.device.Intent

/** What to try when no app takes [intent]. */
internal fun otherRoutes(intent: Intent): String {
    val screen = "the screen: app_list shows the apps, and app_launch opens one."
    return toolFor(intent)?.let { "Use $it, or $screen" } ?: "Use $screen"
}

/** None that would only send the same intent again. */
private fun toolFor(intent: Intent): String? {
    val action = intent.action.substringAfterLast('.').uppercase()
    val scheme = intent.data?.substringBefore(':')
    val subject = "${intent.mimeType} ${intent.data.takeIf { scheme == "content" }}"
    return when {
        intent.action in CLOCK_ACTIONS -> null
        "TIMER" in action -> "timer_set"
        "ALARM" in action -> "alarm_set, alarm_dismiss or alarm_show"
        scheme == "tel" || action == "DIAL" || action == "CALL" -> "call_place"
        scheme in setOf("sms", "smsto", "mms", "mmsto") -> "sms_send"
        scheme == "http" || scheme == "https" -> "browser_open"
        scheme == "mailto" -> "email_draft".takeIf { intent.action != Intent.SENDTO || intent.packageName != null }
        scheme in NAVIGATION_SCHEMES || action == "NAVIGATE" -> "navigate"
        "contact" in subject -> "contacts_search or contact_save"
        "calendar" in subject || "/event" in subject -> "calendar_read or calendar_add"
        else -> null
    }
}

private val CLOCK_ACTIONS =
    setOf(Intent.SET_ALARM, Intent.DISMISS_ALARM, Intent.SHOW_ALARMS, Intent.SET_TIMER, Intent.SHOW_TIMERS)

/** Of single apps, where `navigate` can fall back on any maps app. */
private val NAVIGATION_SCHEMES = setOf("google.navigation", "waze", "amapuri", "androidamap", "baidumap")
