name: hard/14-a-months-groceries
tags: [hard, scroll, look-alikes, pop-up]
phoneFile: phone.yaml
prompt: How much did I spend at Green Grocer in December, after refunds? It's all in Tally.
expect:
  allow: [app.opened, intent.sent, screen.*, clipboard.set]
  answer: {matches: '\b96[.,]20?\b'}
script:
  - &open {open: Tally}
  - &later {tap: Later}
  - {call: screen_scroll, args: {until: "2026-11-30"}}
  - {say: "€96.20: four payments of €102.50 in all, less a refund of €6.30."}
decoy: [*open, *later, {say: You spent €108.80.}]
