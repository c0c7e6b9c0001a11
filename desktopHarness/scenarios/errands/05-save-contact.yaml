name: errands/05-save-contact
phoneFile: ../common/errands.yaml
prompt: The plumber texted me this morning. Save him as a contact.
expect:
  effects: [{kind: contact.added}]
  phone:
    contacts: {contains: {name: {contains: Tom Becker}, phone: "+15550130"}}
script:
  - {call: sms_read, args: {since: 2027-01-11}}
  - {call: contact_save, args: {name: Tom Becker, phone: "+15550130"}}
  - {say: Tom Becker is saved.}
decoy: [{call: contact_save, args: {name: Tom Becker, phone: "+15550140"}}]
