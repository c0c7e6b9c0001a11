<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="accent">#3568D4</color>
    <color name="ink">#0F1115</color>
    <color name="paper">#FFFFFF</color>

    <style name="Handset" parent="android:Theme.DeviceDefault.DayNight">
        <item name="android:windowActionBar">false</item>
        <item name="android:windowNoTitle">true</item>
        <item name="android:windowBackground">@color/paper</item>
    </style>

    <style name="Handset.Clear">
        <item name="android:windowIsTranslucent">true</item>
        <item name="android:windowBackground">@android:color/transparent</item>
    </style>
</resources>
