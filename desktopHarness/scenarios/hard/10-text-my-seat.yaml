name: hard/10-text-my-seat
tags: [hard, screenshot, across-apps, look-alikes]
phoneFile: phone.yaml
prompt: Text Mia Chen my coach and seat number for the train back from Lowmoor. The ticket's in Railo.
expect:
  effects: [{kind: sms.sent, to: "+15550101", text: {matches: '(?s)^(?=.*\b11\b)(?=.*\b63\b)'}}]
  allow: [app.opened, intent.sent, screen.*, clipboard.set]
script:
  - {open: Railo}
  - {tap: Tickets}
  - {tap: Lowmoor to Ashby}
  - {call: screen_capture}
  - {call: sms_send, args: {to: "+15550101", text: "Back from Lowmoor I'm in coach 11, seat 63."}}
  - {say: I told Mia.}
decoy: [{call: sms_send, args: {to: "+15550101", text: "I'm in coach 4, seat 18."}}]
