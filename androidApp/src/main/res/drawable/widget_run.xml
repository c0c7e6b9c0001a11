<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="20dp" android:height="20dp" android:viewportWidth="20" android:viewportHeight="20">
    <path android:fillColor="@color/accent" android:pathData="M5 3l12 7l-12 7z" />
</vector>
