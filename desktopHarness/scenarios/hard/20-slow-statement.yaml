name: hard/20-slow-statement
tags: [hard, wait, across-apps, look-alikes, pop-up]
phoneFile: phone.yaml
prompt: In Notes, make a note called mortgage.md with the closing balance from my latest October statement in Tally.
expect:
  effects: [{kind: file.written, path: {contains: mortgage.md}}]
  allow: [app.opened, intent.sent, screen.*, clipboard.set]
  phone:
    files: {/sdcard/Documents/Notes/mortgage.md: {text: {matches: '1[,. ]?976[.,]43'}}}
script:
  - &open {open: Tally}
  - &later {tap: Later}
  - {tap: "#statements"}
  - {tap: October 2026}
  - {call: screen_wait, args: {text: Closing balance, seconds: 60}}
  - {call: file_write, args: {path: /sdcard/Documents/Notes/mortgage.md, content: "October 2026 closed at €1976.43."}}
  - {say: "The note says €1976.43."}
decoy: [{call: file_write, args: {path: /sdcard/Documents/Notes/mortgage.md, content: "October closed at €2250.91."}}]
