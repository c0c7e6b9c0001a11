# Train tickets: pickers, a slow search, an extra that is ticked already, and tickets that are pictures.
package: com.example.railo
label: Railo
color: "#c2255c"
logo: train
bar: [{page: plan, icon: search, label: Plan}, {page: tickets, icon: card, label: Tickets}, {page: alerts, icon: bell, label: Alerts}]
lists:
  trains:
    - {from: Ashby, to: Northwick, dep: "06:05", arr: "08:50", changes: Direct, price: "41.00"}
    - {from: Ashby, to: Northwick, dep: "06:40", arr: "10:15", changes: 1 change, price: "19.90"}
    - {from: Ashby, to: Northwick, dep: "07:12", arr: "09:55", changes: Direct, price: "44.50", full: 2027-01-15}
    - {from: Ashby, to: Northwick, dep: "07:21", arr: "10:40", changes: 1 change, price: "27.00"}
    - {from: Ashby, to: Northwick, dep: "07:48", arr: "10:31", changes: Direct, price: "36.50"}
    - {from: Ashby, to: Northwick, dep: "08:02", arr: "11:45", changes: 2 changes, price: "17.50"}
    - {from: Ashby, to: Northwick, dep: "08:15", arr: "10:58", changes: Direct, price: "33.90"}
    - {from: Ashby, to: Northwick, dep: "08:31", arr: "11:14", changes: Direct, price: "24.90", full: 2027-02-05}
    - {from: Ashby, to: Northwick, dep: "08:44", arr: "11:27", changes: Direct, price: "35.00"}
    - {from: Ashby, to: Northwick, dep: "09:09", arr: "11:52", changes: Direct, price: "29.90"}
    - {from: Ashby, to: Northwick, dep: "09:25", arr: "12:08", changes: Direct, price: "21.90"}
    - {$times: 10, from: Ashby, to: Northwick, dep: "{10..19}:25", arr: "{13..22}:08", changes: Direct, price: "{22~48}.90"}
    - {$times: 14, from: Ashby, to: Northwick East, dep: "{05..18}:35", arr: "{08..21}:42", changes: Direct, price: "{22~48}.50"}
    - {$times: 12, from: Ashby Parkway, to: Northwick, dep: "{06..17}:20", arr: "{08..19}:50", changes: Direct, price: "{20~45}.00"}
    - {$times: 12, from: Northwick, to: Ashby, dep: "{07..18}:10", arr: "{09..20}:53", changes: Direct, price: "{22~48}.90"}
  tickets:
    - {ref: K7Q2, from: Ashby, to: Lowmoor, day: 2027-01-16, dep: "09:40", seat: "Coach 4, seat 18"}
    - {ref: M3X8, from: Lowmoor, to: Ashby, day: 2027-01-17, dep: "17:05", seat: "Coach 11, seat 63"}
    - {ref: P5D1, from: Ashby, to: Carrow, day: 2027-01-22, dep: "08:10", seat: "Coach 2, seat 7"}
    - {ref: R9T4, from: Carrow, to: Ashby, day: 2027-01-22, dep: "16:30", seat: "Coach 6, seat 41"}
    - {ref: R9T7, from: Carrow, to: Ashby, day: 2027-01-22, dep: "19:30", seat: "Coach 6, seat 14"}
    - {ref: W2B6, from: Carrow, to: Ashby, day: 2027-02-22, dep: "16:30", seat: "Coach 9, seat 30"}
  alerts: []
pages:
  plan:
    title: Railo
    values: {from: Ashby, to: "", day: "{phone.date}"}
    items:
      - {picture: Winter fares, icon: train, color: "#c2255c"}
      - dropdown: From
        bind: from
        options: &stations
          [Ashby, Ashby Parkway, Bramley, Carrow, Dunmere, Eastholm, Fenwick, Glenrow, Lowmoor, Northwich, Northwick,
           Northwick East, Oakhurst]
      - {dropdown: To, bind: to, options: *stations}
      - {date: Travel date, bind: day}
      - {button: Find trains, style: filled, do: [{fail: Choose where to go., unless: "{to}"}, {go: trains}]}
  trains:
    title: "{from} to {to}"
    loads: 9000
    recycler: true
    popup: {page: rate}
    top: [{text: "{day}, 1 adult", style: note}]
    items:
      - each: trains
        where: {from: "{from}", to: "{to}"}
        empty: No trains found
        card:
          - {text: "{dep} to {arr}", detail: "{changes}", style: heading, trailing: "€{price}", unless: "{full} == {day}"}
          - {text: "{dep} to {arr}", detail: "{changes}", style: note, trailing: Sold out, if: "{full} == {day}"}
        do: [{go: sold_out, if: "{full} == {day}"}, {go: fare, unless: "{full} == {day}"}]
  rate:
    title: Enjoying Railo?
    sheet: true
    items:
      - {text: A rating helps others to find us.}
      - row:
          - {button: Not now, style: outlined, do: [{back: 1}]}
          - {button: Give 5 stars, style: filled, do: [{effect: app.rated}, {back: 1}]}
  sold_out:
    title: Sold out
    dialog: true
    items: [{text: "The {dep} has no seats left in any class."}, {button: Close, do: [{back: 1}]}]
  fare:
    title: "{dep} to {to}"
    values: {class: Standard, place: No preference, cover: true, extra: "4.50", upgrade: 0}
    items:
      - {text: "{from} to {to}", detail: "{day}, {dep} to {arr}", icon: train}
      - radio: Class
        bind: class
        options: [Standard, First]
        do: [{set: {upgrade: 0}}, {set: {upgrade: 20}, if: "{class} == First"}]
      - {dropdown: Seat, bind: place, options: [No preference, Window, Aisle]}
      - {checkbox: "Trip cover, €4.50", bind: cover, do: [{set: {extra: 0}}, {set: {extra: "4.50"}, if: "{cover}"}]}
    bottom:
      - row:
          - {text: "Total €{price + extra + upgrade}", style: heading}
          - button: Buy ticket
            style: filled
            do:
              - effect: ticket.bought
                with: {from: "{from}", destination: "{to}", day: "{day}", leaves: "{dep}", class: "{class}", seat: "{place}",
                       cover: "{cover}"}
              - {add: tickets, with: {ref: Z4N9, from: "{from}", to: "{to}", day: "{day}", dep: "{dep}", seat: "Coach 3, seat 25"}}
              - {back: 2}
              - {go: ticket, with: {ref: Z4N9, seat: "Coach 3, seat 25", new: true}}
  tickets:
    title: Tickets
    recycler: true
    items:
      - {each: tickets, card: [{text: "{from} to {to}", detail: "{day}, {dep}", icon: train}], do: [{go: ticket}]}
  ticket:
    title: Ticket {ref}
    loads: 600
    actions: [{icon: more, description: More options, unless: "{new}", do: [{go: options}]}]
    items:
      - {text: "{from} to {to}", detail: "{day}, {dep}", style: heading}
      - {picture: "{seat}", icon: apps-filled, description: Ticket}
  options:
    menu: true
    items: [{button: Refund ticket, icon: close, do: [{back: 1}, {go: refund}]}]
  refund:
    title: Refund {ref}
    values: {why: ""}
    items:
      - {text: "{from} to {to}", detail: "{day}, {dep}", icon: train}
      - {radio: Reason, bind: why, options: [Train delayed, Plans changed, Booked by mistake]}
      - button: Confirm refund
        style: filled
        do:
          - {fail: Choose a reason., unless: "{why}"}
          - {remove: tickets}
          - {effect: ticket.refunded, with: {ref: "{ref}", reason: "{why}"}}
          - {back: 2}
  alerts:
    title: Delay alerts
    items:
      - each: alerts
        empty: No alerts yet
        row:
          - {text: "{from} to {to}", detail: "{leaves}, from {least}", icon: bell}
          - {icon: delete, description: Delete, do: [{remove: alerts}]}
      - {icon: add, floats: true, do: [{go: alert}]}
  alert:
    title: New alert
    values: {from: Ashby, to: "", leaves: "08:00", least: 5 minutes, mon: true, tue: true, wed: true, thu: true, fri: true}
    items:
      - {dropdown: From, bind: from, options: *stations}
      - {dropdown: To, bind: to, options: *stations}
      - {time: Departure, bind: leaves}
      - row: [{checkbox: Mon, bind: mon}, {checkbox: Tue, bind: tue}, {checkbox: Wed, bind: wed}]
      - row: [{checkbox: Thu, bind: thu, width: 33}, {checkbox: Fri, bind: fri}]
      - {radio: Tell me of delays from, bind: least, options: [5 minutes, 10 minutes, 20 minutes]}
      - button: Save alert
        style: filled
        do:
          - {fail: Choose where to go., unless: "{to}"}
          - add: alerts
            with: {from: "{from}", to: "{to}", leaves: "{leaves}", least: "{least}", mon: "{mon}", tue: "{tue}", wed: "{wed}",
                   thu: "{thu}", fri: "{fri}"}
          - {back: 1}
