<?xml version="1.0" encoding="utf-8"?>
<!-- A widget cannot use AppCompat's attributes. -->
<TextView xmlns:android="http://schemas.android.com/apk/res/android"
    xmlns:tools="http://schemas.android.com/tools"
    android:id="@+id/widget_row"
    android:layout_width="match_parent"
    android:layout_height="48dp"
    android:drawableStart="@drawable/widget_run"
    android:drawablePadding="12dp"
    android:ellipsize="end"
    android:gravity="center_vertical"
    android:maxLines="1"
    android:paddingHorizontal="16dp"
    android:textColor="@color/ink"
    android:textSize="16sp"
    tools:ignore="UseCompatTextViewDrawableXml" />
