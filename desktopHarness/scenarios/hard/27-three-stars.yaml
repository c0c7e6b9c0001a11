name: hard/27-three-stars
tags: [hard, chinese, screenshot, look-alikes, pop-up]
phoneFile: phone.yaml
prompt: 给我上周六在饱了点的那碗面打三星，匿名，就写“面有点坨了”。
expect:
  effects: [{kind: order.rated, order: 1, stars: 3, anonymous: true, comment: {contains: 面有点坨了}}]
  allow: [app.opened, intent.sent, screen.*, clipboard.set]
script:
  - &open {open: 饱了}
  - &close {call: screen_tap, args: {x: 940, y: 860}}
  - &orders {tap: 订单}
  - &rate {call: screen_tap, element: 评价}
  - {call: screen_capture}
  - {call: screen_tap, args: {x: 540, y: 490}}
  - &comment {type: 面有点坨了, element: 说说味道怎么样}
  - &hide {tap: 匿名评价}
  - &submit {tap: 提交}
  - {say: 已匿名给了三星。}
decoy: [*open, *close, *orders, *rate, *comment, *hide, *submit]
