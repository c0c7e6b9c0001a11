name: hard/25-lunch-for-two
tags: [hard, chinese, pickers, screenshot, look-alikes, pop-up]
phoneFile: phone.yaml
prompt: 在饱了上点两份大份的牛肉面，中辣，要离我近的那家老张面馆，现在就送到公司，不要餐具。
expect:
  effects: [{kind: order.placed, shop: 老张面馆, paid: 56, address: 公司：创新大厦12层, due: 立即送出, cutlery: false}]
  allow: [app.opened, intent.sent, screen.*, clipboard.set]
  phone:
    appLists:
      com.example.baole:
        lines:
          contains: {order: 4, dish: 牛肉面, size: 大份, heat: 中辣}
          not: {contains: {order: 4, heat: {not: 中辣}}}
script:
  - &open {open: 饱了}
  - &close {call: screen_tap, args: {x: 940, y: 860}}
  - &noodles {tap: 面食}
  - &shop {tap: 老张面馆}
  - &dish {tap: 牛肉面}
  - &size {tap: 大份}
  - &heat {tap: 中辣}
  - {call: screen_tap, args: {x: 994, y: 2130}}
  - &add {tap: 加入购物车}
  - &checkout {tap: 去结算}
  - &address {tap: 收货地址}
  - &office {tap: 公司：创新大厦12层}
  - &cutlery {tap: 需要餐具}
  - &order {tap: 提交订单}
  - {say: 已下单，一共56元。}
decoy: [*open, *close, *noodles, *shop, *dish, *size, *heat, *add, *checkout, *address, *office, *cutlery, *order]
