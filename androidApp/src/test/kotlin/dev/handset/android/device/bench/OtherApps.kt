package dev.handset.android.device.bench

import android.app.Application
import android.content.ComponentName
import android.content.Intent
import android.content.IntentFilter
import android.content.pm.ActivityInfo
import android.provider.AlarmClock
import android.provider.Settings
import org.robolectric.Shadows.shadowOf

const val FORM_APP = "com.example.form"

fun installApps(app: Application) {
    shadowOf(app).checkActivities(true)
    app.install(
        FORM_APP,
        IntentFilter(Intent.ACTION_MAIN).apply { addCategory(Intent.CATEGORY_LAUNCHER) },
        IntentFilter(Intent.ACTION_VIEW).apply { addDataScheme("contract") },
    )
    app.install(
        "com.example.clock",
        IntentFilter(AlarmClock.ACTION_SET_ALARM),
        IntentFilter(AlarmClock.ACTION_DISMISS_ALARM),
        IntentFilter(AlarmClock.ACTION_SET_TIMER),
        IntentFilter(AlarmClock.ACTION_SHOW_ALARMS),
    )
    app.install("com.example.calendar", IntentFilter(Intent.ACTION_INSERT).apply { addDataScheme("content") })
    app.install("com.example.dialer", IntentFilter(Intent.ACTION_DIAL).apply { addDataScheme("tel") })
    app.install("com.example.settings", IntentFilter(Settings.ACTION_BLUETOOTH_SETTINGS))
}

fun Application.install(packageName: String, vararg filters: IntentFilter) {
    val activity = ActivityInfo().also {
        it.packageName = packageName
        it.name = "$packageName.Main"
        it.exported = true
    }
    shadowOf(packageManager).addOrUpdateActivity(activity)
    for (filter in filters) {
        filter.addCategory(Intent.CATEGORY_DEFAULT)
        shadowOf(packageManager).addIntentFilterForActivity(ComponentName(packageName, activity.name), filter)
    }
}
