package dev.handset.ui.words

private val DAYS_AND_TIMES = mapOf(
    "condition_window" to "在 {start} 至 {end} 之间",
    "condition_not_window" to "不在 {start} 至 {end} 之间",
    "condition_before" to "在 {time} 之前",
    "condition_after" to "在 {time} 或之后",
    "condition_days" to "在{days}",
    "condition_not_days" to "不在{days}",
    "days_row" to "{first}至{last}",
    "days_and" to "{others}和{last}",
    "days_or" to "{others}或{last}",
    "rule_monday" to "周一",
    "rule_tuesday" to "周二",
    "rule_wednesday" to "周三",
    "rule_thursday" to "周四",
    "rule_friday" to "周五",
    "rule_saturday" to "周六",
    "rule_sunday" to "周日",
)

private val OF_THE_PHONE = mapOf(
    "condition_battery" to "电量在 {min}% 至 {max}% 之间",
    "condition_not_battery" to "电量不在 {min}% 至 {max}% 之间",
    "condition_battery_max" to "电量不高于 {max}%",
    "condition_battery_min" to "电量不低于 {min}%",
    "condition_battery_over" to "电量高于 {max}%",
    "condition_battery_under" to "电量低于 {min}%",
    "condition_charging" to "正在充电",
    "condition_not_charging" to "未在充电",
    "condition_locked" to "手机已锁定",
    "condition_unlocked" to "手机已解锁",
    "condition_wifi" to "已连接 Wi-Fi {name}",
    "condition_not_wifi" to "未连接 Wi-Fi {name}",
    "condition_bluetooth" to "已连接蓝牙设备 {name}",
    "condition_not_bluetooth" to "未连接蓝牙设备 {name}",
    "condition_in_event" to "有日程正在进行",
    "condition_not_in_event" to "没有日程正在进行",
    "condition_app" to "正在使用 {app}",
    "condition_not_app" to "未在使用 {app}",
    "condition_in_area" to "在 {centre} 周围 {metres} 米内",
    "condition_not_in_area" to "距 {centre} 超过 {metres} 米",
)

private val OF_VALUES = mapOf(
    "condition_is" to "{value} 是 {other}",
    "condition_is_not" to "{value} 不是 {other}",
    "condition_empty" to "{value} 为空",
    "condition_not_empty" to "{value} 不为空",
    "condition_contains" to "{value} 含有 {other}",
    "condition_lacks" to "{value} 不含 {other}",
    "condition_at_least" to "{value} 不小于 {min}",
    "condition_at_most" to "{value} 不大于 {max}",
    "condition_under" to "{value} 小于 {min}",
    "condition_over" to "{value} 大于 {max}",
    "condition_within" to "{value} 在 {min} 至 {max} 之间",
    "condition_not_within" to "{value} 不在 {min} 至 {max} 之间",
)

private val COMBINED = mapOf(
    "condition_and" to "{first}，且{rest}",
    "condition_or" to "{first}，或者{rest}",
    "condition_either" to "{any}",
)

private val WITHOUT_ANSWER = mapOf(
    "skip_unknown" to "无法确定是否满足条件：{conditions}。",
    "unknown_cause" to "{cause}。",
    "unknown_wifi" to "Android 隐藏了 Wi-Fi 名称，定位关闭时就会如此",
    "unknown_app" to "Android 未告知屏幕上是哪个应用",
    "unknown_location_off" to "定位已关闭",
    "unknown_no_position" to "手机没有位置信息",
    "unknown_stale" to "手机上次的位置已过时",
    "unknown_vague" to "手机的位置不够精确",
    "unknown_part" to "要查找的内容为空",
    "unknown_number" to "该值不是单个数字",
    "unknown_reading" to "该数字有两种读法",
    "off_limits_front" to "屏幕上的应用已被设为禁止访问",
)

internal val CHINESE_CONDITIONS = DAYS_AND_TIMES + OF_THE_PHONE + OF_VALUES + COMBINED + WITHOUT_ANSWER
