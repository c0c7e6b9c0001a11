package dev.handset.ui.words

private val WHOLES = mapOf(
    "rule_off" to "{name}（已关闭）",
    "rule_named" to "名称为 {name}",
    "rule_if" to "{trigger}，仅当{conditions}",
    "rule_if_each" to "{trigger}，且均仅当{conditions}",
    "rule_only_if" to "仅当{condition}",
    "rule_agent" to "让智能体执行：{prompt}",
    "rule_once_per" to "对同一个发送者，{span}内最多运行一次。",
    "rule_cooldown" to "两次运行之间间隔 {span}。",
    "rule_quiet" to "它的回答只留在记录中，不发通知。",
    "rule_budget" to "它每天最多使用 {tokens} tokens。",
    "full_stop" to "{sentence}。",
    "with_colon" to "{sentence}：",
    "in_quotes" to "“{text}”",
    "in_brackets" to "（{parts}）",
)

private val STEPS = mapOf(
    "call_details" to "{call}（{details}）",
    "call_detail" to "{label}：{value}",
    "choice_none" to "无",
    "step_wait_for" to "等待 {span}",
    "step_kept" to "{step}，并将结果记为 {name}",
    "step_nothing" to "什么也不做。",
    "step_otherwise" to "否则：",
    "run_by_hand" to "手动运行",
    "branch_then" to "走了这个分支",
    "branch_else" to "走了另一个分支",
    "span_day" to "1 天",
    "span_days" to "{count} 天",
    "span_hour" to "1 小时",
    "span_hours" to "{count} 小时",
    "span_minute" to "1 分钟",
    "span_minutes" to "{count} 分钟",
    "span_second" to "1 秒",
    "span_seconds" to "{count} 秒",
)

private val DATA = mapOf(
    "data_named" to "[{name}]",
    "data_part" to "[{name}：{part}]",
    "data_sender" to "对方号码",
    "data_notification" to "该通知",
    "data_battery" to "电量",
    "data_count" to "数量",
    "data_charging" to "是否充电",
    "data_online" to "是否联网",
    "data_ringer" to "铃声模式",
    "data_alarm" to "下一个闹钟",
    "data_accuracy" to "精度",
    "data_latitude" to "纬度",
    "data_longitude" to "经度",
)

private val LEAVE = mapOf(
    "leave_may" to "它可以{action}。",
    "leave_may_not" to "它不可以{action}。",
    "leave_limited" to "{action}，{limit}",
    "pin_only" to "仅限{limits}",
    "pin_to" to "接收方为 {values}",
    "pin_fixed" to "{label}为 {values}",
    "pin_flag" to "“{label}”设为{values}",
    "pin_or" to "{first} 或 {rest}",
    "pin_under" to "{place} 之下的任何位置",
    "pin_open" to "{label}不限",
    "pin_open_flag" to "可选择“{label}”",
    "lacks_touch" to "点按 {touch}",
)

private val CHANGES = mapOf(
    "change_before" to "原来：{line}",
    "change_after" to "改为：{line}",
    "change_added" to "新增：{line}",
    "change_removed" to "移除：{line}",
    "change_on" to "开启这项自动化：",
    "change_off" to "关闭这项自动化。",
    "change_none" to "没有任何变化。",
)

/** What an automation's sentences are put together from. */
internal val CHINESE_SENTENCES = WHOLES + STEPS + DATA + LEAVE + CHANGES
