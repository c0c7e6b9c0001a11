package dev.handset.android.device.apps

import android.app.ActivityOptions
import android.content.ActivityNotFoundException
import android.content.Context
import android.content.Intent
import dev.handset.device.MAIN_DISPLAY

/** False if no app takes it. The display is always named, or an app would stay on the one where it is. */
internal fun Context.startIfTaken(intent: Intent, display: Int = MAIN_DISPLAY): Boolean = try {
    val options = ActivityOptions.makeBasic().setLaunchDisplayId(display)
    startActivity(intent.addFlags(Intent.FLAG_ACTIVITY_NEW_TASK), options.toBundle())
    true
} catch (_: ActivityNotFoundException) {
    false
}

internal fun Context.startOrFail(intent: Intent, app: String) = check(startIfTaken(intent)) {
    "This phone has no $app app that takes the request. app_launch opens an app, to do it on the screen."
}
