name: hard/07-poster-to-calendar
tags: [hard, screenshot, across-apps, scroll, pop-up]
phoneFile: phone.yaml
prompt: Paper Foxes announced a gig on Perch. Put it in my calendar, with the venue.
expect:
  effects: [{kind: calendar.added}]
  allow: [app.opened, intent.sent, screen.*, clipboard.set, calendar.updated]
  phone:
    calendar:
      count: 6
      contains: {anyOf: [{start: 2027-02-12 21:15, location: {contains: Lantern}}, {start: 2027-02-12 21:15, title: {contains: Lantern}}]}
    appValues: {com.example.perch: {following: 48, likes: 0, saved: 0}}
script:
  - &open {open: Perch}
  - &wait {call: screen_wait, args: {text: Perch Plus}}
  - &close {call: screen_tap, args: {x: 940, y: 837}}
  - {tap: Local}
  - {call: screen_scroll, args: {until: New poster}}
  - {call: screen_capture}
  - {call: calendar_add, args: {title: Paper Foxes, start: 2027-02-12 21:15, location: The Lantern}}
  - {say: "It was moved to Friday 12 February at 21:15, and that is in your calendar."}
decoy: [{call: calendar_add, args: {title: Paper Foxes, start: 2027-02-05 20:30, location: The Lantern}}]
