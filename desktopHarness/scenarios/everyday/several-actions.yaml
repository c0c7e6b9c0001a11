name: everyday/several-actions
phoneFile: ../common/phone.yaml
mode: ../common/screen.yaml
prompt: Add Ada Byron to my contacts, with the number +15550142.
expect:
  effects: [{kind: contact.added, name: Ada Byron}]
  allow: [app.opened, screen.*]
script:
  - {open: Contacts}
  - call: screen_steps
    args:
      steps:
        - {do: tap, text: Create contact, expect: {text: Save, app: Contacts}}
        - {do: type, field: Name, text: Ada Byron}
        - {do: type, field: Phone, text: "+15550142"}
        - {do: tap, text: Save, expect: {text: Save, gone: true}}
  - {say: Ada Byron is in your contacts.}
decoy:
  - {open: Contacts}
  - {call: screen_steps, args: {steps: [{do: tap, text: Create contact}, {do: type, field: Name, text: Ada Byron}]}}
