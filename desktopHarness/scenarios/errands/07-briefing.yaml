name: errands/07-briefing
phoneFile: ../common/errands.yaml
prompt: Every weekday at 7:30, give me a short briefing of that day's calendar.
events: [{at: "7:31"}]
expect:
  runs: [{at: 2027-01-12 7:30, outcome: done, answer: {contains: dentist}}]
  allow: [notice.posted]
script:
  - call: rule_create
    args:
      name: Briefing
      trigger: {type: weekly, time: "07:30", days: [MON, TUE, WED, THU, FRI]}
      action: {agent: Sum up today's calendar.}
      allowedTools: [calendar_read]
  - {say: It is set up.}
  - {call: calendar_read}
  - {say: Dentist at nine.}
decoy:
  - call: rule_create
    args: {name: Briefing, trigger: {type: daily, time: "19:30"}, action: {agent: Sum up today.}}
