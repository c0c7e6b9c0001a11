package dev.handset.ui.words

/** The triggers for text messages, calls and the calendar. */
internal val CHINESE_EVENTS = mapOf(
    "purpose_receive_sms" to "接收短信",
    "purpose_phone_state" to "获知来电状态",
    "trigger_matching" to "{trigger}（内容匹配 {pattern}）",
    "trigger_sms" to "收到短信时",
    "trigger_sms_from" to "收到 {sender} 的短信时",
    "trigger_call" to "有来电时",
    "trigger_call_from" to "{caller} 来电时",
    "trigger_call_missed" to "有未接来电时",
    "trigger_call_missed_from" to "有 {caller} 的未接来电时",
    "trigger_call_ended" to "通话结束时",
    "trigger_call_ended_with" to "与 {caller} 的通话结束时",
    "trigger_event" to "日程",
    "trigger_event_with" to "标题含有 {keyword} 的日程",
    "trigger_event_starts" to "{event}开始时",
    "trigger_event_ends" to "{event}结束时",
    "trigger_event_soon" to "{event}开始前 {minutes} 分钟",
    "trigger_event_ends_soon" to "{event}结束前 {minutes} 分钟",
    "trigger_event_all_day" to "{time}（含全天日程）",
    "doubt_off_limits" to "{app} 已被禁止访问，它收到的内容不会触发规则。",
    "doubt_caller" to "没有全名为 {name} 且存有号码的联系人，任何来电都不会触发。",
    "doubt_sender" to "没有全名为 {name} 且存有号码的联系人，只有发件人名称与之相同的短信才会触发。",
)
