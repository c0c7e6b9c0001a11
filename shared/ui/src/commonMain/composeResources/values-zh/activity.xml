<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="activity">动态</string>
    <string name="activity_receipts">回执</string>
    <string name="activity_trash">回收站</string>
    <string name="activity_by_rule">自动化：%1$s</string>
    <string name="activity_none">还没有任何操作</string>
    <string name="activity_none_about">Handset 更改或发送的一切都会列在这里，更改可在 30 天内撤销。</string>
    <string name="activity_trash_none">回收站是空的</string>
    <string name="activity_trash_none_about">Handset 删除或替换的文件会在这里保留 30 天。</string>
    <string name="activity_trash_restore">恢复</string>
    <string name="receipt">回执</string>
    <string name="receipt_undo">撤销</string>
    <string name="receipt_show_all">显示全部 %1$d 项</string>
    <string name="group_activity">回执与撤销</string>
    <string name="group_activity_about">让智能体列出做过的事，并按你的要求撤销</string>
</resources>
