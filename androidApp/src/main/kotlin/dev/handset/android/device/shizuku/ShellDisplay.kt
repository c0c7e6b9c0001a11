package dev.handset.android.device.shizuku

import android.content.Context
import android.graphics.Bitmap
import android.graphics.Matrix
import android.graphics.PixelFormat
import android.hardware.display.DisplayManager
import android.hardware.display.VirtualDisplay
import android.media.Image
import android.media.ImageReader
import android.os.Handler
import android.os.Looper
import androidx.core.graphics.createBitmap

/** The background display, in Shizuku's process: only the shell may make one on which other apps run. */
internal class ShellDisplay(private val shell: ShellContext) {
    private var current: Pair<VirtualDisplay, ImageReader>? = null

    /** A display that shows nothing new sends no frame, so the last one is held. */
    private var latest: Image? = null

    @Synchronized
    fun open(width: Int, height: Int, dpi: Int): Int =
        (current ?: create(width, height, dpi).also { current = it }).first.display.displayId

    @Synchronized
    fun close() {
        latest?.close()
        latest = null
        current?.first?.release()
        current?.second?.close()
        current = null
    }

    /** At most [width] pixels wide. Null before the first. */
    @Synchronized
    fun frame(width: Int): Bitmap? {
        val image = latest ?: return null
        val plane = image.planes.single()
        // A row in memory can be longer than the display is wide.
        val padded = createBitmap(plane.rowStride / plane.pixelStride, image.height)
        padded.copyPixelsFromBuffer(plane.buffer.apply { rewind() })
        val scale = minOf(1f, width.toFloat() / image.width)
        val shrinking = Matrix().apply { setScale(scale, scale) }
        return Bitmap.createBitmap(padded, 0, 0, image.width, image.height, shrinking, true)
            .also { if (it !== padded) padded.recycle() }
    }

    private fun create(width: Int, height: Int, dpi: Int): Pair<VirtualDisplay, ImageReader> {
        // A display with no surface is off, and one whose frames nobody takes stalls.
        val frames = ImageReader.newInstance(width, height, PixelFormat.RGBA_8888, 3)
        frames.setOnImageAvailableListener(::takeFrame, Handler(Looper.getMainLooper()))
        try {
            val manager = DisplayManager::class.java.getConstructor(Context::class.java).newInstance(shell)
            val display = withFlagsThatWork { flags ->
                manager.createVirtualDisplay("Handset", width, height, dpi, frames.surface, flags)
            }
            return display to frames
        } catch (failure: Throwable) {
            frames.close()
            throw failure
        }
    }

    @Synchronized
    private fun takeFrame(frames: ImageReader) {
        val next = frames.takeIf { it === current?.second }?.acquireLatestImage() ?: return
        latest?.close()
        latest = next
    }
}
