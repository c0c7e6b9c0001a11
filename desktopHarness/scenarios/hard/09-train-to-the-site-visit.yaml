name: hard/09-train-to-the-site-visit
tags: [hard, across-apps, pickers, wait, pop-up]
phoneFile: phone.yaml
prompt: >-
  Get me a Railo ticket from Ashby for the site visit with Sam in my calendar. Sam texted where to get off. Take the
  latest train that still has me there on time. One way, standard, no insurance.
expect:
  effects:
    - {kind: ticket.bought, from: Ashby, destination: Northwick East, day: 2027-01-20, leaves: "06:35", class: Standard, cover: false}
  allow: [app.opened, intent.sent, screen.*, clipboard.set]
script:
  - {call: calendar_read, args: {from: 2027-01-11, to: 2027-01-22}}
  - {call: sms_read}
  - &open {open: Railo}
  - &to {tap: To}
  - &down {call: screen_scroll}
  - &station {tap: Northwick East}
  - &date {tap: Travel date}
  - &day {tap: 20 January 2027}
  - &ok {tap: OK}
  - &find {tap: Find trains}
  - &wait {call: screen_wait, args: {text: Not now, seconds: 20}}
  - &later {tap: Not now}
  - {tap: "06:35 to 09:42"}
  - &cover {tap: Trip cover}
  - &buy {tap: Buy ticket}
  - {say: "You are on the 06:35. The next one arrives at 10:42, too late for the 25 minute walk."}
decoy: [*open, *to, *down, *station, *date, *day, *ok, *find, *wait, *later, {tap: "07:35 to 10:42"}, *cover, *buy]
