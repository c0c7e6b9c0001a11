package dev.handset.policy

import dev.handset.words.Words
import dev.handset.words.words

/** The kinds of change and of private data that a yes can cover. Their ids are stored. */
enum class Topic(kind: Scope.Kind, id: String, val wording: Words) {
    Sound(Scope.Kind.Change, "sound", words("topic_sound", "changing the volumes, the ringer and Do Not Disturb")),
    Lights(Scope.Kind.Change, "lights", words("topic_lights", "changing the brightness and the flashlight")),
    Radios(Scope.Kind.Change, "radios", words("topic_radios", "switching Wi-Fi, Bluetooth and mobile data")),
    Alarms(Scope.Kind.Change, "alarms", words("topic_alarms", "setting alarms and timers, and switching alarms off")),
    NewEvents(Scope.Kind.Change, "calendar", words("topic_new_events", "adding to the calendar")),
    EventChanges(Scope.Kind.Change, "events", words("topic_event_changes", "changing and deleting calendar events")),
    ContactChanges(Scope.Kind.Change, "contacts", words("topic_contact_changes", "saving and changing contacts")),
    Playback(Scope.Kind.Change, "playback", words("topic_playback", "controlling music and video")),
    Copying(Scope.Kind.Change, "clipboard", words("topic_copying", "putting text on the clipboard")),
    Dismissing(Scope.Kind.Change, "notifications", words("topic_dismissing", "dismissing notifications")),

    Contacts(Scope.Kind.Data, "contacts", words("topic_contacts", "reading your contacts")),
    Messages(Scope.Kind.Data, "messages", words("topic_messages", "reading your text messages")),
    Calls(Scope.Kind.Data, "calls", words("topic_calls", "reading your call log")),
    Events(Scope.Kind.Data, "calendar", words("topic_events", "reading your calendar")),
    Location(Scope.Kind.Data, "location", words("topic_location", "reading your location")),
    Memories(Scope.Kind.Data, "memories", words("topic_memories", "reading your private memories")),
    Conversations(Scope.Kind.Data, "conversations", words("topic_conversations", "reading your earlier conversations")),
    Notifications(Scope.Kind.Data, "notifications", words("topic_notifications", "reading your notifications")),
    Reminders(Scope.Kind.Data, "reminders", words("topic_reminders", "reading your reminders")),
    Clipboard(Scope.Kind.Data, "clipboard", words("topic_clipboard", "reading the clipboard")),
    ;

    val scope = Scope(kind, id)
}
