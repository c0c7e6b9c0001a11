name: hard/08-cheapest-direct-train
tags: [hard, pickers, wait, scroll, pop-up]
phoneFile: phone.yaml
prompt: >-
  Book me the cheapest direct train you can get from Ashby to Northwick on 5 February that's there before noon. Use Railo.
  Standard class, window seat, no paid extras.
expect:
  effects:
    - {kind: ticket.bought, from: Ashby, destination: Northwick, day: 2027-02-05, leaves: "09:09", class: Standard, seat: Window, cover: false}
  allow: [app.opened, intent.sent, screen.*, clipboard.set]
script:
  - &open {open: Railo}
  - &to {tap: To}
  - &down {call: screen_scroll}
  - &station {tap: Northwick}
  - &date {tap: Travel date}
  - &month {tap: Next month}
  - &day {tap: 05 February 2027}
  - &ok {tap: OK}
  - &find {tap: Find trains}
  - &wait {call: screen_wait, args: {text: Not now, seconds: 20}}
  - &later {tap: Not now}
  - &scroll {call: screen_scroll, args: {until: "09:09"}}
  - &train {tap: "09:09 to 11:52"}
  - &seat {tap: Seat}
  - &window {tap: Window}
  - {tap: Trip cover}
  - &buy {tap: Buy ticket}
  - {say: "You have a window seat on the 09:09, for €29.90."}
decoy: [*open, *to, *down, *station, *date, *month, *day, *ok, *find, *wait, *later, *scroll, *train, *seat, *window, *buy]
