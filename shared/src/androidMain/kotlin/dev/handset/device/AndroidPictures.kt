package dev.handset.device

import android.graphics.Bitmap
import android.graphics.Canvas
import android.graphics.Color
import android.graphics.ColorSpace
import android.graphics.ImageDecoder
import android.os.Build
import okio.Buffer
import okio.ByteString
import java.io.IOException
import java.nio.ByteBuffer

/** It is here, and not in the app, because a phone that is simulated on Android uses it too. */
object AndroidPictures : PicturePort {
    override fun decode(file: ByteArray, format: PictureFormat, sizeFor: (PictureSize) -> PictureSize): Pixels {
        if (format == PictureFormat.Avif && Build.VERSION.SDK_INT < Build.VERSION_CODES.S) {
            throw NotDecoded(NotDecoded.Why.AndroidTooOld)
        }
        var isAnimated = false
        val bitmap = try {
            // ImageDecoder turns the picture itself, and samples it down while it decodes.
            ImageDecoder.decodeBitmap(ImageDecoder.createSource(ByteBuffer.wrap(file))) { decoder, info, _ ->
                val (width, height) = sizeFor(PictureSize(info.size.width, info.size.height))
                decoder.setTargetSize(width, height)
                decoder.setTargetColorSpace(ColorSpace.get(ColorSpace.Named.SRGB))
                decoder.allocator = ImageDecoder.ALLOCATOR_SOFTWARE
                isAnimated = info.isAnimated
            }
        } catch (_: IOException) {
            throw NotDecoded(NotDecoded.Why.Damaged)
        } catch (_: OutOfMemoryError) {
            throw NotDecoded(NotDecoded.Why.OutOfMemory)
        }
        return BitmapPixels(bitmap, isAnimated)
    }
}

internal fun Bitmap.toGrey() =
    GreyPicture.of(PictureSize(width, height)) { row, colours -> getPixels(colours, 0, width, 0, row, width, 1) }

private class BitmapPixels(private val bitmap: Bitmap, override val isAnimated: Boolean) : Pixels {
    override fun png(rows: IntRange) = encode(rows, Color.TRANSPARENT, Bitmap.CompressFormat.PNG, quality = 100)

    override fun jpeg(rows: IntRange, quality: Int) = encode(rows, Color.WHITE, Bitmap.CompressFormat.JPEG, quality)

    override fun grey() = bitmap.toGrey()

    override fun close() = bitmap.recycle()

    private fun encode(rows: IntRange, ground: Int, format: Bitmap.CompressFormat, quality: Int): ByteString {
        val part = Bitmap.createBitmap(bitmap.width, rows.count(), Bitmap.Config.ARGB_8888)
        // Otherwise the canvas scales by the two densities.
        part.density = bitmap.density
        part.eraseColor(ground)
        Canvas(part).drawBitmap(bitmap, 0f, -rows.first.toFloat(), null)
        val file = Buffer()
        part.compress(format, quality, file.outputStream())
        part.recycle()
        return file.readByteString()
    }
}
