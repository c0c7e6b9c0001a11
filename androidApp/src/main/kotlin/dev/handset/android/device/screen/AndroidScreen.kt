package dev.handset.android.device.screen

import android.accessibilityservice.AccessibilityService
import android.accessibilityservice.GestureDescription
import android.content.Context
import android.graphics.Path
import android.hardware.display.DisplayManager
import android.os.Build
import android.util.DisplayMetrics
import android.view.accessibility.AccessibilityWindowInfo
import dev.handset.android.device.accessibility
import dev.handset.android.device.service
import dev.handset.device.Capture
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.NodeAction
import dev.handset.device.PictureSize
import dev.handset.device.Point
import dev.handset.device.ScreenPort
import dev.handset.device.ScreenTree
import dev.handset.device.SystemKey
import kotlinx.coroutines.Job
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.withContext
import kotlinx.coroutines.withTimeoutOrNull
import kotlin.time.Duration
import kotlin.time.Duration.Companion.seconds

internal class AndroidScreen(private val context: Context) : ScreenPort {
    private val trees = WindowTrees(context.packageName)

    override fun read(display: Int): ScreenTree {
        val service = context.accessibility()
        val size = context.metricsOf(display).run { PictureSize(widthPixels, heightPixels) }
        return trees.read(display, size, service.windowsOn(display), service.events)
    }

    override fun appInFront() = context.accessibility().appInFront()

    override fun eventCount(display: Int) = context.accessibility().events.countOn(display)

    override fun toasts() = context.accessibility().events.toasts.all

    /** A gesture that the user's own touch cuts short counts as taken: it may have acted, so it is not repeated. */
    override suspend fun gesture(display: Int, from: Point, to: Point, duration: Duration): Boolean {
        val service = context.accessibility()
        val line = Path().apply {
            moveTo(from.x.toFloat(), from.y.toFloat())
            if (to != from) lineTo(to.x.toFloat(), to.y.toFloat())
        }
        val gesture = GestureDescription.Builder()
            .addStroke(GestureDescription.StrokeDescription(line, 0, duration.inWholeMilliseconds.coerceAtLeast(1)))
        if (Build.VERSION.SDK_INT >= 30) {
            gesture.setDisplayId(display)
        } else if (display != MAIN_DISPLAY) {
            return false
        }
        val ended = Job()
        val callback = object : AccessibilityService.GestureResultCallback() {
            override fun onCompleted(gesture: GestureDescription?) {
                ended.complete()
            }

            override fun onCancelled(gesture: GestureDescription?) = onCompleted(gesture)
        }
        if (!service.dispatchGesture(gesture.build(), callback, null)) return false
        // A gesture cannot be called back, so a stopped task has not stopped until the finger is up.
        withContext(NonCancellable) { withTimeoutOrNull(duration + 2.seconds) { ended.join() } }
        return true
    }

    override fun perform(display: Int, handle: Int, action: NodeAction): Boolean {
        context.accessibility()
        return trees.perform(display, handle, action)
    }

    override fun press(key: SystemKey) = context.accessibility().performGlobalAction(key.globalAction)

    override suspend fun capture(display: Int): Capture {
        val service = context.accessibility()
        return when {
            Build.VERSION.SDK_INT < 30 -> Capture.Unavailable("Android 10 lets Handset take no screenshots.")
            Build.VERSION.SDK_INT >= 34 && service.showsSecureWindow(display) -> Capture.Protected
            else -> service.screenshot(display)
        }
    }
}

internal val SystemKey.globalAction: Int
    get() = when (this) {
        SystemKey.Back -> AccessibilityService.GLOBAL_ACTION_BACK
        SystemKey.Home -> AccessibilityService.GLOBAL_ACTION_HOME
        SystemKey.Recents -> AccessibilityService.GLOBAL_ACTION_RECENTS
        SystemKey.Notifications -> AccessibilityService.GLOBAL_ACTION_NOTIFICATIONS
        SystemKey.QuickSettings -> AccessibilityService.GLOBAL_ACTION_QUICK_SETTINGS
    }

internal fun AccessibilityService.windowsOn(display: Int): List<AccessibilityWindowInfo> = when {
    Build.VERSION.SDK_INT >= 30 -> windowsOnAllDisplays.get(display)
    else -> windows.takeIf { display == MAIN_DISPLAY }
}.orEmpty()

// Its replacement knows only the display of a window, and a service has none.
@Suppress("DEPRECATION")
internal fun Context.metricsOf(display: Int): DisplayMetrics {
    val found = service<DisplayManager>().getDisplay(display) ?: error("The display has closed.")
    return DisplayMetrics().also(found::getRealMetrics)
}
