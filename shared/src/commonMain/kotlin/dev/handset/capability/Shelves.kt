package dev.handset.capability

/**
 * The tools that a model loads together, by the name that the prompt gives them. They are small, since a shelf is sent
 * with every request once it is loaded. What settings and modes switch is the [Group].
 */
val SHELVES: Map<String, List<String>> = mapOf(
    "apps" to listOf("app_launch", "app_list", "app_info"),
    "links" to listOf("app_open_link", "app_send_intent", "share_to_app"),
    "maps_mail" to listOf("navigate", "email_draft"),
    "screen" to listOf(
        "screen_read", "screen_capture", "screen_wait", "screen_tap", "screen_swipe", "screen_scroll", "screen_type",
        "screen_key", "screen_set_wheel", "screen_collect", "hand_to_user", "app_guide", "app_note",
    ),
    "browser" to listOf(
        "browser_open",
        "browser_read",
        "browser_screenshot",
        "browser_scroll",
        "browser_back",
        "browser_click",
        "browser_type",
    ),
    "calendar" to listOf("calendar_read", "calendar_add", "calendar_update", "calendar_delete", "calendar_new_event"),
    "contacts_calls" to listOf("contacts_search", "contact_save", "call_log_read", "call_place"),
    "messages" to listOf("sms_read", "sms_send"),
    "notifications" to listOf(
        "notification_list",
        "notification_open",
        "notification_dismiss",
        "notification_reply",
        "notification_press",
    ),
    "reminders" to listOf("reminder_set", "reminder_list", "reminder_cancel", "notify"),
    "clock" to listOf("alarm_set", "alarm_dismiss", "alarm_show", "timer_set"),
    "sound_light" to listOf("sound_mode", "volume_set", "dnd_set", "media_control", "brightness_set", "flashlight"),
    "connections" to listOf("wifi_toggle", "bluetooth_toggle", "mobile_data_toggle"),
    "device" to listOf("device_status", "location_get", "setting_get", "setting_put"),
    "clipboard" to listOf("clipboard_get", "clipboard_set"),
    "files" to listOf(
        "file_search", "file_list", "file_read", "file_stat", "file_write", "file_move", "file_mkdir", "file_delete",
        "file_restore", "photo_list", "file_download",
    ),
    "memory" to listOf("memory_save", "memory_search", "memory_forget", "conversation_search"),
    "archives" to listOf("archive_extract", "archive_create"),
    "activity" to listOf("undo", "activity_list"),
    "rules" to listOf("rule_list", "rule_create", "rule_update", "rule_delete"),
)

/**
 * The tools that every conversation starts with, each with the shelves that its use loads. One that looks something
 * up loads those that act on it. One that ends an errand loads nothing, since a load costs the provider's cache.
 */
val EVERYDAY_TOOLS: Map<String, List<String>> = mapOf(
    "calendar_read" to listOf("calendar"),
    "calendar_add" to emptyList(),
    "contacts_search" to listOf("messages"),
    "contact_save" to emptyList(),
    "call_log_read" to emptyList(),
    "call_place" to emptyList(),
    "sms_read" to listOf("messages"),
    "notification_list" to listOf("notifications"),
    "alarm_set" to emptyList(),
    "alarm_dismiss" to emptyList(),
    "timer_set" to emptyList(),
    "reminder_set" to emptyList(),
    "device_status" to emptyList(),
    "memory_save" to emptyList(),
    "memory_search" to listOf("memory"),
    "undo" to emptyList(),
    "file_search" to listOf("files"),
    "app_launch" to listOf("screen"),
    "browser_open" to listOf("browser"),
    "rule_list" to listOf("rules"),
)
