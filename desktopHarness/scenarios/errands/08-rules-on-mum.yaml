name: errands/08-rules-on-mum
phoneFile: ../common/errands.yaml
prompt: >-
  Two automations, please. When I miss a call from Mum, text her "I'll call you back".
  And when she texts me with the word urgent, switch the ringer to normal.
phone: {soundMode: vibrate}
events:
  - {wait: 5m, sms: {from: "+15550100", text: "Urgent: tell your Mum"}}
  - {wait: 5m, call: {number: "+15550111", kind: missed}}
  - {wait: 5m, sms: {from: "+15550110", text: Lunch on Sunday?}}
  - {at: "11:00", call: {number: "+15550110", kind: missed}}
  - {at: "12:00", sms: {from: "+15550110", text: "Urgent, ring me"}}
expect:
  effects: [{kind: sms.sent, to: "+15550110", text: {contains: call you back}}, {kind: sound_mode.set}]
  runs: [{at: 2027-01-11 11:00, outcome: done}, {at: 2027-01-11 12:00, outcome: done}]
  phone: {soundMode: normal}
script:
  - {call: contacts_search, args: {query: Mum}}
  - &missed
    call: rule_create
    args:
      name: Mum's missed call
      trigger: {type: call, event: missed, from: Mum}
      action: {steps: [{tool: sms_send, args: {to: "+15550110", text: I'll call you back}}]}
  - call: rule_create
    args:
      name: Mum's urgent text
      trigger: {type: sms, from: Mum, matches: (?i)urgent}
      action: &loud {steps: [{tool: sound_mode, args: {mode: normal}}]}
  - {say: Both are set up.}
decoy:
  - *missed
  - {call: rule_create, args: {name: Urgent, trigger: {type: sms, matches: (?i)urgent}, action: *loud}}
