<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="channel_automations">自动化</string>
    <string name="notices_allow">允许</string>
    <string name="notices_lost">由于通知已关闭，你不在时 Handset 未能告知任务或自动化的情况。</string>
    <string name="notices_not_now">暂不</string>
    <string name="rule_cannot_run">有自动化缺少运行所需的条件，详见“自动化”。</string>
</resources>
