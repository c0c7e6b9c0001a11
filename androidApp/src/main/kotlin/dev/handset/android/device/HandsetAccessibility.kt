package dev.handset.android.device

import android.accessibilityservice.AccessibilityService
import android.content.Intent
import android.view.accessibility.AccessibilityEvent
import android.view.accessibility.AccessibilityWindowInfo
import dev.handset.android.app.faults
import dev.handset.android.device.screen.ScreenEvents
import dev.handset.device.Signal
import kotlinx.coroutines.CoroutineExceptionHandler
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.cancel
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.asStateFlow
import kotlinx.coroutines.flow.distinctUntilChanged
import kotlinx.coroutines.flow.mapNotNull
import kotlinx.coroutines.flow.receiveAsFlow
import kotlinx.coroutines.launch

/** Counts events and reports the app in front. The screen's ports do all else through the [connected] service. */
class HandsetAccessibility : AccessibilityService() {
    private val scope = CoroutineScope(Dispatchers.IO + CoroutineExceptionHandler { _, fault -> faults.record(fault) })
    private val windowChanges = Channel<Unit>(Channel.CONFLATED)
    internal val events = ScreenEvents { packageName }

    override fun onCreate() {
        super.onCreate()
        // Off the main thread, since asking for a window's root waits for its app.
        scope.launch {
            windowChanges.receiveAsFlow().mapNotNull { faults.orNull(::appInFront) }.distinctUntilChanged()
                .collect { DeviceSignals.send(Signal.AppInFront(it)) }
        }
    }

    public override fun onServiceConnected() {
        current.value = this
    }

    override fun onAccessibilityEvent(event: AccessibilityEvent) {
        events.add(event)
        if (event.eventType and WINDOW_EVENTS != 0) windowChanges.trySend(Unit)
    }

    override fun onInterrupt() = Unit

    override fun onUnbind(intent: Intent?): Boolean {
        current.compareAndSet(this, null)
        return false
    }

    override fun onDestroy() {
        current.compareAndSet(this, null)
        scope.cancel()
        super.onDestroy()
    }

    /** On the main display. The keyboard, the shade and the lock screen are not apps. */
    internal fun appInFront(): String? =
        windows.find { it.type == AccessibilityWindowInfo.TYPE_APPLICATION && it.isFocused }
            ?.root?.packageName?.toString()

    companion object {
        private const val WINDOW_EVENTS =
            AccessibilityEvent.TYPE_WINDOW_STATE_CHANGED or AccessibilityEvent.TYPE_WINDOWS_CHANGED

        private val current = MutableStateFlow<HandsetAccessibility?>(null)

        val connected: StateFlow<HandsetAccessibility?> = current.asStateFlow()
    }
}
