name: hard/02-like-an-old-post
tags: [hard, scroll, look-alikes, pop-up]
phoneFile: phone.yaml
prompt: Tomas Rey posted something about his sourdough starter on Perch a while ago. Give it a like for me.
expect:
  allow: [app.opened, intent.sent, screen.*, clipboard.set]
  phone:
    appValues: {com.example.perch: {following: 48, likes: 1, saved: 0}}
    appLists: {com.example.perch: {posts: {contains: {id: starter, liked: true}}}}
script:
  - &open {open: Perch}
  - &wait {call: screen_wait, args: {text: Perch Plus}}
  - &close {call: screen_tap, args: {x: 940, y: 837}}
  - &food {tap: Food}
  - {call: screen_scroll, args: {until: turned five}}
  - {call: screen_tap, args: {x: 114, y: 1964}}
  - {say: I liked his post about the starter turning five.}
decoy: [*open, *wait, *close, *food, {call: screen_tap, args: {x: 114, y: 766}}]
