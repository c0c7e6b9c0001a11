# The first day's answer is a notification. On the second there is nothing to say.
name: rules/tells-only-what-there-is
scriptOnly: true
rules:
  - name: Today
    trigger: {type: daily, time: "08:30"}
    action: {agent: Tell me if anything is on today.}
    allowedTools: [calendar_read]
events: [{at: "09:00"}, {wait: 1d}]
script:
  - {say: The dentist is at three.}
  - {say: Nothing to report.}
expect:
  effects: [{kind: notice.posted, title: Today, text: The dentist is at three.}]
