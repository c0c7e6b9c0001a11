package dev.handset.sim

import com.drew.imaging.ImageMetadataReader
import com.drew.metadata.exif.ExifIFD0Directory
import com.twelvemonkeys.imageio.stream.ByteArrayImageInputStream
import dev.handset.device.NotDecoded
import dev.handset.device.PictureFormat
import dev.handset.device.PicturePort
import dev.handset.device.PictureSize
import dev.handset.device.Pixels
import dev.handset.device.toGrey
import okio.Buffer
import okio.ByteString
import java.awt.Color
import java.awt.RenderingHints
import java.awt.geom.AffineTransform
import java.awt.image.BufferedImage
import javax.imageio.IIOImage
import javax.imageio.ImageIO
import javax.imageio.ImageReader
import javax.imageio.ImageWriteParam
import javax.imageio.stream.MemoryCacheImageOutputStream

actual val simPictures: PicturePort = PicturePort { file, format, sizeFor ->
    val reader = ImageIO.getImageReadersByMIMEType(format.mimeType).asSequence().firstOrNull()
        ?: throw NotDecoded(NotDecoded.Why.NoDecoderInSimulator)
    try {
        reader.input = ByteArrayImageInputStream(file)
        val orientation = orientationOf(file)
        val stored = decoding { PictureSize(reader.getWidth(0), reader.getHeight(0)) }
        if (minOf(stored.width, stored.height) < 1) throw NotDecoded(NotDecoded.Why.Damaged)
        val size = sizeFor(orientation.applyTo(stored))
        decoding {
            val canMove = format == PictureFormat.Gif || format == PictureFormat.WebP
            val sampled = reader.sample(stored, orientation.applyTo(size))
            AwtPixels(sampled.redrawn(size, orientation), isAnimated = canMove && reader.getNumImages(true) > 1)
        }
    } finally {
        reader.dispose()
    }
}

/** The readers throw whatever a damaged file leads them to. */
private fun <T> decoding(read: () -> T): T = try {
    read()
} catch (_: OutOfMemoryError) {
    throw NotDecoded(NotDecoded.Why.OutOfMemory)
} catch (failure: Exception) {
    throw NotDecoded(if (failure.cause is OutOfMemoryError) NotDecoded.Why.OutOfMemory else NotDecoded.Why.Damaged)
}

/** Reads at most twice the [wanted] size, which bounds the memory and leaves enough to smooth. */
private fun ImageReader.sample(stored: PictureSize, wanted: PictureSize): BufferedImage {
    fun step(from: Int, to: Int) = (from + 2 * to - 1) / (2 * to)
    val sampling = defaultReadParam
    sampling.setSourceSubsampling(step(stored.width, wanted.width), step(stored.height, wanted.height), 0, 0)
    // The JPEG reader only warns of a file that is cut short, and fills the rest with grey.
    var isCutShort = false
    addIIOReadWarningListener { _, warning -> if (CUT_SHORT in warning) isCutShort = true }
    return read(0, sampling).also { check(!isCutShort) }
}

private val CUT_SHORT = Regex("premature end", RegexOption.IGNORE_CASE)

/** One of EXIF's eight: the stored picture is mirrored left to right or not, and then turned clockwise. */
private class Orientation(val isMirrored: Boolean, val quarterTurns: Int) {
    fun applyTo(size: PictureSize) = if (quarterTurns % 2 == 0) size else PictureSize(size.height, size.width)
}

/** Damaged metadata does not make a picture unusable. */
private fun orientationOf(file: ByteArray): Orientation {
    val code = runCatching {
        ImageMetadataReader.readMetadata(file.inputStream()).getFirstDirectoryOfType(ExifIFD0Directory::class.java)
            ?.getInteger(ExifIFD0Directory.TAG_ORIENTATION)
    }.getOrNull()
    val quarterTurns = when (code) {
        6, 7 -> 1
        3, 4 -> 2
        5, 8 -> 3
        else -> 0
    }
    return Orientation(isMirrored = code in listOf(2, 4, 5, 7), quarterTurns)
}

private fun BufferedImage.redrawn(size: PictureSize, orientation: Orientation): BufferedImage {
    val unturned = orientation.applyTo(size)
    val placing = AffineTransform.getTranslateInstance(size.width / 2.0, size.height / 2.0)
    placing.quadrantRotate(orientation.quarterTurns)
    if (orientation.isMirrored) placing.scale(-1.0, 1.0)
    placing.scale(unturned.width.toDouble() / width, unturned.height.toDouble() / height)
    placing.translate(-width / 2.0, -height / 2.0)
    val type = if (colorModel.hasAlpha()) BufferedImage.TYPE_INT_ARGB else BufferedImage.TYPE_INT_RGB
    val result = BufferedImage(size.width, size.height, type)
    val graphics = result.createGraphics()
    graphics.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR)
    graphics.drawImage(this, placing, null)
    graphics.dispose()
    return result
}

private class AwtPixels(private val image: BufferedImage, override val isAnimated: Boolean) : Pixels {
    override fun png(rows: IntRange) = write(image.getSubimage(0, rows.first, image.width, rows.count()), "png") {}

    override fun jpeg(rows: IntRange, quality: Int): ByteString {
        val part = BufferedImage(image.width, rows.count(), BufferedImage.TYPE_INT_RGB)
        part.createGraphics().apply { drawImage(image, 0, -rows.first, Color.WHITE, null) }.dispose()
        return write(part, "jpeg") {
            compressionMode = ImageWriteParam.MODE_EXPLICIT
            compressionQuality = quality / 100f
        }
    }

    override fun grey() = image.toGrey()

    override fun close() = image.flush()

    /** Through memory, since ImageIO would otherwise leave the picture in a temporary file for a moment. */
    private fun write(part: BufferedImage, format: String, configure: ImageWriteParam.() -> Unit): ByteString {
        val file = Buffer()
        val writer = ImageIO.getImageWritersByFormatName(format).next()
        MemoryCacheImageOutputStream(file.outputStream()).use { output ->
            writer.output = output
            writer.write(null, IIOImage(part, null, null), writer.defaultWriteParam.apply(configure))
        }
        writer.dispose()
        return file.readByteString()
    }
}
