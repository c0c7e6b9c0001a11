package: com.android.systemui
label: System UI
color: "#364fc7"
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
      - {switch: Wi-Fi, icon: wifi, bind: phone.wifi}
      - {switch: Bluetooth, icon: bluetooth, bind: phone.bluetooth}
      - {switch: Do Not Disturb, icon: moon, bind: phone.dnd}
      - {switch: Flashlight, icon: sun, bind: phone.flashlight}
  recents:
    title: Switch app
    items:
      - {button: "{label}", each: phone.apps, do: [{launch: "{package}"}]}
