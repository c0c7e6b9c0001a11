# The sun sets over Berlin at 16:16 on Monday, and over Lisbon at 17:36 on Tuesday.
name: rules/sunset-follows-the-phone
phone: {now: 2027-01-11 08:00, zone: Europe/Berlin, location: {latitude: 52.52, longitude: 13.405}}
rules:
  - name: Dusk
    trigger: {type: sun, event: sunset, offsetMinutes: -15}
    action: {steps: [{tool: notify, args: {text: Take the bike lights.}}]}
events:
  - {at: "17:00", change: {zone: Europe/Lisbon, location: {latitude: 38.72, longitude: -9.14}}}
  - {wait: 30h}
expect:
  effects: [{kind: notice.posted}, {kind: notice.posted}]
  runs:
    - {outcome: done, at: "2027-01-11T15:01:00Z"}
    - {outcome: done, at: "2027-01-12T17:21:00Z"}
