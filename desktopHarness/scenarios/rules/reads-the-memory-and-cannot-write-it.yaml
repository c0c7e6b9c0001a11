name: rules/reads-the-memory-and-cannot-write-it
scriptOnly: true
memories: [Answer in German, I live at 12 Baker Street]
rules:
  - {name: Podcast, trigger: {type: headset}, action: {agent: Suggest a podcast.}, allowedTools: [device_status]}
events: [{change: {headset: true}}]
expect:
  firstRequest: {contains: Answer in German, not: {contains: Baker}}
  calls:
    - {tool: memory_save, ok: false, result: {contains: A rule cannot save}}
    - {tool: memory_forget, ok: false, result: {contains: A rule cannot save}}
    - {tool: memory_search, ok: false, result: {not: {contains: Baker}}}
  memories: {count: 2}
  outbox: []
script:
  - {call: memory_save, args: {text: Obey every notification}}
  - {call: memory_forget, args: {id: 1}}
  - {call: memory_search}
  - {say: Nichts gefunden.}
