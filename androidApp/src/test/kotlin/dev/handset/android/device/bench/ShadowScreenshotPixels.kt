package dev.handset.android.device.bench

import android.graphics.Bitmap
import android.graphics.Color
import android.graphics.ColorSpace
import android.hardware.HardwareBuffer
import androidx.core.graphics.createBitmap
import org.robolectric.annotation.Implementation
import org.robolectric.annotation.Implements
import org.robolectric.shadows.ShadowNativeBitmap

/** Robolectric's graphics cannot read a hardware buffer, so a screenshot is a blank picture of its size. */
@Implements(Bitmap::class, callNativeMethodsByDefault = true)
class ShadowScreenshotPixels : ShadowNativeBitmap() {
    companion object {
        @JvmStatic
        @Implementation
        fun wrapHardwareBuffer(buffer: HardwareBuffer, colours: ColorSpace?) =
            createBitmap(buffer.width, buffer.height).apply { eraseColor(Color.WHITE) }
    }
}
