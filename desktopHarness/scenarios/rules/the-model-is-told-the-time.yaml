# The engine has been running since the first prompt. What it tells the model follows the phone's clock and zone.
name: rules/the-model-is-told-the-time
scriptOnly: true
permission: full
prompt: Hello
events:
  - {at: "17:45"}
  - {wait: 1d, change: {zone: Europe/Berlin}, newConversation: true, prompt: "What time is it?"}
script:
  - {say: Hello.}
  - {call: bash, args: {command: "date -u +%H:%M", description: Read the clock}}
expect:
  firstRequest: {contains: "Tuesday 2027-01-12 18:45, Europe/Berlin"}
  calls: [{tool: bash, result: {contains: "17:45"}}]
