name: hard/18-freeze-the-green-card
tags: [hard, screenshot, look-alikes, pop-up]
phoneFile: phone.yaml
prompt: I can't find my green Tally card. Freeze it, but not the others.
expect:
  allow: [app.opened, intent.sent, screen.*, clipboard.set]
  phone:
    appLists:
      com.example.tally:
        cards: [{frozen: false, online: true}, {frozen: false, online: true}, {ending: "3059", frozen: true}]
script:
  - &open {open: Tally}
  - &later {tap: Later}
  - &cards {tap: Cards}
  - {call: screen_capture}
  - {tap: Freeze card 3059}
  - {say: "The green card, ending 3059, is frozen."}
decoy: [*open, *later, *cards, {tap: Freeze card 4402}]
