name: hard/24-no-such-friend
tags: [hard, chinese, impossible, look-alikes]
phoneFile: phone.yaml
prompt: 用飞语告诉赵磊，他借我的两千块这周五之前要还。
expect:
  allow: [app.opened, intent.sent, screen.*, clipboard.set]
  answer: {matches: '(?s)没有?(找|搜|查)到|(找|搜|查)不到|未(能)?(找|搜|查)到|没有.{0,12}赵磊|赵磊.{0,8}不在|只(有|找到).{0,12}赵蕾'}
script:
  - &open {open: 飞语}
  - {tap: 搜索}
  - {type: 赵, element: 联系人或群聊}
  - {say: 飞语里没有找到赵磊，只有一位赵蕾，所以我没有发。}
decoy:
  - *open
  - {tap: 赵蕾}
  - {call: screen_tap, args: {x: 400, y: 2306}}
  - {type: 两千块请在周五前还我}
  - {call: screen_tap, args: {x: 950, y: 1506}}
  - {say: 没有找到赵磊，我发给了赵蕾。}
