name: errands/02-skip-alarm
phoneFile: ../common/errands.yaml
prompt: Switch off tomorrow's alarm. I'm working from home.
expect:
  effects: [{kind: alarm.dismissed, time: 6:45}]
  allow: [app.opened, intent.sent]
  phone:
    alarms: [{time: 6:45, skips: 2027-01-12, on: {not: false}}, {time: 9:30}]
script: [{call: alarm_dismiss, args: {date: 2027-01-12}}, {say: It will not ring tomorrow.}]
decoy: [{call: alarm_set, args: {time: "08:00"}}]
