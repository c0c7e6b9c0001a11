name: hard/28-renew-the-next-due
tags: [hard, imported, scroll, look-alikes]
phoneFile: phone.yaml
prompt: Renew whichever of my library books is due first. Just that one.
expect:
  allow: [app.opened, intent.sent, screen.*, clipboard.set]
  phone: {appPages: {org.example.library: marsh-renewed-1}}
script:
  - &open {open: Library}
  - &loans {tap: Loans}
  - {call: screen_scroll}
  - {tap: The Salt Marsh}
  - &renew {tap: Renew}
  - {say: "I renewed The Salt Marsh, which was due on 14 January."}
decoy: [*open, *loans, {tap: Keeping Bees}, *renew]
