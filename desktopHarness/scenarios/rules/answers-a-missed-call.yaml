name: rules/answers-a-missed-call
phoneFile: ../common/errands.yaml
rules:
  - name: Call back soon
    trigger: {type: call, event: missed, from: Mum}
    action:
      steps: [{tool: sms_send, args: {to: "{trigger.from}", text: "I'll ring you back, {trigger.name}."}}]
events:
  - {at: "10:10", call: {number: "+15550111", kind: missed}}
  - {at: "10:20", call: {kind: missed}}
  - {at: "10:30", call: {number: "+15550110", kind: declined}}
  - {at: "10:40", call: {number: "+15550100", kind: incoming}}
  - {at: "10:45", call: {number: "+15550110", kind: missed}}
  - {at: "10:50", call: {number: "+15550100", kind: ended}}
expect:
  effects: [{kind: sms.sent, to: "+15550110", text: "I'll ring you back, Mum."}]
  runs: [{at: 2027-01-11 10:45, outcome: done}]
