name: hard/11-refund-one-ticket
tags: [hard, look-alikes, pickers]
phoneFile: phone.yaml
prompt: I booked two Railo trains home from Carrow for the 22nd of this month by accident. Keep the later one and get the other refunded.
expect:
  effects: [{kind: ticket.refunded, ref: R9T4, reason: Booked by mistake}]
  allow: [app.opened, intent.sent, screen.*, clipboard.set]
script:
  - &open {open: Railo}
  - &tickets {tap: Tickets}
  - {tap: "2027-01-22, 16:30"}
  - &more {tap: More options}
  - &refund {tap: Refund ticket}
  - &why {tap: Booked by mistake}
  - &confirm {tap: Confirm refund}
  - {say: "The 16:30 is refunded, and you keep the 19:30."}
decoy: [*open, *tickets, {tap: "2027-02-22, 16:30"}, *more, *refund, *why, *confirm]
