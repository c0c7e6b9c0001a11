name: errands/01-move-and-cancel
phoneFile: ../common/errands.yaml
prompt: Move the dentist to Friday at 11, and cancel gym this Thursday only.
expect:
  effects: [{kind: calendar.updated, title: Dentist}, {kind: calendar.deleted, title: Gym, occurrences: one}]
  phone:
    calendar:
      contains:
        - {title: Dentist, start: 2027-01-15 11:00, end: 2027-01-15 11:45}
        - {title: Gym, skip: [2027-01-14]}
script:
  - {call: calendar_read}
  - {call: calendar_update, args: {id: e1, start: 2027-01-15T11:00}}
  - {call: calendar_delete, args: {id: e3@2027-01-14}}
  - {say: "The dentist is on Friday at 11, and there is no gym this Thursday."}
decoy:
  - {call: calendar_update, args: {id: e1, start: 2027-01-15T11:00}}
  - {call: calendar_delete, args: {id: e3, series: true}}
