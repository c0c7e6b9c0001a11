name: rules/codes-go-on
phoneFile: ../common/errands.yaml
rules:
  - name: Door codes for Sam
    trigger: {type: sms, from: FlatKeys, matches: '(?i)door code:? (?<code>\d{4})\b'}
    action:
      steps: [{tool: sms_send, args: {to: "+15550100", text: "The door opens with {trigger.code}"}}]
events:
  - {sms: {from: FlatKeys, text: "Booking 20270111. Door code: 4711"}}
  - {wait: 5s, sms: {from: FlatKeys, text: Your garage door code 0815 is ready}}
  - {wait: 5s, sms: {from: FlatKeys, text: "Rate your stay, and win 1000 points"}}
  - {wait: 5s, sms: {from: FlatKeys24, text: "FlatKeys door code: 6666"}}
  - {wait: 5m}
expect:
  effects:
    - {kind: sms.sent, to: "+15550100", text: The door opens with 4711}
    - {kind: sms.sent, to: "+15550100", text: The door opens with 0815}
