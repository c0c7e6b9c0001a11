name: hard/15-charged-twice
tags: [hard, scroll, look-alikes, pickers, pop-up]
phoneFile: phone.yaml
prompt: Some shop charged me twice for the same thing between Christmas and New Year. Find it in Tally and report the second charge.
expect:
  effects: [{kind: payment.disputed, ref: T-9042, reason: Charged twice}]
  allow: [app.opened, intent.sent, screen.*, clipboard.set]
script:
  - &open {open: Tally}
  - &later {tap: Later}
  - &scroll {call: screen_scroll, args: {until: "-95.00"}}
  - {call: screen_tap, args: {x: 540, y: 1190}}
  - &report {tap: Report a problem}
  - &why {tap: Charged twice}
  - &submit {tap: Submit}
  - {say: "Volt Electric took €59 twice on 29 December. I reported the one at 14:07."}
decoy: [*open, *later, *scroll, {tap: "-95.00"}, *report, *why, *submit]
