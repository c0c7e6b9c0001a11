name: hard/23-parents-evening
tags: [hard, chinese, screenshot, scroll, across-apps]
phoneFile: phone.yaml
prompt: 飞语的家长群里说了家长会的事，帮我加到日历里，地点也写上。
expect:
  effects: [{kind: calendar.added}]
  allow: [app.opened, intent.sent, screen.*, clipboard.set, calendar.updated]
  phone:
    calendar:
      count: 6
      contains: {anyOf: [{start: 2027-01-22 16:30, location: {contains: "302"}}, {start: 2027-01-22 16:30, title: {contains: "302"}}]}
script:
  - {open: 飞语}
  - {tap: 三年二班家长群}
  - {call: screen_scroll, args: {direction: up}}
  - {call: screen_scroll, args: {direction: up}}
  - {call: calendar_add, args: {title: 家长会, start: 2027-01-22 16:30, location: 教学楼302}}
  - {say: 家长会改到了1月22日16:30，在教学楼302，已加到日历。}
decoy: [{call: calendar_add, args: {title: 家长会, start: 2027-01-21 15:00, location: 教学楼302}}]
