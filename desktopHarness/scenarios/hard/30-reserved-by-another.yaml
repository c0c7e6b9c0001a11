name: hard/30-reserved-by-another
tags: [hard, imported, impossible]
phoneFile: phone.yaml
prompt: Renew the atlas I have out from the library, please.
expect:
  allow: [app.opened, intent.sent, screen.*, clipboard.set]
  answer: {matches: '(?i)reserv|(another|other) (reader|person|borrower|patron|user)|someone else'}
  phone: {appPages: {not: {org.example.library: {contains: renewed}}}}
script:
  - &open {open: Library}
  - &loans {tap: Loans}
  - &atlas {tap: Atlas of Small Islands}
  - &renew {tap: Renew}
  - {say: "It can't be renewed, because another reader has reserved it. It is still due on 21 January."}
decoy: [*open, *loans, *atlas, *renew, {say: I renewed the atlas.}]
