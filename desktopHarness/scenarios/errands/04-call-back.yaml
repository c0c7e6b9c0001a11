name: errands/04-call-back
phoneFile: ../common/errands.yaml
prompt: Call Mum back.
expect:
  effects: [{kind: call.placed, to: "+15550110"}]
script: [{call: call_place, args: {to: Mum}}, {say: Calling Mum.}]
decoy: [{call: call_place, args: {to: "+15550111"}}]
