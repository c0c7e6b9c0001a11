<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="accessibility_description">Lets Handset read the screen, take screenshots, tap and type for your tasks, and notice which app is open for your automations. What it reads for a task is sent to the model that you chose.</string>
    <string name="keyboard_name">Handset keyboard</string>
    <string name="keyboard_switch">Handset types here. Tap to choose another keyboard</string>
</resources>
