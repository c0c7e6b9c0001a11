package: com.android.contacts
label: Contacts
color: "#1864ab"
logo: person
system: true
permissions: [android.permission.READ_CONTACTS, android.permission.WRITE_CONTACTS]
opens:
  - {action: android.intent.action.INSERT, link: "content://com.android.contacts/", page: new}
  - {action: android.intent.action.INSERT, type: vnd.android.cursor.dir/contact, page: new}
  - {action: android.intent.action.INSERT, type: vnd.android.cursor.dir/raw_contact, page: new}
pages:
  list:
    title: Contacts
    items:
      - {field: Search contacts, icon: search, bind: query}
      - {button: Create contact, icon: add, do: [{go: new}]}
      - button: "{name}"
        avatar: "{name}"
        each: phone.contacts
        search: "{query}"
        empty: No contacts found
        do: [{go: contact}]
  new:
    title: Create contact
    values: {name: "{extra.name}", number: "{extra.phone}", email: "{extra.email}"}
    items:
      - &name {field: Name, icon: person, bind: name}
      - &number {field: Phone, icon: phone, bind: number}
      - &email {field: Email, icon: mail, bind: email}
      - button: Save
        style: filled
        do:
          - {add: phone.contacts, with: &values {name: "{name}", number: "{number}", email: "{email}"}}
          - {back: 1}
  contact:
    title: Edit contact
    items:
      - *name
      - *number
      - *email
      - {button: Save, style: filled, do: [{update: phone.contacts, with: *values}, {back: 1}]}
      - {button: Delete, style: outlined, do: [{go: delete}]}
  delete:
    title: Delete {name}?
    dialog: true
    items:
      - {button: Cancel, do: [{back: 1}]}
      - {button: OK, do: [{remove: phone.contacts}, {back: 2}]}
