package: com.android.dialer
label: Phone
color: "#2b8a3e"
logo: phone
system: true
permissions: [android.permission.CALL_PHONE, android.permission.READ_CALL_LOG, android.permission.READ_CONTACTS]
opens:
  - {action: android.intent.action.DIAL, link: "tel:", page: keypad}
  - {action: android.intent.action.DIAL, page: keypad}
  - {link: "tel:", page: keypad}
  - action: android.intent.action.CALL
    link: "tel:"
    page: keypad
    do: &call [{add: phone.calls, with: {number: "{number}"}}, {go: call}]
pages:
  recents:
    title: Phone
    items:
      - {button: Keypad, icon: apps, do: [{go: keypad}]}
      - button: "{name}"
        avatar: "{name}"
        detail: "{direction} {number}"
        each: phone.calls
        empty: No calls
        do: [{go: keypad}]
  keypad:
    title: Keypad
    values: {number: "{link.number}"}
    items:
      - {field: Number, bind: number}
      - {button: Call, style: filled, do: *call}
  call:
    title: Calling {number}
    items:
      - {button: End call, style: filled, color: "#c92a2a", do: [{back: 2}]}
