package dev.handset.ui.words

internal val CHINESE_DISPLAY = mapOf(
    "handover_reopened" to "Android 不允许把页面移到这里，你可能需要重新找到它。",
    "muted_title" to "{apps}没有声音",
    "muted_text" to "Handset 曾为一项任务将它静音。启动 Shizuku 后声音就会恢复。",
)
