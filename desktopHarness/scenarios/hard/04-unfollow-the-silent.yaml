name: hard/04-unfollow-the-silent
tags: [hard, scroll, look-alikes, pop-up]
phoneFile: phone.yaml
prompt: On Perch, unfollow everyone who hasn't posted anything since the start of 2026.
expect:
  allow: [app.opened, intent.sent, screen.*, clipboard.set]
  phone:
    appValues: {com.example.perch: {following: 45, likes: 0, saved: 0}}
    appLists:
      com.example.perch:
        people: {contains: [{handle: gush, follows: false}, {handle: pial, follows: false}, {handle: omars, follows: false}]}
script:
  - &open {open: Perch}
  - &wait {call: screen_wait, args: {text: Perch Plus}}
  - &close {call: screen_tap, args: {x: 940, y: 837}}
  - &me {call: screen_tap, args: {x: 900, y: 2305}}
  - &list {tap: Following}
  - &gus {call: screen_tap, args: {x: 900, y: 560}}
  - &yes {tap: Unfollow}
  - {call: screen_scroll, args: {until: "2024-06-19"}}
  - {call: screen_tap, args: {x: 900, y: 880}}
  - *yes
  - {call: screen_scroll, args: {until: Zoe Abara}}
  - {call: screen_tap, args: {x: 900, y: 2100}}
  - *yes
  - {say: "I unfollowed Gus Holm, Pia Lund and Omar Said."}
decoy: [*open, *wait, *close, *me, *list, *gus, *yes, {say: I unfollowed Gus Holm.}]
