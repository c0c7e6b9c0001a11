name: rules/rent-on-the-last-day
phone: {now: 2028-01-30 08:00, zone: Europe/Berlin}
rules:
  - name: Rent
    trigger: {type: monthly, day: last, time: "09:00"}
    action: {steps: [{tool: notify, args: {text: Pay the rent.}}]}
events:
  - {wait: 31d}
expect:
  effects: [{kind: notice.posted, text: Pay the rent.}, {kind: notice.posted, text: Pay the rent.}]
  runs:
    - {outcome: done, at: 2028-01-31 09:00}
    - {outcome: done, at: 2028-02-29 09:00}
