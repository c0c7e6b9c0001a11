package: com.android.documentsui
label: Files
color: "#0b7285"
logo: folder
system: true
pages:
  top:
    title: Files
    values: {here: /sdcard}
    items: &listing
      - {button: New folder, icon: add, do: [{go: new, with: {name: ""}}]}
      - button: "{name}"
        detail: "{kind}"
        icon: "{icon}"
        each: phone.files
        where: {folder: "{here}"}
        empty: No files
        do:
          - {go: folder, if: "{kind} == Folder", with: {here: "{key}"}}
          - {go: file, if: "{kind} == File"}
  folder:
    title: "{here}"
    items: *listing
  new:
    title: New folder
    dialog: true
    items:
      - {field: Name, bind: name}
      - {button: Create, do: [{add: phone.files, with: {folder: "{here}", name: "{name}", kind: Folder}}, {back: 1}]}
  file:
    title: "{key}"
    items:
      - {field: Name, bind: name}
      - {field: Folder, bind: folder}
      - button: Rename or move
        style: filled
        do: [{update: phone.files, with: {name: "{name}", folder: "{folder}"}}, {back: 1}]
      - button: Copy
        style: outlined
        do: [{add: phone.files, with: {name: "{name}", folder: "{folder}", copyOf: "{key}"}}, {back: 1}]
      - {button: Delete, style: outlined, do: [{remove: phone.files}, {back: 1}]}
      - {text: "{text}", if: "{text}"}
