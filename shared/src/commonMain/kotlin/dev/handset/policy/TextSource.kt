package dev.handset.policy

import dev.handset.words.Words
import dev.handset.words.verbatim
import dev.handset.words.words

/** What a conversation can read. Each completes "has read …", and the log and the wire hold its English. */
enum class TextSource(val wording: Words) {
    File(words("source_file", "a file")),
    Screen(words("source_screen", "the screen")),
    Notification(words("source_notification", "a notification")),
    Reminders(words("source_reminders", "your reminders")),
    TextMessage(words("source_text_message", "a text message")),
    Calendar(words("source_calendar", "the calendar")),
    Clipboard(words("source_clipboard", "the clipboard")),
    Track(words("source_track", "a track's title")),
    WebPage(words("source_web_page", "a web page")),
    Notes(words("source_notes", "notes made from an app's screens")),
    Conversations(words("source_conversations", "earlier conversations")),
    Memories(words("source_memories", "your private memories")),
    Attachment(words("source_attachment", "an attachment")),
    NetworkName(words("source_network_name", "the name of a network or device")),
    CommandOutput(words("source_command_output", "a command's output")),
    Extension(words("source_extension", "an extension's result")),
    Contacts(words("source_contacts", "your contacts")),
    CallLog(words("source_call_log", "your call log")),
    Apps(words("source_apps", "your list of apps")),
    Location(words("source_location", "your location")),
    PrivateData(words("source_private_data", "private data")),
    Unknown(words("source_unknown", "text from an unknown source")),
    ;

    companion object {
        fun wordingOf(stored: String): Words =
            entries.map { it.wording }.find { it.english == stored } ?: verbatim(stored)
    }
}
