package: com.android.settings
label: Settings
color: "#495057"
logo: settings
system: true
opens:
  - {action: android.settings.SETTINGS, page: home}
  - {action: android.settings.WIFI_SETTINGS, page: network}
  - {action: android.settings.WIRELESS_SETTINGS, page: network}
  - {action: android.settings.BLUETOOTH_SETTINGS, page: devices}
  - {action: android.settings.SOUND_SETTINGS, page: sound}
  - {action: android.settings.DISPLAY_SETTINGS, page: display}
pages:
  home:
    title: Settings
    items:
      - {button: Network & internet, icon: wifi, detail: "Wi-Fi, mobile data", do: [{go: network}]}
      - {button: Connected devices, icon: bluetooth, detail: Bluetooth, do: [{go: devices}]}
      - {button: Apps, icon: apps, do: [{go: apps}]}
      - {button: Sound & vibration, icon: sound, detail: "Volume, Do Not Disturb", do: [{go: sound}]}
      - {button: Display, icon: sun, detail: Brightness, do: [{go: display}]}
      - {text: Battery, icon: battery, detail: "{phone.battery}%"}
  network:
    title: Network & internet
    items:
      - {switch: Wi-Fi, icon: wifi, bind: phone.wifi}
      - {switch: Mobile data, icon: swap, bind: phone.mobileData}
  devices:
    title: Connected devices
    items:
      - {switch: Bluetooth, icon: bluetooth, bind: phone.bluetooth}
  apps:
    title: Apps
    items:
      - {text: "{label}", avatar: "{label}", detail: "{package}", each: phone.apps}
  sound:
    title: Sound & vibration
    items:
      - {slider: Media volume, bind: phone.volume.media}
      - {slider: Ring volume, bind: phone.volume.ring}
      - {slider: Notification volume, bind: phone.volume.notification}
      - {slider: Alarm volume, bind: phone.volume.alarm}
      - {switch: Do Not Disturb, icon: moon, bind: phone.dnd}
  display:
    title: Display
    items:
      - {slider: Brightness, bind: phone.brightness}
