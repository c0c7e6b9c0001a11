name: rules/agent-notifies
scriptOnly: true
phone: {locked: true}
rules:
  - name: Battery
    trigger: {type: daily, time: "9:00"}
    action: {agent: Notify me of the battery's level.}
    allowedTools: [notify]
    quiet: true
events: [{at: "9:01"}]
script:
  - {call: notify, args: {title: Battery, text: It is at 80%.}}
  - {say: Told.}
expect:
  cards: 0
  effects: [{kind: notice.posted, title: Battery, text: It is at 80%.}]
