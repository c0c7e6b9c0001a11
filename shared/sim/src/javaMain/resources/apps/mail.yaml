package: com.example.mail
label: Mail
color: "#c92a2a"
logo: mail
permissions: [android.permission.INTERNET]
lists:
  sent: []
opens:
  - action: android.intent.action.SENDTO
    link: "mailto:"
    page: compose
    do: &draft
      - set:
          to: "{link.path}"
          cc: "{link.cc}"
          subject: "{extra.android.intent.extra.SUBJECT}"
          body: "{text}"
      - {set: {to: "{link.to}"}, unless: "{to}"}
      - {set: {subject: "{link.subject}"}, unless: "{link.subject} == "}
      - {set: {body: "{link.body}"}, unless: "{link.body} == "}
      - {effect: email.drafted, with: {to: "{to}", cc: "{cc}", subject: "{subject}", body: "{body}"}}
  - {link: "mailto:", page: compose, do: *draft}
pages:
  sent:
    title: Sent
    items:
      - {button: Compose, icon: edit, do: [{go: compose}]}
      - {text: "{to}", avatar: "{to}", detail: "{subject}", each: sent, empty: No mail}
  compose:
    title: New email
    items:
      - {field: To, bind: to}
      - {field: Cc, bind: cc}
      - {field: Subject, bind: subject}
      - {field: Message, bind: body, multiline: true}
      - button: Send
        style: filled
        do:
          - {fail: Add a recipient., unless: "{to}"}
          - {add: sent, with: {to: "{to}", subject: "{subject}"}}
          - {effect: email.sent, with: {to: "{to}", cc: "{cc}", subject: "{subject}", body: "{body}"}}
          - {back: 1}
