package dev.handset.ui.words

private val HEADINGS = mapOf(
    "preview_run" to "在这部手机的副本上试运行",
    "preview_week" to "未来七天",
    "preview_cost" to "费用",
    "preview_conflicts" to "与其他规则的冲突",
    "preview_under_way" to "正在这部手机的副本上试运行…",
    "preview_missing" to "无法演练。",
    "preview_too_slow" to "演练耗时过长。",
    "preview_not_here" to "这里不提供演练。",
    "finding_works" to "可以执行",
    "finding_fails" to "会失败",
    "finding_unknown" to "未演练",
    "finding_warning" to "注意",
)

internal val CHINESE_REHEARSAL = HEADINGS
