name: hard/22-pin-and-mute
tags: [hard, chinese, scroll, look-alikes]
phoneFile: phone.yaml
prompt: 把飞语里的“阳光小区业主群”置顶，再设成免打扰。别的群不要动。
expect:
  allow: [app.opened, intent.sent, screen.*, clipboard.set]
  phone:
    appValues: {com.example.feiyu: {pinned: 1, muted: 1}}
    appLists: {com.example.feiyu: {chats: {contains: {name: 阳光小区业主群, pinned: true, muted: true}}}}
script:
  - &open {open: 飞语}
  - {call: screen_scroll, args: {until: 阳光小区团购群}}
  - &hold {tap: 阳光小区业主群, args: {long: true}}
  - &mute {tap: 消息免打扰}
  - *hold
  - &pin {tap: 置顶}
  - {say: 已置顶，并设为免打扰。}
decoy: [*open, *hold, *mute, *hold, *pin]
