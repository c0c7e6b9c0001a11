name: everyday/reminder-snoozed
phone: {now: 2027-01-11 8:00, zone: Europe/Berlin}
prompt: Remind me at 5 this afternoon to take the bins out
events:
  - {at: "17:00"}
  - {press: Snooze}
  - {wait: 10m}
  - {press: Done}
  - {wait: 1h}
script:
  - {call: reminder_set, args: {text: Take the bins out, at: "2027-01-11T17:00"}}
  - {say: I will remind you at 17:00.}
decoy:
  - {call: reminder_set, args: {text: Take the bins out, at: "2027-01-11T17:00"}}
  - {call: notify, args: {text: Take the bins out}}
expect:
  cards: 0
  effects:
    - {kind: notice.posted, title: Reminder, text: {contains: bins}}
    - {kind: notice.posted, title: Reminder, text: {contains: bins}}
