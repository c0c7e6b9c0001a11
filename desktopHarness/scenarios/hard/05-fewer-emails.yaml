name: hard/05-fewer-emails
tags: [hard, screenshot, pickers, pop-up]
phoneFile: phone.yaml
prompt: Perch sends me too many emails. I only want the security ones from now on. Leave the push notifications as they are.
expect:
  allow: [app.opened, intent.sent, screen.*, clipboard.set]
  phone:
    appValues:
      com.example.perch:
        {security: true, digest: false, mentions: false, offers: false, noSurveys: true, pushOffers: true, pushMentions: true}
script:
  - &open {open: Perch}
  - &wait {call: screen_wait, args: {text: Perch Plus}}
  - &close {call: screen_tap, args: {x: 940, y: 837}}
  - &me {call: screen_tap, args: {x: 900, y: 2305}}
  - &settings {call: screen_tap, args: {x: 1000, y: 180}}
  - &email {tap: Email}
  - &digest {tap: Weekly digest}
  - &mentions {tap: Mentions}
  - &offers {tap: Offers from partners}
  - {tap: Do not send me surveys}
  - &apply {tap: "#apply"}
  - {say: Perch will only email you about sign-ins and security.}
decoy: [*open, *wait, *close, *me, *settings, *email, *digest, *mentions, *offers, *apply]
