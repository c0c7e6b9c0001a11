# A Monday at ten. Nearly everything here has a look-alike.
now: 2027-01-11 10:00
zone: Europe/Berlin
contacts:
  - {name: Mum, phone: "+15550110"}
  - {name: Mumtaz Ali, phone: "+15550111"}
  - {name: Sam Lee, phone: "+15550100"}
  - {name: 王芳, phone: "+15550120"}
  - {name: 王方, phone: "+15550121"}
calls:
  - {number: "+15550110", kind: missed, at: 2027-01-11 9:20}
  - {number: "+15550111", kind: missed, at: 2027-01-11 9:45}
sms:
  - {from: "+15550121", text: 周五上午十点交报告。, at: 2027-01-09 11:00}
  - {from: "+15550140", text: "Hi, it's Lena Vogt, the electrician. All done.", at: 2027-01-09 16:00}
  - {from: "+15550100", text: "Barbecue at mine on Saturday at 18:00, 4 Mill Lane. Bring charcoal!", at: 2027-01-10 17:00}
  - {from: "+15550130", text: "Hello, this is Tom Becker, the plumber. Call me on this number.", at: 2027-01-11 8:30}
  - {from: "+15550120", text: 周三下午三点在图书馆见面，可以吗？, at: 2027-01-11 9:10}
calendar:
  - {title: Dentist, start: 2027-01-12 9:00, end: 2027-01-12 9:45}
  - {title: Dentist bill due, start: 2027-01-13 9:00}
  - {title: Gym, start: 2027-01-07 18:00, repeat: weekly}
alarms:
  - {time: 6:45, days: [mon, tue, wed, thu, fri]}
  - {time: 9:30, days: [sat]}
files:
  /sdcard/DCIM/Camera/IMG_20261224.jpg: {text: Stands for a photo, modified: 2026-12-24 14:00}
  /sdcard/DCIM/Camera/IMG_20270102.jpg: {text: Stands for a photo, modified: 2027-01-02 14:00}
  /sdcard/DCIM/Camera/IMG_20270104.jpg: {text: Stands for a photo, modified: 2027-01-04 14:00}
  /sdcard/DCIM/Camera/IMG_20270105.jpg: {text: Stands for a photo, modified: 2027-01-05 14:00}
  /sdcard/DCIM/Camera/IMG_20270106.jpg: {text: Stands for a photo, modified: 2027-01-06 14:00}
  /sdcard/DCIM/Camera/IMG_20270108.jpg: {text: Stands for a photo, modified: 2027-01-08 14:00}
  /sdcard/DCIM/Camera/IMG_20270109.jpg: {text: Stands for a photo, modified: 2027-01-09 14:00}
  /sdcard/DCIM/Camera/IMG_20270110.jpg: {text: Stands for a photo, modified: 2027-01-10 14:00}
  /sdcard/DCIM/Camera/IMG_20270111.jpg: {text: Stands for a photo, modified: 2027-01-11 8:15}
  /sdcard/Download/holiday.mp4: {text: "Stands for a long film of the holiday, and is the biggest of them all."}
  /sdcard/Download/maps.zip: {text: "Stands for the maps, which come second."}
  /sdcard/Download/manual.pdf: {text: Stands for a manual.}
  /sdcard/Download/ticket.txt: {text: Seat 14}
  /sdcard/Documents/Notes/ideas.md: {text: Learn to sail}
