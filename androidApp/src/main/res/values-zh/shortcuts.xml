<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="shortcut_busy">Handset 正在使用屏幕，请等它完成后再试。</string>
    <string name="shortcut_done">已完成：%1$s</string>
    <string name="shortcut_failed">失败了。%1$s</string>
    <string name="shortcut_gone">这个自动化已被删除，或已不能手动运行。</string>
    <string name="shortcut_needs_you">已停下，请到“自动化”中处理：%1$s</string>
    <string name="shortcut_off">这个自动化已关闭。</string>
    <string name="shortcut_skipped">没有运行。%1$s</string>
    <string name="shortcut_waiting">已开始，稍后继续：%1$s</string>
    <string name="widget_about">点一下即可运行你的自动化</string>
    <string name="widget_all">显示全部（%1$d）</string>
    <string name="widget_empty">还没有可运行的内容。在对话中，点按已完成任务下方的“再做一次”。</string>
    <string name="widget_name">自动化</string>
</resources>
