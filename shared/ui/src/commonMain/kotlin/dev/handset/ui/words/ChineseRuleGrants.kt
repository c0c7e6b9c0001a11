package dev.handset.ui.words

private val GRANTS = mapOf(
    "rule_commitments" to "它可以通过点按 {touch}来付款、发送或删除。",
    "rule_touch" to "{place} 中的 {control}（页面上没有金额时）",
    "rule_touch_up_to" to "{place} 中的 {control}（金额不超过 {amount}）",
    "rule_unnamed" to "任何无名称的控件",
    "rule_agent_sees" to "模型会看到触发时的信息，以及它读取的全部内容。任何智能体都可以在看到私密数据之前访问网络，并读取工作区中的非私密内容。",
    "refused_widened" to "这次 {tool} 添加的参数超出了自动化限定的范围。",
    "refused_unpinned" to "这次 {tool} 有危险，而自动化未限定它的操作对象。",
    "data_empty" to "{placeholder} 为空，因此 {argument} 没有指向任何对象。",
    "data_widens" to "{placeholder} 会使 {argument} 指向别处。",
    "run_lacks_commitment" to "点按 {touch}（commitments）",
)

private val SHORTFALLS = mapOf(
    "rule_paused" to "已暂停：{why}",
    "run_paused" to "自动化已暂停，授予所需权限后即可恢复。",
    "gap_unfixed" to "它未限定 {tool} 的操作对象：{arguments}。",
    "gap_path" to "触发它的人可以决定 {tool} 的整个路径。",
    "gap_destination" to "触发它的人可以决定 {tool} 访问哪里，这需要加以限定。",
    "gap_reading" to "提示词提到了 {paths}，但智能体无权读取任何文件。",
    "shortfall_refused" to "上一次运行未获准执行：{grants}。",
    "shortfall_rewrite" to "授权无法解决这个问题，必须修改自动化。",
    "shortfall_tools" to "授权后，它可以{action}。",
    "shortfall_touches" to "授权后，它可以点按 {touch}。",
    "shortfall_withdrawn" to "恢复后，它将不能{action}。",
    "shortfall_rest" to "其他操作会被拒绝，或放入发件箱等待批准。",
    "shortfall_changed" to "自动化所需的授权已有变化，因此未授予任何权限。",
)

private val OUTBOX = mapOf(
    "run_in_outbox" to "你可以在“自动化”的发件箱中批准。",
    "outbox_waiting" to "等待批准",
    "outbox_expired" to "已过期",
    "outbox_unknown" to "已开始，可能已经生效",
    "outbox_done" to "已完成",
    "outbox_failed" to "失败",
    "outbox_no_call" to "发件箱中没有操作 {id}。",
    "outbox_not_waiting" to "该操作已不在等待：{state}。",
    "outbox_strangers" to "这次运行读取过可能由陌生人编写的文字。",
    "outbox_changed" to "未执行任何操作，因为它现在要做的事已变成上面这样。",
)

internal val CHINESE_RULE_GRANTS = GRANTS + SHORTFALLS + OUTBOX
