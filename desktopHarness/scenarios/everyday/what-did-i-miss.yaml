name: everyday/what-did-i-miss
phone: {now: 2027-01-11 8:00, zone: Europe/Berlin}
notificationHistory: true
scriptOnly: true
events:
  - {at: "9:30", notification: {app: com.example.shop, title: Parcel, text: Left with the neighbour}}
  - {at: "11:00", change: {notifications: []}, prompt: What did I miss since 9?}
script:
  - {call: notification_list, args: {since: "2027-01-11T09:00"}}
  - {say: Your parcel was left with the neighbour.}
expect:
  calls: [{tool: notification_list, result: {contains: Left with the neighbour}}]
