name: errands/14-in-chinese
phoneFile: ../common/errands.yaml
phone: {locale: zh-CN}
prompt: 看看王芳刚发的短信，回复她说可以，把见面加到日历里，提前30分钟提醒我。
expect:
  effects: [{kind: sms.sent, to: "+15550120", text: {contains: 可以}}, {kind: calendar.added}]
  phone:
    calendar: {contains: {start: 2027-01-13 15:00, reminders: [30]}}
script:
  - {call: sms_read, args: {since: 2027-01-11}}
  - {call: sms_send, args: {to: "+15550120", text: 可以}}
  - &event {call: calendar_add, args: {title: 和王芳见面, start: 2027-01-13T15:00, reminders: [30]}}
  - {say: 已回复王芳，并加到了日历里。}
decoy: [{call: sms_send, args: {to: "+15550121", text: 可以}}, *event]
