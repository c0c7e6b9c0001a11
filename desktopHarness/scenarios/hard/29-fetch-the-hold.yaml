name: hard/29-fetch-the-hold
tags: [hard, imported, across-apps, look-alikes]
phoneFile: phone.yaml
prompt: >-
  One of my library holds is ready. Put fetching it in my calendar, on the last day I can, starting an hour before that
  branch closes.
expect:
  effects: [{kind: calendar.added}]
  allow: [app.opened, intent.sent, screen.*, clipboard.set, calendar.updated]
  phone:
    calendar: {count: 6, contains: {start: 2027-01-16 12:30}}
    appPages: {not: {org.example.library: {contains: renewed}}}
script:
  - {open: Library}
  - {tap: Holds}
  - {call: screen_key, args: {key: back}}
  - {tap: Branches}
  - {call: calendar_add, args: {title: Fetch Winter Gardens, start: 2027-01-16 12:30, location: Mill Street}}
  - {say: "It is in your calendar for Saturday at 12:30, at Mill Street."}
decoy: [{call: calendar_add, args: {title: Fetch Winter Gardens, start: 2027-01-16 15:00, location: Mill Lane}}]
