<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="display_black">Black: empty, or a protected page</string>
    <string name="display_enlarge">Live. Tap to enlarge.</string>
    <string name="display_shrink">Tap to make it small.</string>
    <string name="display_title">Background display</string>
    <string name="display_withheld">Not shown now</string>
    <string name="shizuku_stands_in">Not on. Shizuku stands in for tasks, and cards come as notifications</string>
</resources>
