<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="automation">自动化</string>
    <string name="condition_failed">不成立</string>
    <string name="condition_held">成立</string>
    <string name="condition_unknown">无法确定</string>
    <string name="delete_rule_with_chats">删除这项自动化及其记录？它的对话会保留在自动化列表的末尾。</string>
    <string name="last_run">上次：%1$s · %2$s</string>
    <string name="rule_chats">它的对话</string>
    <string name="rule_chats_about">这些对话由自动化自行进行。你在其中发言后，它就会出现在你自己的对话列表中。</string>
    <string name="rule_is_off">已关闭</string>
    <string name="rule_leave">无需询问你</string>
    <string name="rule_when">何时</string>
    <string name="run_answer">智能体的回答</string>
    <string name="run_cause">触发</string>
    <string name="run_changes">所做的更改</string>
    <string name="run_conditions">条件</string>
    <string name="run_model">模型</string>
    <string name="run_needs_data">它要处理触发时的信息，因此需先被触发一次，才能手动运行。</string>
    <string name="run_put_in_outbox">已放入发件箱：%1$s</string>
    <string name="run_refused">未获准执行</string>
    <string name="run_steps">步骤</string>
    <string name="run_cut_short">已提前结束</string>
    <string name="run_waits">等待至 %1$s</string>
    <string name="run_with_last_data">它要处理触发时的信息。用上一次的信息再运行一次？</string>
    <string name="run_with_this">用这些信息运行</string>
    <string name="step_waiting">等待中</string>
    <string name="stray_chats">更早的对话</string>
    <string name="stray_chats_about">来自已删除的自动化和较早的运行：%1$d 个</string>
</resources>
