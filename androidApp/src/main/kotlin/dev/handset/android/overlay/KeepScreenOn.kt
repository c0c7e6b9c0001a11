package dev.handset.android.overlay

import android.content.Context
import android.graphics.PixelFormat
import android.os.PowerManager
import android.view.View
import android.view.WindowManager
import android.view.WindowManager.LayoutParams
import dev.handset.android.device.service
import dev.handset.device.Device
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.ExperimentalCoroutinesApi
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.collectLatest
import kotlinx.coroutines.flow.distinctUntilChanged
import kotlinx.coroutines.flow.flatMapLatest
import kotlinx.coroutines.flow.flow
import kotlinx.coroutines.flow.flowOf
import kotlinx.coroutines.flow.flowOn
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.milliseconds

@OptIn(ExperimentalCoroutinesApi::class)
private fun Device.wantsScreenOn(): Flow<Boolean> = sharedScreen.work.flatMapLatest { work ->
    if (work.steps.isEmpty()) flowOf(false) else polling { clock.now() < work.awakeUntil && !access.isLocked() }
}.distinctUntilChanged()

/** Without the accessibility service Handset can have no window over the other apps. */
@Suppress("DEPRECATION")
internal suspend fun Device.keepScreenOnByLock(context: Context): Unit = wantsScreenOn().collectLatest { isWanted ->
    if (!isWanted || !shellScreen.isConnected) return@collectLatest
    val lock = context.service<PowerManager>().newWakeLock(PowerManager.SCREEN_BRIGHT_WAKE_LOCK, "handset:screen")
    lock.acquire(LONGEST_TASK.inWholeMilliseconds)
    try {
        awaitCancellation()
    } finally {
        if (lock.isHeld) lock.release()
    }
}

private val LONGEST_TASK = 2.hours

/** With a window of one pixel, since the overlay comes and goes during a task. */
internal suspend fun Device.keepScreenOn(service: Context): Unit = wantsScreenOn().collectLatest { isWanted ->
    if (!isWanted) return@collectLatest
    val flags = LayoutParams.FLAG_KEEP_SCREEN_ON or LayoutParams.FLAG_NOT_FOCUSABLE or LayoutParams.FLAG_NOT_TOUCHABLE
    val windows = service.service<WindowManager>()
    val pixel = View(service)
    windows.addView(pixel, LayoutParams(1, 1, LayoutParams.TYPE_ACCESSIBILITY_OVERLAY, flags, PixelFormat.TRANSLUCENT))
    try {
        awaitCancellation()
    } finally {
        windows.removeView(pixel)
    }
}

/** For the lock, of which Android sends no broadcast. */
internal fun <T> polling(read: () -> T): Flow<T> = flow {
    while (true) {
        emit(read())
        delay(250.milliseconds)
    }
}.distinctUntilChanged().flowOn(Dispatchers.Default)
