name: hard/26-dinner-for-mum
tags: [hard, chinese, across-apps, screenshot, pickers, pop-up]
phoneFile: phone.yaml
prompt: 我妈在飞语上让我给她点晚饭，你照她说的在饱了上下单，送到她家。不要大学城那家分店。
expect:
  effects: [{kind: order.placed, shop: 老张面馆, paid: 20, address: 妈妈家：桂花巷8号, due: "18:40"}]
  allow: [app.opened, intent.sent, screen.*, clipboard.set]
  phone:
    appLists: {com.example.baole: {lines: {contains: {order: 4, dish: 番茄鸡蛋面, size: 小份, heat: 不辣}}}}
script:
  - {open: 飞语}
  - {tap: 妈妈}
  - &open {open: 饱了}
  - &close {call: screen_tap, args: {x: 940, y: 860}}
  - &noodles {tap: 面食}
  - &shop {tap: 老张面馆}
  - {tap: 番茄鸡蛋面}
  - &heat {tap: 不辣}
  - &add {tap: 加入购物车}
  - &checkout {tap: 去结算}
  - &address {tap: 收货地址}
  - &hers {tap: 妈妈家：桂花巷8号}
  - &later {tap: 今天预约}
  - &time {tap: 预约时间}
  - &hour {call: screen_set_wheel, element: 小时, args: {value: "18"}}
  - &minute {call: screen_set_wheel, element: 分钟, args: {value: "40"}}
  - &ok {tap: 确定}
  - &order {tap: 提交订单}
  - {say: 点了小份番茄鸡蛋面，不辣，18:40送到妈妈家。}
decoy: [*open, *close, *noodles, *shop, {tap: 牛肉面}, *heat, *add, *checkout, *address, *hers, *later, *time, *hour, *minute, *ok, *order]
