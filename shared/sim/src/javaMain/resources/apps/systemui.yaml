package: com.android.systemui
label: System UI
system: true
icon: false
pages:
  notifications:
    title: Notifications
    items:
      - button: "{label}"
        detail: "{detail}"
        each: phone.shade
        empty: No notifications
        do: [{launch: "{package}", if: "{package}"}, {update: phone.shade, unless: "{package}"}]
  quicksettings:
    title: Quick settings
    items:
      - {slider: Brightness, bind: phone.brightness}
      - {switch: Wi-Fi, bind: phone.wifi}
      - {switch: Bluetooth, bind: phone.bluetooth}
      - {switch: Do Not Disturb, bind: phone.dnd}
      - {switch: Flashlight, bind: phone.flashlight}
  recents:
    title: Switch app
    items:
      - {button: "{label}", each: phone.apps, do: [{launch: "{package}"}]}
