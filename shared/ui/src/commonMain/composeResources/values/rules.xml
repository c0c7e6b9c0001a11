<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="grant_and_resume">Grant and resume</string>
    <string name="grant_to_rule">Grant</string>
    <string name="outbox">Outbox</string>
    <string name="outbox_until">Waits until %1$s</string>
</resources>
