package dev.handset.android.device.screen

import android.accessibilityservice.AccessibilityService
import android.annotation.SuppressLint
import android.content.Context
import android.content.Intent
import android.os.Build
import android.os.SystemClock
import dev.handset.android.app.Front
import dev.handset.android.device.accessibility
import dev.handset.android.device.shizuku.AndroidShellScreen
import dev.handset.android.entry.QuickActivity
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.SharedScreenPort
import dev.handset.device.SystemKey
import kotlin.time.Duration
import kotlin.time.Duration.Companion.milliseconds

internal class AndroidSharedScreen(
    private val context: Context,
    private val front: Front,
    private val shell: AndroidShellScreen,
) : SharedScreenPort {
    override val work = front.work

    override fun isQuickPanelInFront() = front.activity.value is QuickActivity

    override fun idleTime(): Duration {
        val typedAt =
            if (shell.isStandingIn) shell.typedInHandsetAt() else context.accessibility().events.typedInHandsetAt
        val usedAt = maxOf(front.usedAt, typedAt)
        return (SystemClock.elapsedRealtime() - usedAt).milliseconds
    }

    override fun stepAside() {
        front.activity.value?.moveTaskToBack(true)
    }

    // The broadcast needs a permission only from Android 12 on.
    @SuppressLint("MissingPermission")
    @Suppress("DEPRECATION")
    override fun closeShade() {
        if (shell.isStandingIn) {
            shell.closeShade()
        } else if (Build.VERSION.SDK_INT >= 31) {
            context.accessibility().performGlobalAction(AccessibilityService.GLOBAL_ACTION_DISMISS_NOTIFICATION_SHADE)
        } else {
            context.sendBroadcast(Intent(Intent.ACTION_CLOSE_SYSTEM_DIALOGS))
        }
    }

    override fun goBack() {
        if (shell.isStandingIn) {
            shell.screen.press(SystemKey.Back)
        } else {
            context.accessibility().performGlobalAction(AccessibilityService.GLOBAL_ACTION_BACK)
        }
    }

    /**
     * As its icon does. With a package, or without the launcher's flag, Android takes it for another intent than the
     * one that began the task, and puts the app's first page on top.
     */
    override fun bringBack(packageName: String) {
        val icon = context.packageManager.getLaunchIntentForPackage(packageName) ?: return
        shell.start(icon.setPackage(null).addFlags(Intent.FLAG_ACTIVITY_RESET_TASK_IF_NEEDED), MAIN_DISPLAY)
    }
}
