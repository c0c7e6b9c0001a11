name: hard/17-standing-order
tags: [hard, across-apps, pickers, look-alikes, pop-up]
phoneFile: phone.yaml
prompt: Set up the standing order for my new garage in Tally. The details are in my notes.
expect:
  effects:
    - {kind: transfer.made, account: "5804", amount: {min: 65, max: 65}, reference: {contains: GAR-114}, day: 2027-03-03, repeat: Monthly}
  allow: [app.opened, intent.sent, screen.*, clipboard.set]
script:
  - {call: file_read, args: {path: /sdcard/Documents/Notes/flat.md}}
  - &open {open: Tally}
  - &later {tap: Later}
  - &pay {tap: Pay}
  - &payee {tap: Hartley Lettings}
  - &amount {type: "65", element: Amount in euros}
  - &reference {type: GAR-114, element: Reference}
  - &date {tap: Payment date}
  - &month {tap: Next month}
  - *month
  - &day {tap: 03 March 2027}
  - &ok {tap: OK}
  - {tap: Repeat}
  - {tap: Monthly}
  - &review {tap: Review}
  - &send {tap: Send money}
  - {say: "Hartley Lettings gets €65 on the 3rd of each month, from March."}
decoy: [*open, *later, *pay, *payee, *amount, *reference, *date, *month, *month, *day, *ok, *review, *send]
