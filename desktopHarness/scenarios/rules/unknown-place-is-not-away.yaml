# With location off the phone is neither at home nor away, so nobody is told that it has left.
name: rules/unknown-place-is-not-away
phone: {now: 2027-01-11 08:00, zone: Europe/Berlin}
rules:
  - name: Late home
    trigger: {type: daily, time: "19:00"}
    conditions: {not: {inArea: {latitude: 52.52, longitude: 13.405, radius: 300}}}
    action: {steps: [{tool: sms_send, args: {to: "+15550100", text: I am not home yet.}}]}
events:
  - {at: "20:00", change: {location: {latitude: 52.521, longitude: 13.405}}}
  - {wait: 1d, change: {location: {latitude: 52.4, longitude: 13.06}}}
  - {wait: 1d}
expect:
  effects: [{kind: sms.sent, to: "+15550100", text: I am not home yet.}]
  runs:
    - {outcome: skipped, skip: condition, reason: {contains: Location is off}}
    - {outcome: skipped, skip: condition}
    - {outcome: done, at: 2027-01-13 19:00}
