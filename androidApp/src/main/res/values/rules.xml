<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="channel_automations">Automations</string>
    <string name="notices_allow">Allow</string>
    <string name="notices_lost">Handset could not tell you about a task or an automation while you were away, because its notifications are off.</string>
    <string name="notices_not_now">Not now</string>
    <string name="rule_cannot_run">An automation lacks something that it cannot run without. Automations says what.</string>
</resources>
