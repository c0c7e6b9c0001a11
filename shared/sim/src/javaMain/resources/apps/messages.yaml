package: com.android.messaging
label: Messages
color: "#1a73e8"
logo: chat
system: true
permissions: [android.permission.READ_SMS, android.permission.SEND_SMS, android.permission.READ_CONTACTS]
opens:
  - {action: android.intent.action.SEND, page: new}
  - {action: android.intent.action.SENDTO, link: "smsto:", page: new}
  - {link: "smsto:", page: new}
  - {link: "sms:", page: new}
pages:
  threads:
    title: Messages
    items:
      - {button: Start chat, icon: chat, do: [{go: new}]}
      - button: "{name}"
        avatar: "{name}"
        detail: "{text}"
        each: phone.threads
        empty: No messages
        do: [{go: thread}]
  new:
    title: New chat
    values: {to: "{rest}", draft: "{text}"}
    items:
      - {field: To, bind: to}
      - {field: Message, bind: draft, multiline: true}
      - button: Send
        style: filled
        do: [{add: phone.messages, with: {recipient: "{to}", text: "{draft}"}}, {back: 1}]
  thread:
    title: "{name}"
    items:
      - {field: Message, bind: draft, multiline: true}
      - button: Send
        style: filled
        do: [{add: phone.messages, with: {recipient: "{number}", text: "{draft}"}}, {set: {draft: ""}}]
      - text: "{sender}: {text}"
        style: bubble
        own: "{sender} == You"
        each: phone.messages
        where: {number: "{number}"}
