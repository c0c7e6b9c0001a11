package dev.handset.android.device.screen

import android.os.Build
import android.os.SystemClock
import android.view.Display
import android.view.accessibility.AccessibilityEvent
import android.widget.Toast
import dev.handset.device.RecentToasts
import java.util.concurrent.ConcurrentHashMap

/** Counts the accessibility events of each display, with no call to another process. */
internal class ScreenEvents(private val ownPackage: () -> String) {
    private val counts = ConcurrentHashMap<Int, Long>()
    val toasts = RecentToasts()

    /** The ids of the bars and of Handset's overlay, as the main display's last read found them. */
    @Volatile
    var restlessWindows = emptySet<Int>()

    /** An activity hears of no key of a soft keyboard. By [SystemClock.elapsedRealtime]. */
    @Volatile
    var typedInHandsetAt = 0L
        private set

    fun add(event: AccessibilityEvent) {
        val isOwn = event.packageName?.toString() == ownPackage()
        val isTyping = event.eventType == AccessibilityEvent.TYPE_VIEW_TEXT_CHANGED
        if (isOwn && isTyping) typedInHandsetAt = SystemClock.elapsedRealtime()
        // These change throughout a task, and the screen would never seem to rest.
        if (isOwn || event.windowId in restlessWindows) return
        if (event.isToast) toasts.add(event.packageName?.toString().orEmpty(), event.text.joinToString(" "))
        val display = if (Build.VERSION.SDK_INT >= 33) event.displayId else Display.INVALID_DISPLAY
        counts.merge(display, 1, Long::plus)
    }

    /** An event that names no display counts for each. */
    fun countOn(display: Int): Long = (counts[display] ?: 0) + (counts[Display.INVALID_DISPLAY] ?: 0)
}

/** A notification sends the same type of event. Android 10 gives the name of a class inside Toast. */
private val AccessibilityEvent.isToast: Boolean
    get() = eventType == AccessibilityEvent.TYPE_NOTIFICATION_STATE_CHANGED &&
        className?.startsWith(Toast::class.java.name) == true
