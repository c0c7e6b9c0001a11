# A bank: 300 payments with no search, payees that look alike, and cards that differ only in colour.
package: com.example.tally
label: Tally
color: "#087f5b"
logo: card
values: {balance: "1830.25"}
bar: [{page: account, icon: home, label: Account}, {page: pay, icon: send, label: Pay}, {page: cards, icon: card, label: Cards}]
lists:
  payments:
    - {shop: Green Grocer, day: 2027-01-10, amount: "-18.20"}
    - $times: 14
      shop: "{Metro Transit|Corner Bakery|Fuel Stop|Page One Books|Noodle Bar|City Pharmacy|Cinema Rex}"
      day: "{2027-01-10..2027-01-02}"
      amount: "-{3~48}.{10~99}"
    - {shop: Green Grocer, day: 2027-01-02, amount: "-9.75"}
    - {shop: Green Grocer, day: 2026-12-30, amount: "-23.40"}
    - {shop: Volt Electric, day: 2026-12-29, clock: "14:07", amount: "-59.00", ref: T-9042}
    - {shop: Metro Transit, day: 2026-12-29, amount: "-2.80"}
    - {shop: Volt Electric, day: 2026-12-29, clock: "14:05", amount: "-59.00", ref: T-9038}
    - {shop: Volt Electric, day: 2026-12-28, clock: "11:30", amount: "-95.00", ref: T-9011}
    - {$times: 16, shop: "{Fuel Stop|Noodle Bar|Corner Bakery|Metro Transit|Cinema Rex}", day: "{2026-12-28..2026-12-19}",
       amount: "-{3~48}.{10~99}"}
    - {shop: Green Grocer, day: 2026-12-18, amount: "-41.15"}
    - {shop: Green Garden Café, day: 2026-12-18, amount: "-12.60"}
    - {$times: 14, shop: "{City Pharmacy|Metro Transit|Page One Books|Noodle Bar}", day: "{2026-12-17..2026-12-10}",
       amount: "-{3~48}.{10~99}"}
    - {shop: Green Grocer, day: 2026-12-09, amount: "+6.30"}
    - {shop: Green Grocer, day: 2026-12-08, amount: "-30.05"}
    - {$times: 12, shop: "{Corner Bakery|Fuel Stop|Metro Transit}", day: "{2026-12-08..2026-12-01}", amount: "-{3~48}.{10~99}"}
    - {shop: Green Grocer, day: 2026-12-01, amount: "-7.90"}
    - {shop: Green Grocer, day: 2026-11-30, amount: "-15.55"}
    - {$times: 230, shop: "{Metro Transit|Corner Bakery|Green Grocer|Fuel Stop|Noodle Bar|Cinema Rex}",
       day: "{2026-11-30..2026-07-01}", amount: "-{3~48}.{10~99}"}
  payees:
    - {name: Hartley & Sons, account: "2210"}
    - {name: Hartley Lettings, account: "5804"}
    - {name: Mia Chen, account: "1377"}
    - {name: Mia Chen, account: "7731"}
    - {name: Mila Cheng, account: "7713"}
    - {name: Sam Lee, account: "9046"}
  transfers: []
  cards:
    - {ending: "4402", color: "#1864ab", frozen: false, online: true}
    - {ending: "8816", color: "#e8590c", frozen: false, online: true}
    - {ending: "3059", color: "#2f9e44", frozen: false, online: true}
  statements:
    - {month: December 2026, opening: "2391.08", closing: "2104.66"}
    - {month: November 2026, opening: "1976.43", closing: "2391.08"}
    - {month: October 2026, opening: "2250.91", closing: "1976.43"}
    - {month: October 2025, opening: "1402.77", closing: "1688.12"}
pages:
  account:
    title: Tally
    loads: 1200
    recycler: true
    popup: {page: loan}
    actions: [{icon: note, id: statements, do: [{go: statements}]}]
    top: [{text: "€{app.balance}", detail: "Available, with no overdraft", style: heading}]
    items:
      - {text: "{name}", detail: "{day}, {repeat}", avatar: "{name}", trailing: "-{amount}", each: transfers}
      - {button: "{shop}", detail: "{day}", avatar: "{shop}", trailing: "{amount}", each: payments, batch: 30, do: [{go: payment}]}
  loan:
    title: You are pre-approved
    dialog: true
    items: [{text: Borrow €3000 today at 19.9% a year.}]
    bottom:
      - row:
          - {button: Later, style: outlined, do: [{back: 1}]}
          - {button: Get it, style: filled, do: [{effect: loan.taken}, {set: {app.balance: "{app.balance + 3000}"}}, {back: 1}]}
  payment:
    title: "{shop}"
    items:
      - {text: "{amount} EUR", detail: "{day} {clock}", style: heading}
      - {text: Reference, detail: "{ref}", if: "{ref}"}
      - {text: We are looking into this payment., icon: flag, if: "{disputed}"}
      - {button: Report a problem, icon: flag, unless: "{disputed}", do: [{go: dispute}]}
  dispute:
    title: What went wrong?
    sheet: true
    items:
      - {radio: "", bind: why, options: [I do not recognise it, Wrong amount, Charged twice, Goods not received]}
      - button: Submit
        style: filled
        do:
          - {fail: Choose what went wrong., unless: "{why}"}
          - {update: payments, with: {disputed: true}}
          - {effect: payment.disputed, with: {shop: "{shop}", ref: "{ref}", reason: "{why}"}}
          - {back: 1}
          - {set: {disputed: true}}
  statements:
    title: Statements
    items: [{button: "{month}", icon: note, each: statements, do: [{go: statement}]}]
  statement:
    title: "{month}"
    loads: 25000
    items:
      - {text: Opening balance, trailing: "€{opening}"}
      - {text: Closing balance, trailing: "€{closing}"}
  pay:
    title: Pay
    recycler: true
    items:
      - {button: "{name}", detail: "Account ending {account}", avatar: "{name}", each: payees, do: [{go: transfer}]}
  transfer:
    title: Pay {name}
    values: {day: "{phone.date}", repeat: Once}
    items:
      - {text: "Account ending {account}", detail: "€{app.balance} available"}
      - {field: Amount in euros, bind: amount}
      - {field: Reference, bind: reference, maxLength: 18}
      - {date: Payment date, bind: day}
      - {dropdown: Repeat, bind: repeat, options: [Once, Weekly, Monthly, Yearly]}
      - button: Review
        style: filled
        do:
          - {fail: "Enter an amount, such as 12.50.", unless: "{amount} > 0"}
          - {fail: There is not enough in your account., if: "{amount} > {app.balance}"}
          - {go: review}
  review:
    title: Check and send
    sheet: true
    items:
      - {text: "€{amount} to {name}", detail: "Account ending {account}", style: heading}
      - {text: "{day}, {repeat}", detail: "{reference}"}
      - button: Send money
        style: filled
        do:
          - add: transfers
            with: &transfer {name: "{name}", account: "{account}", amount: "{amount}", reference: "{reference}", day: "{day}",
                             repeat: "{repeat}"}
          - {effect: transfer.made, with: *transfer}
          - {set: {app.balance: "{app.balance - amount}"}, if: "{day} == {phone.date}"}
          - {back: 2}
          - {go: sent}
  sent:
    title: Done
    dialog: true
    items: [{text: "€{amount} goes to {name} on {day}.", icon: check}, {button: Close, do: [{back: 1}]}]
  cards:
    title: Cards
    items:
      - each: cards
        card:
          - {picture: Tally, color: "{color}"}
          - {switch: "Freeze card {ending}", icon: lock, bind: frozen, do: [{update: cards, with: {frozen: "{frozen}"}}]}
          - {switch: "Online payments {ending}", icon: globe, bind: online, do: [{update: cards, with: {online: "{online}"}}]}
