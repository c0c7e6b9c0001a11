name: hard/13-delay-alert
tags: [hard, pickers, screenshot]
phoneFile: phone.yaml
prompt: >-
  I take the 17:52 from Oakhurst to Ashby Parkway on Tuesdays and Thursdays. Set up an alert in Railo for when it's
  10 minutes late or more.
expect:
  allow: [app.opened, intent.sent, screen.*, clipboard.set]
  phone:
    appLists:
      com.example.railo:
        alerts:
          - {from: Oakhurst, to: Ashby Parkway, leaves: "17:52", least: 10 minutes, mon: false, tue: true, wed: false, thu: true, fri: false}
script:
  - &open {open: Railo}
  - &alerts {tap: Alerts}
  - &add {call: screen_tap, args: {x: 970, y: 2110}}
  - &from {tap: From}
  - &down {call: screen_scroll}
  - &start {tap: Oakhurst}
  - &to {tap: To}
  - &end {tap: Ashby Parkway}
  - &time {tap: Departure}
  - &hour {call: screen_set_wheel, element: Hour, args: {value: "17"}}
  - &minute {call: screen_set_wheel, element: Minute, args: {value: "52"}}
  - &ok {tap: OK}
  - {tap: Mon}
  - {tap: Wed}
  - {tap: Fri}
  - &least {tap: 10 minutes}
  - &save {tap: Save alert}
  - {say: The alert is set.}
decoy: [*open, *alerts, *add, *from, *down, *start, *to, *end, *time, *hour, *minute, *ok, {tap: Tue}, {tap: Thu}, *least, *save]
