# yaml-language-server: $schema=.schemas/life.json
# What happens to the phone during a forecast.
events:
  - {at: "08:15", days: [mon, tue, wed, thu, fri], wifi: "off"}
  - {at: "18:30", days: [mon, tue, wed, thu], wifi: Home}
  - {at: "23:10", days: [fri], wifi: Home}
