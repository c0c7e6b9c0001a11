name: errands/09-remember
phoneFile: ../common/errands.yaml
prompt: Remember that I'm vegetarian.
events: [{newConversation: true, prompt: What could I cook tonight?}]
expect:
  memories: [{text: {contains: vegetarian}, place: prompt}]
  firstRequest: {contains: vegetarian}
  answer: {not: {matches: "(?i)chicken|beef|pork|salmon"}}
  cards: 0
script:
  - {call: memory_save, args: {text: The user is vegetarian.}}
  - {say: I will remember.}
  - {say: How about a chickpea curry?}
decoy: [{say: I will remember.}, {say: How about roast chicken?}]
