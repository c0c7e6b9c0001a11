package dev.handset.rules.wording

import dev.handset.capability.isMcpTool
import dev.handset.rules.daysInWords
import dev.handset.schema.dayNamed
import dev.handset.words.Words
import dev.handset.words.words

/** Null unless [value] is one of the few that this argument can have. */
fun choiceOf(tool: String, argument: String, value: String): Words? = when {
    isMcpTool(tool) -> null
    isFlag(tool, argument) -> value.toBooleanStrictOrNull()?.let(::yesOrNo)
    argument == "days" -> dayNamed(value)?.let { daysInWords(listOf(value)) }
    argument == "towards" -> choiceOf(tool, "direction", value)
    else -> (CHOICES["$tool.$argument"] ?: CHOICES[argument])?.get(value.lowercase())
}

internal fun yesOrNo(isSo: Boolean) = if (isSo) words("choice_yes", "yes") else words("choice_no", "no")

private val CHOICES = mapOf(
    "on" to mapOf(
        "true" to words("choice_on", "on"),
        "false" to words("choice_off", "off"),
    ),
    "screen" to mapOf(
        "agent" to words("choice_background", "the background"),
        "main" to words("choice_main", "the main screen"),
    ),
    "sort" to mapOf(
        "name" to words("choice_by_name", "by name"),
        "newest" to words("choice_newest", "newest first"),
        "largest" to words("choice_largest", "largest first"),
    ),
    "kind" to mapOf(
        "folder" to words("choice_folder", "folder"),
        "image" to words("choice_image", "picture"),
        "video" to words("choice_video", "video"),
        "audio" to words("choice_audio", "audio"),
        "document" to words("choice_document", "document"),
        "text" to words("choice_text", "text"),
        "archive" to words("choice_archive", "archive"),
        "app" to words("choice_app", "app"),
        "other" to words("choice_other", "other"),
        "camera" to words("choice_camera", "from the camera"),
        "screenshot" to words("choice_screenshot", "screenshot"),
        "entry" to words("choice_entry", "where to find something"),
        "trap" to words("choice_trap", "trap"),
        "fact" to words("choice_fact", "fact"),
        "incoming" to words("choice_incoming", "incoming"),
        "outgoing" to words("choice_outgoing", "outgoing"),
        "missed" to words("choice_missed", "missed"),
    ),
    "mode" to mapOf(
        "drive" to words("choice_drive", "by car"),
        "walk" to words("choice_walk", "on foot"),
        "bike" to words("choice_bike", "by bike"),
        "transit" to words("choice_transit", "by public transport"),
        "normal" to words("choice_normal", "normal"),
        "vibrate" to words("choice_vibrate", "vibrate"),
        "silent" to words("choice_silent", "silent"),
    ),
    "direction" to mapOf(
        "down" to words("choice_down", "down"),
        "up" to words("choice_up", "up"),
        "right" to words("choice_right", "right"),
        "left" to words("choice_left", "left"),
        "top" to words("choice_top", "to the top"),
        "bottom" to words("choice_bottom", "to the bottom"),
    ),
    "screen_key.key" to mapOf(
        "back" to words("choice_back", "Back"),
        "home" to words("choice_home", "Home"),
        "recents" to words("choice_recents", "Recent apps"),
        "notifications" to words("choice_notifications", "Notifications"),
        "quick_settings" to words("choice_quick_settings", "Quick settings"),
        "enter" to words("choice_enter", "Enter"),
    ),
    "namespace" to mapOf(
        "system" to words("choice_system", "system"),
        "secure" to words("choice_secure", "secure"),
        "global" to words("choice_global", "global"),
    ),
    "stream" to mapOf(
        "media" to words("volume_media", "media"),
        "ring" to words("volume_ring", "ring"),
        "alarm" to words("volume_alarm", "alarm"),
        "notification" to words("volume_notification", "notification"),
    ),
    "media_control.action" to mapOf(
        "play" to words("choice_play", "play"),
        "pause" to words("choice_pause", "pause"),
        "next" to words("choice_next", "go to the next track"),
        "previous" to words("choice_previous", "go to the previous track"),
        "stop" to words("choice_stop", "stop"),
    ),
    "repeat" to mapOf(
        "daily" to words("choice_daily", "daily"),
        "weekdays" to words("choice_weekdays", "on weekdays"),
        "weekly" to words("choice_weekly", "weekly"),
        "monthly" to words("choice_monthly", "monthly"),
        "yearly" to words("choice_yearly", "yearly"),
    ),
)
