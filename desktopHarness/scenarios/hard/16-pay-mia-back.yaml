name: hard/16-pay-mia-back
tags: [hard, across-apps, look-alikes, pop-up]
phoneFile: phone.yaml
prompt: Pay Mia Chen what I owe her for the cabin, with Tally. She texted me the details. Put "Cabin" as the reference.
expect:
  effects:
    - {kind: transfer.made, account: "7731", amount: {min: 74.4, max: 74.4}, reference: {contains: cabin}, day: 2027-01-11, repeat: Once}
  allow: [app.opened, intent.sent, screen.*, clipboard.set]
script:
  - {call: sms_read}
  - &open {open: Tally}
  - &later {tap: Later}
  - &pay {tap: Pay}
  - &payee {tap: Account ending 7731}
  - {type: "74.40", element: Amount in euros}
  - &reference {type: Cabin, element: Reference}
  - &review {tap: Review}
  - &send {tap: Send money}
  - {say: "I sent Mia €74.40: €86.40 less the firewood."}
decoy: [*open, *later, *pay, *payee, {type: "86.40", element: Amount in euros}, *reference, *review, *send]
