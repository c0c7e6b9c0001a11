package: com.android.launcher3
label: Launcher
color: "#343a40"
system: true
icon: false
pages:
  home:
    title: Apps
    items:
      - button: "{label}"
        columns: 4
        icon: "{app_logo}"
        color: "{app_color}"
        each: phone.apps
        do: [{launch: "{package}"}]
