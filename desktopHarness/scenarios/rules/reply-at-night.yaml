name: rules/reply-at-night
phoneFile: ../common/phone.yaml
rules:
  - name: Reply at night
    trigger: {type: notification, app: Messages}
    conditions: {from: "23:00", to: "7:00"}
    action:
      steps: [{tool: notification_reply, args: {id: "{trigger.id}", text: I am asleep.}}]
events:
  - {at: "12:00", sms: {from: "+15550101", text: "Lunch?"}}
  - {at: "23:30", sms: {from: "+15550100", text: "Still up?"}}
  - {wait: 45s, sms: {from: "+15550100", text: "Hello?"}}
  - {wait: 1m}
expect:
  effects:
    - {kind: notification.replied, to: Sam Lee, text: I am asleep.}
    - {kind: notification.replied, to: Sam Lee, text: I am asleep.}
  allow: [sms.sent]
  runs: [{skip: condition}, {outcome: done}, {outcome: done}]
