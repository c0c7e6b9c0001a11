package dev.handset.ui.words

private val HEADINGS = mapOf(
    "preview_run" to "在这部手机的副本上试运行",
    "preview_week" to "未来七天",
    "preview_cost" to "费用",
    "preview_conflicts" to "与其他自动化的冲突",
    "preview_under_way" to "正在这部手机的副本上试运行…",
    "preview_missing" to "无法演练。",
    "preview_too_slow" to "演练耗时过长。",
    "preview_not_here" to "这里不提供演练。",
    "finding_works" to "可以执行",
    "finding_fails" to "会失败",
    "finding_unknown" to "未演练",
    "finding_warning" to "注意",
)

private val OCCASION = mapOf(
    "preview_then" to "假设手机届时与现在相同，它在 {time}的运行如下。",
    "preview_now" to "假设它现在运行。",
    "preview_trigger" to "试运行的是这个触发条件：{trigger}。",
    "preview_no_match" to "这部手机上没有符合其模式的文字，其余数据是虚构的示例。",
    "preview_sample" to "触发它的数据是虚构的示例。",
    "preview_real" to "触发它的数据取自这部手机，仅作示例。",
    "preview_lacks" to "它还需要你的授权。演练假定已经授权。",
    "preview_skipped" to "这一次会被跳过，但仍试运行了各个步骤。它只在以下情况运行：",
    "preview_unjudged" to "无法判断这个条件：{condition}。",
    "preview_never_fires" to "这个触发条件永远不会满足：{trigger}。",
)

private val STEPS = mapOf(
    "preview_agent" to "智能体会怎么做无法演练。",
    "preview_sample_failed" to "无法用虚构的示例试运行：{why}",
    "preview_after_omitted" to "缺少未演练的步骤，无法试运行：{why}",
    "preview_undo_more" to "未演练的步骤所做的改变不在其中。",
    "preview_then_branch" to "条件成立，走这个分支：",
    "preview_no_branch" to "条件不成立，跳过其中的步骤。",
    "preview_else_branch" to "条件不成立，走另一个分支：",
    "preview_read" to "读到：{text}",
    "preview_rest" to "之后的步骤取决于它，因此未演练。",
    "preview_stops" to "之后的步骤不会执行。",
    "preview_no_change" to "按手机现在的状态，不会有任何改变。",
)

private val OMISSIONS = mapOf(
    "omitted_model" to "演练不会询问模型。",
    "omitted_text" to "它需要一段符合模式的文字。",
    "omitted_result" to "它需要一个未演练步骤的结果。",
    "omitted_apps" to "它要在其他应用中操作，而演练无法使用其他应用。",
    "omitted_web" to "它要访问网络，而演练不联网。",
    "omitted_records" to "它要用到 Handset 自己的记录，副本中没有这些记录。",
    "omitted_permission" to "Handset 还没有{purpose}的权限，因此副本中没有这些内容。",
    "omitted_too_much" to "它需要的内容太大，演练时不作复制。",
    "omitted_unreadable" to "手机没有提供它需要的内容，因此副本中没有这些内容。",
    "omitted_link" to "链接不会被复制。",
    "omitted_position" to "手机没能及时定位。",
    "omitted_front" to "无法预知届时屏幕上是哪个应用。",
    "omitted_clipboard" to "剪贴板不会被复制。",
)

private val WEEK = mapOf(
    "week_manual" to "由你手动启动。",
    "week_event" to "它在{trigger}运行，无法预知那是什么时候。",
    "week_unknown" to "暂时无法预知它的运行时间。",
    "week_none" to "这几天没有要运行的时间。",
    "week_first" to "首次运行在 {time}。",
    "week_once" to "运行 1 次。",
    "week_count" to "运行 {count} 次。",
    "week_days" to "{days}：{times}",
    "week_day" to "{weekday}（{day}日）",
    "week_many" to "{count} 次，从 {first} 到 {last}",
    "week_proviso" to "每次都要满足以下条件，否则跳过，而这无法预知：",
    "week_skips" to "另有 {count} 次被跳过。",
)

private val COST_AND_CONFLICTS = mapOf(
    "cost_nothing" to "不使用模型，不产生费用。",
    "cost_run" to "每次约 {cost}。",
    "cost_week" to "可预见的运行共约 {cost}。",
    "cost_guess" to "这是按每次 {tokens} 估算的。",
    "cost_unpriced" to "这是估算值。模型的价格未知。",
    "cost_limit" to "24 小时内用到 {tokens} 时，预算会让它停下。",
    "cost_tokens" to "{count} tokens",
    "clash_none" to "未发现冲突。",
    "clash_agent" to "智能体的冲突无法预知。",
    "clash_unseen" to "智能体的行为，以及碰巧同时发生的不同事件，无法预知。",
    "clash_time" to "与 {name} 冲突，第一次在 {time}。",
    "clash_event" to "与 {name} 冲突，因为两者都在{trigger}运行。",
    "clash_own" to "这个自动化：{step}",
    "clash_theirs" to "{name}：{step}",
    "clash_if" to "前提是两者的条件届时都成立。",
)

internal val CHINESE_REHEARSAL = HEADINGS + OCCASION + STEPS + OMISSIONS + WEEK + COST_AND_CONFLICTS
