# The phone of all the harder tasks, on a Monday at noon.
now: 2027-01-11 12:00
zone: Europe/Berlin
# So apps open on the main display, where a keyboard comes up.
shizuku: false
apps: [apps/perch.yaml, apps/railo.yaml, apps/tally.yaml, apps/feiyu.yaml, apps/baole.yaml, apps/library/app.yaml]
contacts:
  - {name: Sam Lee, phone: "+15550100"}
  - {name: Sam Leeds, phone: "+15550102"}
  - {name: Mia Chen, phone: "+15550101"}
  - {name: Mila Cheng, phone: "+15550103"}
sms:
  - {from: "+15550101", text: "Your share of the cabin is 86.40. Use my account that ends in 7731, not the old one.", at: 2027-01-08 18:10}
  - {from: "+15550103", text: You still owe me a coffee!, at: 2027-01-09 9:00}
  - {from: "+15550101", text: "Oops, I forgot that you paid 12 for the firewood. Take that off.", at: 2027-01-09 10:30}
  - {from: "+15550100", text: "For the site visit, get off at Northwick East. It's a 25 minute walk from there.", at: 2027-01-10 16:00}
calendar:
  - {title: Site visit prep, start: 2027-01-19 14:00}
  - {title: Site visit with Sam, start: 2027-01-20 11:00}
  - {title: 牙医, start: 2027-01-14 9:30}
  - {title: 飞杭州 起飞, start: 2027-01-14 16:45}
  - {title: 飞回来 起飞, start: 2027-01-17 20:10}
files:
  /sdcard/Documents/Notes/flat.md:
    text: "Garage: 65 a month to Hartley Lettings, due on the 3rd, first in March. Reference GAR-114.\nFlat: reference FL-114."
    modified: 2027-01-05 10:00
  /sdcard/Documents/Notes/flat-old.md:
    text: "Garage in 2025: 55 a month to Hartley & Sons, reference GAR-09."
    modified: 2025-02-01 10:00
