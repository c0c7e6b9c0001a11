<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="grant_and_resume">授权并恢复</string>
    <string name="grant_to_rule">授权</string>
    <string name="outbox">发件箱</string>
    <string name="outbox_until">保留至 %1$s</string>
</resources>
