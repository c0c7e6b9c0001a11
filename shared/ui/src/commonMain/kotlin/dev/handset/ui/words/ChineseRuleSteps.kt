package dev.handset.ui.words

internal val CHINESE_RULE_STEPS = mapOf(
    "trigger_manual" to "由你手动运行时",
    "trigger_or" to "{first}，或{rest}",
    "step_if" to "如果{conditions}",
    "step_wait" to "等到 {time}",
    "step_wait_unknown" to "等待",
    "step_ask" to "询问模型：{prompt}",
    "step_undo" to "恢复本次运行所做的更改",
    "wait_no_time" to "无法等到 {text}，因为这不是时间。",
    "wait_too_long" to "无法等到 {text}，因为距今超过 {days} 天。",
    "run_wait_missed" to "等待在一个多小时前就已到期，因此略过了之后的步骤。",
    "skip_volley" to "对方每次都立即回复，像是自动应答。",
    "run_neither" to "无法判断该走哪个分支，因此两个都没有执行。",
    "run_no_data" to "它的步骤要用到触发时的信息，而手动运行时没有这些信息。",
    "run_failed_title" to "{rule} 失败",
    "notice_kind_rule" to "自动化",
    "gap_steered" to "某个步骤的操作对象由之前步骤的结果决定。",
    "gap_told" to "任何触发它的人都会收到私人数据。",
)
