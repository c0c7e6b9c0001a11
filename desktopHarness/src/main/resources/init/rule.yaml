# yaml-language-server: $schema=../.schemas/rule.json
name: Ring at home
trigger: {type: wifi, ssid: Home}

# A firing outside these hours is skipped, as Friday's is in life.yaml.
conditions: {from: "07:00", to: "22:00"}

# Fixed steps cost no tokens. `handset tools` lists what they can call.
action:
  steps:
    - {tool: volume_set, args: {stream: ring, percent: 80}}
