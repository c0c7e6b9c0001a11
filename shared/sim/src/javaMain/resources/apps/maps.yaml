# It knows no places, and takes each as it is given.
package: com.example.maps
label: Maps
color: "#087f5b"
logo: place
permissions: [android.permission.ACCESS_FINE_LOCATION, android.permission.INTERNET]
opens:
  - link: "geo:"
    page: map
    do:
      - {set: {place: "{link.path}"}}
      - {set: {place: "{link.q}"}, if: "{link.q}"}
      - {effect: place.shown, with: {place: "{place}"}}
  - link: "google.navigation:"
    page: route
    do:
      - {fail: No destination., unless: "{link.q}"}
      - {set: {place: "{link.q}"}}
      - {set: {mode: walk}, if: "{link.mode} == w"}
      - {set: {mode: bike}, if: "{link.mode} == b"}
      - {effect: navigation.started, with: {to: "{place}", mode: "{mode}"}}
pages:
  map:
    title: Maps
    values: {mode: drive}
    items:
      - {field: Search here, icon: search, bind: place, do: [{effect: place.shown, with: {place: "{place}"}}]}
      - {wheel: Travel by, bind: mode, options: [drive, walk, bike, transit], if: "{place}"}
      - button: Start
        style: filled
        if: "{place}"
        do: [{effect: navigation.started, with: {to: "{place}", mode: "{mode}"}}, {go: route}]
  route:
    title: Navigation
    values: {mode: drive}
    items:
      - {text: "To {place}", icon: place, detail: "{mode}", if: "{place}"}
      - {button: Exit, style: outlined, do: [{effect: navigation.stopped, if: "{place}"}, {back: 1}]}
