package dev.handset.rules.wording

import dev.handset.capability.isMcpTool
import dev.handset.words.Words
import dev.handset.words.verbatim
import dev.handset.words.words

/** What an argument is, such as "recipient". For a flag it is what the flag does. */
fun labelOf(tool: String, argument: String): Words {
    val known = labelNamed("$tool.$argument") ?: labelNamed(argument) ?: FLAGS[argument]
    return known?.takeUnless { isMcpTool(tool) } ?: verbatim(spacedOut(argument))
}

/** It is off unless it is given. */
internal fun isFlag(tool: String, argument: String) = argument in FLAGS && !isMcpTool(tool)

/** Whether a pin of it can end in a slash and a star, for all that is under a folder or an address. */
internal fun namesPlace(tool: String, argument: String) = !isMcpTool(tool) && labelOf(tool, argument).key in PLACES &&
    tool != "navigate"

private val PLACES =
    setOf("path", "paths", "files", "source", "destination", "address", "folder").map { "label_$it" }

private fun labelNamed(name: String): Words? = when (name) {
    "name" -> words("label_name", "name")
    "path", "file_path" -> words("label_path", "path")
    "paths" -> words("label_paths", "paths")
    "files" -> words("label_files", "files")
    "file_move.from" -> words("label_source", "source")
    "to" -> words("label_destination", "destination")
    "sms_send.to", "call_place.to", "email_draft.to" -> words("label_recipient", "recipient")
    "kind", "type" -> words("label_kind", "kind")
    "after", "since", "from" -> words("label_earliest", "earliest time")
    "before", "until", "calendar_read.to" -> words("label_latest", "latest time")
    "minBytes" -> words("label_smallest", "least size in bytes")
    "maxBytes" -> words("label_largest", "greatest size in bytes")
    "text", "content", "body" -> words("label_text", "text")
    "sort" -> words("label_order", "order")
    "offset" -> words("label_offset", "starting position")
    "count", "limit" -> words("label_count", "number to show")
    "encoding" -> words("label_encoding", "encoding")
    "url", "data" -> words("label_address", "address")
    "id", "ids", "receipt" -> words("label_number", "item")
    "query", "queries", "pattern" -> words("label_query", "search")
    "include" -> words("label_include", "file name")
    "app" -> words("label_app", "app")
    "screen" -> words("label_display", "display")
    "action" -> words("label_action", "action")
    "extras" -> words("label_extras", "extra data")
    "mode" -> words("label_mode", "mode")
    "subject" -> words("label_subject", "subject")
    "confirm" -> words("label_confirm", "note to confirm")
    "delete" -> words("label_delete", "note to delete")
    "seconds" -> words("label_time_span", "length of time")
    "milliseconds", "timeoutMs" -> words("label_milliseconds", "time in milliseconds")
    "x", "x1" -> words("label_x", "position from the left")
    "y", "y1" -> words("label_y", "position from the top")
    "x2" -> words("label_end_x", "end from the left")
    "y2" -> words("label_end_y", "end from the top")
    "direction", "towards" -> words("label_direction", "direction")
    "screen_scroll.until" -> words("label_sought", "text to stop at")
    "field" -> words("label_field", "field")
    "screen_key.key" -> words("label_key", "key")
    "key" -> words("label_setting", "setting")
    "namespace" -> words("label_namespace", "group of settings")
    "value" -> words("label_value", "value")
    "reason", "description" -> words("label_reason", "reason")
    "stream" -> words("label_stream", "volume")
    "percent" -> words("label_percent", "percentage")
    "on" -> words("label_state", "state")
    "time", "at" -> words("label_time", "time")
    "date" -> words("label_date", "date")
    "label", "screen_tap.text" -> words("label_label", "label")
    "days" -> words("label_days", "days")
    "place", "location" -> words("label_place", "place")
    "button" -> words("label_button", "button")
    "title" -> words("label_title", "title")
    "phone" -> words("label_phone", "phone number")
    "email" -> words("label_email", "email address")
    "remove" -> words("label_remove", "number or address to remove")
    "contact" -> words("label_contact", "contact")
    "sim" -> words("label_sim", "SIM")
    "start" -> words("label_start", "start")
    "end" -> words("label_end", "end")
    "notes" -> words("label_notes", "notes")
    "repeat" -> words("label_repeat", "repetition")
    "reminders" -> words("label_reminders", "reminder, in minutes before")
    "replaces" -> words("label_replaces", "memory to replace")
    "command" -> words("label_command", "command")
    "workdir" -> words("label_folder", "folder")
    "old_string" -> words("label_old_text", "old text")
    "new_string" -> words("label_new_text", "new text")
    else -> null
}

private val FLAGS = mapOf(
    "trash" to words("flag_trash", "look in the trash"),
    "overwrite" to words("flag_overwrite", "replace what is there"),
    "append" to words("flag_append", "add to the end"),
    "copy" to words("flag_copy", "keep the original"),
    "all" to words("flag_all", "include hidden apps"),
    "here" to words("flag_here", "start where the list is"),
    "gone" to words("flag_gone", "wait for it to go"),
    "long" to words("flag_long", "press and hold"),
    "commits" to words("flag_commits", "this may pay, send or delete"),
    "submit" to words("flag_submit", "then press Enter"),
    "auto" to words("flag_auto", "adapt to the light"),
    "leaving" to words("flag_leaving", "on leaving the place"),
    "series" to words("flag_series", "every occurrence"),
    "urls" to words("flag_urls", "show where links lead"),
    "private" to words("flag_private", "keep it private"),
    "replace_all" to words("flag_replace_all", "replace every match"),
)
