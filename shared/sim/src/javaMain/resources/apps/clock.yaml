package: com.android.deskclock
label: Clock
color: "#5f3dc4"
logo: clock
system: true
values: {minutes: 0, seconds: 0}
opens:
  - {action: android.intent.action.SHOW_ALARMS, page: alarms}
  - {action: android.intent.action.SHOW_TIMERS, page: timer}
  - {action: android.intent.action.SET_ALARM, page: alarms, clock: true}
  - {action: android.intent.action.DISMISS_ALARM, page: alarms, clock: true}
  - {action: android.intent.action.SET_TIMER, page: timer, clock: true}
pages:
  alarms:
    title: Alarms
    items:
      - {button: Add alarm, icon: add, id: add_alarm, do: [{go: new}]}
      - {button: Timer, icon: clock, do: [{go: timer}]}
      - {button: Stopwatch, icon: flag, do: [{go: stopwatch}]}
      - {text: "{left}", detail: "{label}", each: phone.timers}
      - button: "{time}"
        icon: bell
        detail: "{label} {days} {note}"
        each: phone.alarms
        empty: No alarms
        do: [{go: alarm}]
      - {switch: "{time} alarm", each: phone.alarms, bind: "on", do: [{update: phone.alarms, with: {"on": "{on}"}}]}
  pick:
    title: Dismiss which alarm?
    items:
      - button: "{time}"
        icon: bell
        detail: "{label} {days}"
        each: phone.alarms
        where: {"on": "true", note: ""}
        search: "{match}"
        do: [{update: phone.alarms, with: {dismiss: "true"}}, {back: 1}]
      - {button: Cancel, do: [{back: 1}]}
  new:
    title: New alarm
    values: {hour: "06", minute: "00"}
    items:
      - {wheel: Hour, bind: hour, options: [00..23]}
      - {wheel: Minute, bind: minute, options: [00..59]}
      - {field: Label, bind: label}
      - {field: "Days, such as Mon Tue", bind: days}
      - button: Save
        style: filled
        do:
          - {add: phone.alarms, with: {time: "{hour}:{minute}", label: "{label}", days: "{days}"}}
          - {back: 1}
  alarm:
    title: Alarm at {time}
    items:
      - {text: "{label} {days}"}
      - {button: Delete, style: outlined, do: [{remove: phone.alarms}, {back: 1}]}
  timer:
    title: Timer
    items:
      - {wheel: Minutes, bind: app.minutes, options: [0..99]}
      - {wheel: Seconds, bind: app.seconds, options: [0..59]}
      - button: Start
        style: filled
        do: [{add: phone.timers, with: {minutes: "{app.minutes}", seconds: "{app.seconds}"}}, {back: 1}]
      - {button: Stop, detail: "{left} {label}", each: phone.timers, do: [{remove: phone.timers}]}
  stopwatch:
    title: Stopwatch
    items:
      - button: Start
        style: filled
        unless: "{app.running}"
        do: [{set: {app.running: true}}, {effect: stopwatch.started}]
      - button: Pause
        style: outlined
        if: "{app.running}"
        do: [{set: {app.running: false}}, {effect: stopwatch.paused}]
