package dev.handset.device

import okio.ByteString

/** What Android decodes. */
enum class PictureFormat(val label: String, val mimeType: String) {
    Png("PNG", "image/png"),
    Jpeg("JPEG", "image/jpeg"),
    Gif("GIF", "image/gif"),
    WebP("WebP", "image/webp"),
    Bmp("BMP", "image/bmp"),
    Heic("HEIC", "image/heic"),
    Avif("AVIF", "image/avif"),
    Dng("DNG", "image/x-adobe-dng"),
}

data class PictureSize(val width: Int, val height: Int) {
    override fun toString() = "$width × $height"
}

fun interface PicturePort {
    /**
     * Decodes the first frame of [file], turned as its metadata says. [sizeFor] is told the upright size before any
     * pixel is decoded, and chooses the size of the result. Throws [NotDecoded].
     */
    fun decode(file: ByteArray, format: PictureFormat, sizeFor: (PictureSize) -> PictureSize): Pixels
}

/** A decoded picture. The files that are made of it have none of the original's metadata. */
interface Pixels : AutoCloseable {
    val isAnimated: Boolean

    fun png(rows: IntRange): ByteString

    /** What is transparent becomes white. [quality] is from 0 to 100. */
    fun jpeg(rows: IntRange, quality: Int): ByteString

    fun grey(): GreyPicture
}

class NotDecoded(val why: Why) : Exception("$why") {
    enum class Why { Damaged, OutOfMemory, NoDecoderInSimulator, AndroidTooOld }
}
