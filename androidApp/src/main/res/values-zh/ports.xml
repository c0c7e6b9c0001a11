<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="accessibility_description">允许 Handset 为你的任务读取屏幕、截图、点按和输入，并为你的自动化识别当前打开的应用。任务中读取的内容会发送给你选择的模型。</string>
    <string name="keyboard_name">Handset 输入法</string>
    <string name="keyboard_switch">Handset 在此输入。点按可切换到其他输入法</string>
</resources>
