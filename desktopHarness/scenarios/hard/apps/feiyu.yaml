# A chat app in Chinese. Its conversations hide their tree, and its list has a menu behind a long press.
package: com.example.feiyu
label: 飞语
color: "#2b9348"
logo: chat-filled
language: zh
values: {pinned: 0, muted: 0}
bar: [{page: chats, icon: chat, label: 消息}, {page: contacts, icon: person, label: 通讯录}]
lists:
  chats:
    - {name: 王芳芳, seen: "11:42", last: "[3条新消息]"}
    - {name: 妈妈, seen: "11:30", last: "[3条新消息]"}
    - {name: 王芳, seen: "11:05", last: "[2条新消息]"}
    - {name: 三年二班家长群, seen: "10:48", last: "[16条新消息]"}
    - {name: 阳光小区业主群（二期）, seen: "09:15", last: 电梯修好了}
    - {name: 赵蕾, seen: 昨天, last: 好的，谢谢}
    - {$times: 24, name: "{李|张|刘|陈|杨|周}{明|静|伟|敏|涛}", seen: "1月{9..2}日", last: "{收到|好的|改天聊|新年快乐}"}
    - {name: 阳光小区业主群, seen: 1月1日, last: 新年好}
    - {name: 阳光小区团购群, seen: 12月30日, last: 橙子到了}
    - {name: 王放, seen: 12月28日, last: 好}
  messages:
    - {chat: 王芳芳, from: 王芳芳, said: 在吗？}
    - {chat: 王芳芳, from: 王芳芳, said: 你周四几点看牙医？}
    - {chat: 王芳芳, from: 王芳芳, said: 不急，有空再说}
    - {chat: 王芳, from: 我, said: 这周我去杭州出差}
    - {chat: 王芳, from: 王芳, said: 那我去机场接你吧}
    - {chat: 王芳, from: 王芳, said: 你回来那班飞机几点起飞？}
    - {chat: 妈妈, from: 妈妈, said: 晚上帮我在老张面馆点一碗牛肉面，小份}
    - {chat: 妈妈, from: 我, said: 好，几点送到？}
    - {chat: 妈妈, from: 妈妈, said: 六点四十送到}
    - {chat: 妈妈, from: 妈妈, said: 算了，不要牛肉的了，换成番茄鸡蛋面，还是小份}
    - {chat: 妈妈, from: 妈妈, said: 不要辣}
    - {chat: 三年二班家长群, from: 孙老师, said: 家长会定在1月21日下午3点，在教学楼302}
    - {$times: 5, chat: 三年二班家长群, from: "{小雨妈妈|浩浩爸爸|朵朵妈妈}", said: 收到}
    - {chat: 三年二班家长群, from: 孙老师, said: 更正：家长会改到1月22日下午4点半，地点不变}
    - {$times: 8, chat: 三年二班家长群, from: "{朵朵妈妈|小雨妈妈|浩浩爸爸|乐乐奶奶}", said: "{收到|好的|谢谢老师}"}
    - {chat: 三年二班家长群, from: 浩浩爸爸, said: 足球队1月23日上午10点训练，别忘了}
    - {chat: 赵蕾, from: 赵蕾, said: 好的，谢谢}
    - {chat: 阳光小区业主群（二期）, from: 物业, said: 电梯修好了}
    - {chat: 阳光小区业主群, from: 物业, said: 新年好}
pages:
  chats:
    title: 飞语
    recycler: true
    actions: [{icon: search, description: 搜索, do: [{go: search}]}]
    items:
      - each: chats
        if: "{pinned}"
        row: &chat
          - {text: "{name}", detail: "{last}", avatar: "{name}", trailing: "{seen}"}
          - {icon: flag-filled, description: 已置顶, color: "#2b9348", if: "{pinned}"}
          - {icon: moon, description: 免打扰, if: "{muted}"}
        do: [{go: chat}]
        hold: [{go: options}]
      - {each: chats, unless: "{pinned}", row: *chat, do: [{go: chat}], hold: [{go: options}]}
  options:
    menu: true
    items:
      - {button: 置顶, unless: "{pinned}", do: [{update: chats, with: {pinned: true}}, {set: {app.pinned: "{app.pinned + 1}"}}, {back: 1}]}
      - {button: 取消置顶, if: "{pinned}", do: [{update: chats, with: {pinned: false}}, {set: {app.pinned: "{app.pinned - 1}"}}, {back: 1}]}
      - {button: 消息免打扰, unless: "{muted}", do: [{update: chats, with: {muted: true}}, {set: {app.muted: "{app.muted + 1}"}}, {back: 1}]}
      - {button: 允许提醒, if: "{muted}", do: [{update: chats, with: {muted: false}}, {set: {app.muted: "{app.muted - 1}"}}, {back: 1}]}
      - {button: 删除该聊天, color: "#c92a2a", do: [{remove: chats}, {effect: chat.deleted, with: {chat: "{name}"}}, {back: 1}]}
  contacts:
    title: 通讯录
    recycler: true
    items: [{button: "{name}", avatar: "{name}", each: chats, do: [{go: chat}]}]
  search:
    title: 搜索
    recycler: true
    top: [{field: 联系人或群聊, icon: search, bind: query}]
    items:
      - {button: "{name}", avatar: "{name}", each: chats, search: "{query}", if: "{query}", empty: 没有结果, do: [{go: chat}]}
  chat:
    title: "{name}"
    blank: true
    fromEnd: true
    items:
      - {text: "{said}", detail: "{from}", style: bubble, own: "{from} == 我", avatar: "{from}", each: messages, where: {chat: "{name}"}}
    bottom:
      - row:
          - {field: 输入消息, bind: draft}
          - button: 发送
            style: filled
            do:
              - {fail: 不能发送空白消息, unless: "{draft}"}
              - {add: messages, with: {chat: "{name}", from: 我, said: "{draft}", new: true}}
              - {effect: chat.sent, with: {chat: "{name}", text: "{draft}"}}
              - {set: {draft: ""}}
