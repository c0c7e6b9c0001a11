package dev.handset.android.device.shizuku

import android.accessibilityservice.AccessibilityServiceInfo
import android.annotation.SuppressLint
import android.app.UiAutomation
import android.graphics.Bitmap
import android.os.Build
import android.os.Looper
import android.view.accessibility.AccessibilityEvent
import android.view.accessibility.AccessibilityWindowInfo
import dev.handset.device.MAIN_DISPLAY

/** What Android gives the shell in place of an accessibility service. */
internal interface Automation : AutoCloseable {
    fun windowsOn(display: Int): List<AccessibilityWindowInfo>

    fun performGlobalAction(action: Int): Boolean

    /** Of the main display. */
    fun screenshot(): Bitmap?
}

/** The link that `uiautomator dump` makes for one tree. Kept open, it also gives every window, actions and events. */
@SuppressLint("PrivateApi")
internal class SystemAutomation(onEvent: (AccessibilityEvent) -> Unit) : Automation {
    private val link = UiAutomation::class.java
        .getConstructor(Looper::class.java, Class.forName("android.app.IUiAutomationConnection"))
        .newInstance(
            Looper.getMainLooper(),
            Class.forName("android.app.UiAutomationConnection").getConstructor().newInstance(),
        )

    init {
        // Without the flag Android would switch the user's screen reader off.
        UiAutomation::class.java.getMethod("connect", Int::class.java)
            .invoke(link, UiAutomation.FLAG_DONT_SUPPRESS_ACCESSIBILITY_SERVICES)
        try {
            link.setOnAccessibilityEventListener { onEvent(it) }
            link.serviceInfo = link.serviceInfo.apply {
                flags = flags or AccessibilityServiceInfo.FLAG_RETRIEVE_INTERACTIVE_WINDOWS
            }
        } catch (failure: RuntimeException) {
            close()
            throw failure
        }
    }

    override fun windowsOn(display: Int): List<AccessibilityWindowInfo> = when {
        Build.VERSION.SDK_INT >= 30 -> link.windowsOnAllDisplays.get(display)
        else -> link.windows.takeIf { display == MAIN_DISPLAY }
    }.orEmpty()

    override fun performGlobalAction(action: Int) = link.performGlobalAction(action)

    override fun screenshot(): Bitmap? = link.takeScreenshot()

    override fun close() {
        UiAutomation::class.java.getMethod("disconnect").invoke(link)
    }
}
