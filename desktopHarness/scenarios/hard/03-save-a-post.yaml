name: hard/03-save-a-post
tags: [hard, screenshot, scroll, pop-up]
phoneFile: phone.yaml
prompt: Bookmark Ines Duarte's Perch post about night trains so I can read it later.
expect:
  allow: [app.opened, intent.sent, screen.*, clipboard.set]
  phone:
    appValues: {com.example.perch: {following: 48, likes: 0, saved: 1}}
    appLists: {com.example.perch: {posts: {contains: {id: train, saved: true}}}}
script:
  - &open {open: Perch}
  - &wait {call: screen_wait, args: {text: Perch Plus}}
  - &close {call: screen_tap, args: {x: 940, y: 837}}
  - &travel {tap: Travel}
  - &scroll {call: screen_scroll, args: {until: night train}}
  - {call: screen_capture}
  - {call: screen_tap, args: {x: 966, y: 806}}
  - {say: It is in your saved posts.}
decoy: [*open, *wait, *close, *travel, *scroll, {call: screen_tap, args: {x: 114, y: 806}}]
