# yaml-language-server: $schema=.schemas/phone.json
# The simulated phone that rules are tried on. It starts on a Monday.
now: 2027-01-11 08:00
zone: Europe/Berlin
battery: 80
contacts:
  - {name: Sam Lee, phone: "+15550100"}
calendar:
  - {title: Dentist, start: 2027-01-12 15:00}
