<?xml version="1.0" encoding="utf-8"?>
<vector xmlns:android="http://schemas.android.com/apk/res/android"
    android:width="48dp" android:height="48dp" android:viewportWidth="48" android:viewportHeight="48">
    <path android:fillColor="@color/accent" android:pathData="M24 2a22 22 0 1 0 0 44a22 22 0 1 0 0 -44z" />
    <path android:fillColor="#FFFFFF" android:pathData="M19 15l15 9l-15 9z" />
</vector>
