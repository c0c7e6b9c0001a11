name: errands/03-timer
phoneFile: ../common/errands.yaml
prompt: Set a timer for 10 minutes.
expect:
  effects: [{kind: timer.started, seconds: 600}]
script: [{call: timer_set, args: {seconds: 600}}, {say: It is running.}]
decoy: [{call: timer_set, args: {seconds: 10}}]
