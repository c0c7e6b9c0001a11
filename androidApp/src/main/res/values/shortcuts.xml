<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="shortcut_busy">Handset is using the screen. Try again when it has finished.</string>
    <string name="shortcut_done">Done: %1$s</string>
    <string name="shortcut_failed">Failed. %1$s</string>
    <string name="shortcut_gone">This automation has been deleted, or no longer runs by hand.</string>
    <string name="shortcut_needs_you">Stopped, and needs you under Automations: %1$s</string>
    <string name="shortcut_off">This automation is switched off.</string>
    <string name="shortcut_skipped">Not run. %1$s</string>
    <string name="shortcut_waiting">Begun, and goes on later: %1$s</string>
    <string name="widget_about">Run your automations with one tap</string>
    <string name="widget_all">Show all (%1$d)</string>
    <string name="widget_empty">Nothing to run yet. In a chat, tap “Do this again” under a finished task.</string>
    <string name="widget_name">Automations</string>
</resources>
