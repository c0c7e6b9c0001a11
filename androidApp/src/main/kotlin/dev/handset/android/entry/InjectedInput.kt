package dev.handset.android.entry

import android.view.KeyEvent
import android.view.MotionEvent
import android.view.Window

/** Handset can come to the front just as Shizuku sends what was meant for an app, and a card must not take that. */
internal fun Window.ignoreInputWhile(isInjecting: () -> Boolean) {
    val usual = callback
    callback = object : Window.Callback by usual {
        /** No view takes the rest of a touch whose start it has not had. */
        override fun dispatchTouchEvent(event: MotionEvent) =
            (event.actionMasked == MotionEvent.ACTION_DOWN && isInjecting()) || usual.dispatchTouchEvent(event)

        override fun dispatchKeyEvent(event: KeyEvent) = isInjecting() || usual.dispatchKeyEvent(event)
    }
}
