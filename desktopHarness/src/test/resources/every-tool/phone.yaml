now: 2027-01-11 8:00
zone: UTC
location: {latitude: 52.52, longitude: 13.405}
contacts: [{name: Sam Lee, phone: "+15550100"}]
sms: [{from: "+15550100", text: "Lunch?", at: 2027-01-11 7:00}]
calls: [{number: "+15550100", kind: missed, at: 2027-01-11 7:10}]
notifications:
  - {app: com.android.messaging, title: Sam, text: Lunch?, reply: true, at: 2027-01-11 7:00}
  - {app: com.android.messaging, title: Mia, text: Tea?, at: 2027-01-11 7:01}
  - {app: com.android.messaging, title: Kim, text: Here, at: 2027-01-11 7:02}
  - {app: com.android.messaging, title: Club, text: Hello, buttons: [Mute], at: 2027-01-11 7:03}
files:
  /sdcard/Download/note.txt: {text: Buy oat milk., modified: 2027-01-10 9:00}
pages:
  https://tea.example/: {html: '<title>Tea</title><a href="/green">Green</a><input name="q" aria-label="Find">'}
  https://tea.example/green: {html: '<title>Green</title>Sencha'}
media: {tracks: [Rain], playing: true}
