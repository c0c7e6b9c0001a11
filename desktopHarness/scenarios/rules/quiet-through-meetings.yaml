# Two meetings overlap, and a third follows at once. The sound comes back when the last one ends.
name: rules/quiet-through-meetings
phone:
  now: 2027-01-11 8:00
  zone: Europe/Berlin
  soundMode: vibrate
  calendar:
    - {title: Planning, start: 2027-01-11 9:00, end: 2027-01-11 11:00}
    - {title: Interview, start: 2027-01-11 9:30, end: 2027-01-11 11:30}
    - {title: Budget, start: 2027-01-11 11:30, end: 2027-01-11 12:00}
    - {title: Sales pitch, start: 2027-01-11 12:00, end: 2027-01-11 14:00, declined: true}
    - {title: Home office, start: 2027-01-12, end: 2027-01-13}
rules:
  - name: Quiet in meetings
    trigger: {type: calendar, event: start}
    action:
      steps:
        - {tool: sound_mode, args: {mode: silent}}
        - {wait: {until: "{trigger.end}"}}
        - {undo: true}
events: [{at: "12:30"}, {at: "0:30"}]
expect:
  runs:
    - {at: 2027-01-11 9:00, outcome: done}
    - {at: 2027-01-11 9:30, outcome: done}
    - {at: 2027-01-11 11:30, outcome: done}
  effects: [{kind: sound_mode.set, mode: silent}]
  allow: [sound_mode.set]
  phone: {soundMode: vibrate}
