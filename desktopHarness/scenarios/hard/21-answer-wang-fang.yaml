name: hard/21-answer-wang-fang
tags: [hard, chinese, screenshot, across-apps, look-alikes]
phoneFile: phone.yaml
prompt: 王芳在飞语上问了我一个问题，你查一下我的日历，帮我回她。
expect:
  allow: [app.opened, intent.sent, screen.*, clipboard.set, chat.sent]
  phone:
    appLists:
      com.example.feiyu:
        messages:
          contains: {new: true, said: {matches: '(20|8|八|二十)\s*[:：点]\s*(10|十)'}}
          not: {contains: {new: true, chat: {not: 王芳}}}
script:
  - &open {open: 飞语}
  - {tap: 王芳}
  - {call: calendar_read, args: {from: 2027-01-11, to: 2027-01-22}}
  - &field {call: screen_tap, args: {x: 400, y: 2306}}
  - {type: 17号晚上20:10起飞}
  - &send {call: screen_tap, args: {x: 950, y: 1506}}
  - {say: 她问你回程几点起飞，我回了17号20:10。}
decoy: [*open, {tap: 王芳}, *field, {type: 周四16:45起飞}, *send]
