<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="notification_history">Notification history</string>
    <string name="notification_history_about">Keeps other apps’ notifications on this phone for seven days, so that you can ask what you missed. Switching it off erases them.</string>
    <string name="reminder_cancel">Cancel the reminder: %1$s</string>
    <string name="reminder_cancel_question">Delete this reminder?</string>
    <string name="reminders">Reminders</string>
    <string name="reminders_none">No reminders</string>
    <string name="reminders_none_about">Ask Handset to remind you of something, at a time or a place.</string>
</resources>
