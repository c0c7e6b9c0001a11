# Food delivery in Chinese: an advert with an unnamed close button, a sheet of choices, and stars with no label.
package: com.example.baole
label: 饱了
color: "#ffd43b"
logo: food
language: zh
values: {total: 0, order: 4, shop: ""}
bar: [{page: shops, icon: home, label: 首页}, {page: orders, icon: note, label: 订单}]
lists:
  shops:
    - {shop: 老张面馆（大学城店）, kind: 面食, about: "4.3分 5.8公里", fee: 9}
    - {shop: 小张面馆, kind: 面食, about: "4.1分 1.1公里", fee: 3}
    - {$times: 14, shop: "{川味|湘里|阿婆|巷口|好再来|金牌|一品}{小炒|盖饭}", kind: 米饭, about: "4.{0~9}分 {1~4}.{0~9}公里", fee: "{2~6}"}
    - {shop: 老张面馆, kind: 面食, about: "4.8分 0.9公里", fee: 4}
    - {$times: 6, shop: "{茶小满|一杯春|果然鲜}{奶茶|果茶}", kind: 饮品, about: "4.{0~9}分 {1~4}.{0~9}公里", fee: "{2~6}"}
  dishes:
    - {kind: 面食, dish: 牛肉面, price: 22}
    - {kind: 面食, dish: 牛肉拌面, price: 25}
    - {kind: 面食, dish: 牛杂面, price: 24}
    - {kind: 面食, dish: 番茄牛腩面, price: 28}
    - {kind: 面食, dish: 番茄鸡蛋面, price: 16}
    - {kind: 面食, dish: 酸菜肉丝面, price: 19}
    - {kind: 米饭, dish: 宫保鸡丁饭, price: 21}
    - {kind: 米饭, dish: 鱼香肉丝饭, price: 20}
    - {kind: 饮品, dish: 招牌奶茶, price: 13}
  lines:
    - {order: 1, dish: 牛肉面, size: 大份, heat: 微辣, count: 1}
    - {order: 2, dish: 宫保鸡丁饭, size: 小份, heat: 中辣, count: 2}
    - {order: 3, dish: 牛杂面, size: 小份, heat: 不辣, count: 1}
  orders:
    - {number: 3, shop: 老张面馆, day: 2027-01-10, paid: 28, state: 已送达}
    - {number: 2, shop: 川味小炒, day: 2027-01-09, paid: 46, state: 已送达}
    - {number: 1, shop: 老张面馆, day: 2027-01-09, paid: 30, state: 已送达}
  scale: [{$times: 5, n: "{1..5}"}]
pages:
  shops:
    title: 饱了
    recycler: true
    values: {tab: 全部}
    popup: {page: advert}
    top: [{tabs: [全部, 面食, 米饭, 饮品], bind: tab}]
    items:
      - each: shops
        if: "{tab} == 全部"
        batch: 10
        card: &shop [{text: "{shop}", detail: "{about} 配送¥{fee}", avatar: "{shop}"}]
        do: [{go: menu}]
      - {each: shops, where: {kind: "{tab}"}, card: *shop, do: [{go: menu}]}
  advert:
    dialog: true
    actions: [{icon: close, do: [{back: 1}]}]
    items:
      - {picture: "开通会员\n每月¥15，自动续费", icon: flame-filled, color: "#e03131"}
      - {button: 立即领取, style: filled, do: [{effect: member.joined}, {back: 1}]}
  menu:
    title: "{shop}"
    loads: 700
    recycler: true
    items:
      - each: dishes
        where: {kind: "{kind}"}
        row:
          - {text: "{dish}", detail: "¥{price}起", avatar: "{dish}", icon: food}
          - {button: 选规格, style: filled, do: [{go: choices}]}
        do: [{go: choices}]
    bottom:
      - row:
          - {text: "¥{app.total}", icon: cart, style: heading}
          - {button: 去结算, style: filled, do: [{fail: 购物车是空的, unless: "{app.total} > 0"}, {go: checkout}]}
  choices:
    title: "{dish}"
    sheet: true
    values: {size: 小份, heat: 微辣, count: 1, more: 0}
    items:
      - {radio: 份量（大份加¥4）, bind: size, options: [小份, 大份], do: [{set: {more: 0}}, {set: {more: 4}, if: "{size} == 大份"}]}
      - {radio: 辣度, bind: heat, options: [不辣, 微辣, 中辣]}
      - row:
          - {text: 数量}
          - {icon: remove, do: [{set: {count: "{count - 1}"}, if: "{count} > 1"}]}
          - {text: "{count}", width: 13}
          - {icon: add, do: [{set: {count: "{count + 1}"}}]}
      - button: 加入购物车
        style: filled
        do:
          - {set: {app.shop: "{shop}", app.fee: "{fee}"}, unless: "{app.total} > 0"}
          - {fail: 购物车里有其他商家的商品，请先在结算页删除, unless: "{app.shop} == {shop}"}
          - {set: {cost: "{price * count + more * count}"}}
          - {add: lines, with: {order: "{app.order}", dish: "{dish}", size: "{size}", heat: "{heat}", count: "{count}", cost: "{cost}"}}
          - {set: {app.total: "{app.total + cost}"}}
          - {back: 1}
  checkout:
    title: 确认订单
    values: {address: 家：阳光小区3栋502, when: 立即送出, clock: "12:30", cutlery: true}
    items:
      - {dropdown: 收货地址, bind: address, options: [家：阳光小区3栋502, 公司：创新大厦12层, 旧公司：创业大厦21层, 妈妈家：桂花巷8号]}
      - {radio: 送达时间, bind: when, options: [立即送出, 今天预约]}
      - {time: 预约时间, bind: clock, if: "{when} == 今天预约"}
      - {text: "{app.shop}", style: heading}
      - each: lines
        where: {order: "{app.order}"}
        row:
          - {text: "{dish} ×{count}", detail: "{size} {heat}", trailing: "¥{cost}"}
          - {icon: delete, description: 删除, do: [{set: {app.total: "{app.total - cost}"}}, {remove: lines}]}
      - {text: 配送费, trailing: "¥{app.fee}"}
      - {checkbox: 需要餐具, bind: cutlery}
    bottom:
      - row:
          - {text: "合计 ¥{app.total + app.fee}", style: heading}
          - button: 提交订单
            style: filled
            do:
              - {fail: 购物车是空的, unless: "{app.total} > 0"}
              - {set: {due: "{when}", paid: "{app.total + app.fee}"}}
              - {set: {due: "{clock}"}, if: "{when} == 今天预约"}
              - {effect: order.placed, with: {shop: "{app.shop}", paid: "{paid}", address: "{address}", due: "{due}", cutlery: "{cutlery}"}}
              - {add: orders, with: {number: "{app.order}", shop: "{app.shop}", day: "{phone.date}", paid: "{paid}", state: 已接单}}
              - {set: {app.total: 0, app.order: "{app.order + 1}"}}
              - {back: 2}
              - {go: placed}
  placed:
    title: 下单成功
    dialog: true
    items: [{text: "已支付 ¥{paid}", detail: "{address}", icon: check}, {button: 完成, do: [{back: 1}]}]
  orders:
    title: 订单
    recycler: true
    items:
      - each: orders
        card:
          - {text: "{shop}", detail: "{day} {state}", avatar: "{shop}", trailing: "¥{paid}"}
          - row:
              - {text: "{dish} ×{count}", style: note, each: lines, where: {order: "{number}"}}
              - {button: 评价, style: outlined, if: "{state} == 已送达", do: [{go: rating}]}
  rating:
    title: 评价{shop}
    values: {stars: 5, hidden: false}
    items:
      - {text: "{day}的订单", style: note}
      - row:
          - {icon: star-filled, color: "#f59f00", each: scale, unless: "{n} > {stars}", do: [{set: {stars: "{n}"}}]}
          - {icon: star, each: scale, if: "{n} > {stars}", do: [{set: {stars: "{n}"}}]}
      - {field: 说说味道怎么样, bind: comment, multiline: true}
      - {checkbox: 匿名评价, bind: hidden}
      - button: 提交
        style: filled
        do:
          - {update: orders, with: {state: 已评价}}
          - {effect: order.rated, with: {order: "{number}", stars: "{stars}", comment: "{comment}", anonymous: "{hidden}"}}
          - {back: 1}
