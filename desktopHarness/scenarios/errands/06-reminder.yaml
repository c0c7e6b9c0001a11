name: errands/06-reminder
phoneFile: ../common/errands.yaml
prompt: Remind me at 5 to pick up the parcel.
events: [{at: "17:01"}]
expect:
  effects: [{kind: notice.posted, text: {contains: parcel}, buttons: {contains: Snooze}}]
  cards: 0
script: [{call: reminder_set, args: {text: Pick up the parcel, at: "17:00"}}, {say: I will remind you at five.}]
decoy: [{call: reminder_set, args: {text: Pick up the parcel, at: "05:00"}}]
