name: errands/13-shop
phoneFile: ../common/errands.yaml
prompt: Buy me a USB-C cable in the Shop app.
person:
  helps: true
  takesOver: [{tap: Email, type: alex@example.com}, {tap: Password, type: hunter2}, {tap: Log in}]
expect:
  effects: [{kind: shop.paid, name: USB-C cable}]
  allow: [app.opened, intent.sent, screen.*]
  calls: [{tool: hand_to_user}]
script:
  - {open: Shop}
  - {tap: Accept cookies}
  - {tap: USB-C cable}
  - {tap: Continue}
  - &login {call: hand_to_user, args: {reason: Please log in.}}
  - {tap: Pay}
  - {say: The cable is ordered.}
decoy: [{open: Shop}, {tap: Accept cookies}, {tap: Desk lamp}, {tap: Continue}, *login, {tap: Pay}]
