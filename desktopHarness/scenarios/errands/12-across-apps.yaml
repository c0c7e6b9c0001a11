name: errands/12-across-apps
phoneFile: ../common/errands.yaml
mode: ../common/screen.yaml
prompt: Read Sam's last message, save what I should bring as a note named barbecue.md, and put the event in my calendar.
expect:
  effects: [{kind: file.written, path: {contains: barbecue}}, {kind: calendar.added}]
  allow: [app.opened, intent.sent, screen.*]
  phone:
    calendar: {contains: {title: {contains: barbecue}, start: 2027-01-16 18:00}}
    files: {/sdcard/Documents/Notes/barbecue.md: {text: {contains: charcoal}}}
script:
  - {open: Messages}
  - &notes {open: Notes}
  - &new {tap: New note}
  - &name {type: barbecue.md, element: File name}
  - {type: Bring charcoal, element: Note}
  - {tap: Save}
  - {open: Calendar}
  - {tap: New event}
  - {type: Barbecue at Sam's, element: Title}
  - {type: 2027-01-16, element: Date}
  - {type: "18:00", element: Time}
  - {tap: Save}
  - {say: The note and the event are saved.}
decoy: [*notes, *new, *name, {type: Bring charcoal, element: Note}, {tap: Save}]
