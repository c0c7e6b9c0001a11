<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="notification_history">通知历史</string>
    <string name="notification_history_about">把其他应用的通知在这部手机上保留七天，方便你询问错过了什么。关闭后会全部清除。</string>
    <string name="reminder_cancel">取消提醒：%1$s</string>
    <string name="reminder_cancel_question">删除这条提醒？</string>
    <string name="reminders">提醒</string>
    <string name="reminders_none">没有提醒</string>
    <string name="reminders_none_about">让 Handset 在某个时间或地点提醒你。</string>
</resources>
