# Each note is a file, so the file tools see the same notes.
package: com.example.notes
label: Notes
color: "#fcc419"
logo: note
opens:
  - {action: android.intent.action.SEND, page: new}
pages:
  list:
    title: Notes
    items:
      - {field: Search notes, icon: search, bind: query}
      - {button: New note, icon: add, do: [{go: new}]}
      - button: "{name}"
        icon: note
        detail: "{modified}"
        each: phone.files
        where: {folder: /sdcard/Documents/Notes, editable: true}
        search: "{query}"
        empty: No notes
        do: [{go: note}]
  new:
    title: New note
    items:
      - &name {field: File name, bind: name}
      - &text {field: Note, bind: text, multiline: true}
      - button: Save
        style: filled
        do: [{add: phone.files, with: {folder: /sdcard/Documents/Notes, name: "{name}", text: "{text}"}}, {back: 1}]
  note:
    title: Edit note
    items:
      - *name
      - *text
      - {button: Save, style: filled, do: [{update: phone.files, with: {name: "{name}", text: "{text}"}}, {back: 1}]}
      - {button: Delete, style: outlined, do: [{remove: phone.files}, {back: 1}]}
