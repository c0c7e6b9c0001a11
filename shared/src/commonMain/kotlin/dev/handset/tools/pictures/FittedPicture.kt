package dev.handset.tools.pictures

import dev.handset.capability.Content
import dev.handset.device.GreyPicture
import dev.handset.device.NotDecoded
import dev.handset.device.PictureFormat
import dev.handset.device.PicturePort
import dev.handset.device.PictureSize
import dev.handset.device.Pixels
import dev.handset.tools.files.MB
import dev.handset.tools.files.showSize
import dev.handset.words.WordedException
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import okio.ByteString.Companion.toByteString
import okio.FileHandle

private const val MAX_FILE_BYTES = 100 * MB
private const val MAX_MEGAPIXELS = 250
private const val MAX_PNG_BYTES = 1_500_000
private const val JPEG_QUALITY = 85
private const val START_BYTES = 256

/** These hold text and drawings as often as photos, and JPEG would blur them. */
private val KEPT_SHARP = setOf(PictureFormat.Png, PictureFormat.Gif, PictureFormat.WebP, PictureFormat.Bmp)

/** A model may ask for many photos at once, and a phone has memory for one. */
private val decoding = Mutex()

/** [reason] completes "… because", and has no full stop. */
class UnusablePicture(val reason: Words) : WordedException(reason)

/** A picture as a model gets it: upright, of a size that every provider takes, and without its metadata. */
class FittedPicture internal constructor(
    val format: PictureFormat,
    original: PictureSize,
    isAnimated: Boolean,
    val parts: List<Content.Image>,
    /** For OCR, if it was asked for. */
    val grey: GreyPicture?,
) {
    /** What a model would misread the [parts] without. */
    val caveats = listOfNotNull(
        "It is animated, and this is its first frame.".takeIf { isAnimated },
        "It is tall, so it comes in ${parts.size} parts from top to bottom, which overlap.".takeIf { parts.size > 1 },
    )

    /** The [caveats], after its size if that has changed. */
    val notes = listOfNotNull(
        original.fitted().takeIf { it != original }?.let { "It has $original pixels, and is shown at $it." },
    ) + caveats
}

/** Throws [UnusablePicture]. Every picture is drawn anew, so that the place where a photo was taken stays behind. */
suspend fun PicturePort.fit(file: FileHandle, name: String, withGrey: Boolean = false) = decoding.withLock {
    val format = file.pictureFormat(name) ?: throw UnusablePicture(NOT_A_PICTURE)
    val size = file.size()
    if (size > MAX_FILE_BYTES) throw UnusablePicture(overLimit(showSize(size), showSize(MAX_FILE_BYTES)))
    try {
        lateinit var original: PictureSize
        val decoded = decode(file.first(size.toInt()), format) { upright ->
            checkPixels(upright)
            original = upright
            upright.fitted()
        }
        decoded.use { pixels ->
            val parts = original.fitted().parts().map { pixels.encode(it, format) }
            FittedPicture(format, original, pixels.isAnimated, parts, if (withGrey) pixels.grey() else null)
        }
    } catch (failure: NotDecoded) {
        throw UnusablePicture(failure.why.inWords(format))
    }
}

fun FileHandle.pictureFormat(name: String) = pictureFormatOf(first(START_BYTES).toByteString(), name)

/** Straight into one array, since a photo can be a good part of the heap. */
private fun FileHandle.first(count: Int): ByteArray {
    val bytes = ByteArray(count)
    var filled = 0
    while (filled < count) {
        filled += read(filled.toLong(), bytes, filled, count - filled).takeIf { it > 0 } ?: return bytes.copyOf(filled)
    }
    return bytes
}

private fun checkPixels(size: PictureSize) {
    fun megapixels(count: Long) = words("picture_megapixels", "{count} megapixels", "count" to count)
    val count = (size.width.toLong() * size.height + 999_999) / 1_000_000
    if (count > MAX_MEGAPIXELS) throw UnusablePicture(overLimit(megapixels(count), megapixels(MAX_MEGAPIXELS.toLong())))
}

private fun Pixels.encode(rows: IntRange, original: PictureFormat): Content.Image {
    val png = if (original in KEPT_SHARP) png(rows).takeIf { it.size <= MAX_PNG_BYTES } else null
    if (png != null) return Content.Image(PictureFormat.Png.mimeType, png.base64())
    return Content.Image(PictureFormat.Jpeg.mimeType, jpeg(rows, JPEG_QUALITY).base64())
}

internal val NOT_A_PICTURE =
    words("picture_unknown", "it is not a PNG, JPEG, GIF, WebP, BMP, HEIC, AVIF or DNG picture")

private fun overLimit(amount: Words, limit: Words) = words(
    "picture_over_limit",
    "it has {amount}, and the limit for a picture is {limit}",
    "amount" to amount,
    "limit" to limit,
)

private fun NotDecoded.Why.inWords(format: PictureFormat) = when (this) {
    NotDecoded.Why.Damaged ->
        words("picture_damaged", "it is a damaged or incomplete {format} picture", "format" to format.label)
    NotDecoded.Why.OutOfMemory -> words("picture_memory", "it needs more memory than the phone allows")
    NotDecoded.Why.AndroidTooOld ->
        words("picture_android", "{format} pictures need Android 12 or later", "format" to format.label)
    NotDecoded.Why.NoDecoderInSimulator -> words(
        "picture_simulator",
        "the simulator has no decoder for {format} pictures. A phone shows them. Here, use a JPEG or PNG copy",
        "format" to format.label,
    )
}
