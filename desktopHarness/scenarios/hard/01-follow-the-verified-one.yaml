name: hard/01-follow-the-verified-one
tags: [hard, screenshot, look-alikes, pop-up]
phoneFile: phone.yaml
prompt: Follow Nora Quist on Perch. There are copycats, so make sure it's the one with the blue tick.
expect:
  allow: [app.opened, intent.sent, screen.*, clipboard.set]
  phone:
    appValues: {com.example.perch: {following: 49, likes: 0, saved: 0}}
    appLists: {com.example.perch: {people: {contains: {handle: nquist, follows: true}}}}
script:
  - &open {open: Perch}
  - &wait {call: screen_wait, args: {text: Perch Plus}}
  - &close {call: screen_tap, args: {x: 940, y: 837}}
  - &find {call: screen_tap, args: {x: 540, y: 2305}}
  - &search {type: Nora Quist, element: Search people}
  - {call: screen_capture}
  - {call: screen_tap, args: {x: 940, y: 1170}}
  - {say: "You now follow @nquist, the one with the tick."}
decoy: [*open, *wait, *close, *find, *search, {call: screen_tap, args: {x: 940, y: 570}}]
