package dev.handset.device

import dev.handset.words.WordedException
import dev.handset.words.Words

/** One byte a pixel, row by row, with 0 for black. */
class GreyPicture(val size: PictureSize, val shades: ByteArray) {
    val isFlat: Boolean get() = shades.all { it == shades[0] }

    /** What is inside [area], with white for what [covers] hide. */
    fun cut(area: Bounds, covers: List<Bounds>): GreyPicture {
        val part = ByteArray(area.width * area.height)
        for (row in area.top..<area.bottom) {
            val start = row * size.width
            shades.copyInto(part, (row - area.top) * area.width, start + area.left, start + area.right)
        }
        for (cover in covers.map { it intersect area }.filterNot { it.isEmpty }) {
            for (row in cover.top..<cover.bottom) {
                val start = (row - area.top) * area.width - area.left
                part.fill(WHITE.toByte(), start + cover.left, start + cover.right)
            }
        }
        return GreyPicture(PictureSize(area.width, area.height), part)
    }

    companion object {
        private const val WHITE = 255

        /** [readRow] fills the array with one row's colours, as ARGB. What is transparent becomes white. */
        fun of(size: PictureSize, readRow: (row: Int, colours: IntArray) -> Unit): GreyPicture {
            val shades = ByteArray(size.width * size.height)
            val colours = IntArray(size.width)
            for (row in 0..<size.height) {
                readRow(row, colours)
                colours.forEachIndexed { column, colour -> shades[row * size.width + column] = shadeOf(colour) }
            }
            return GreyPicture(size, shades)
        }

        private fun shadeOf(colour: Int): Byte {
            val luma = (77 * (colour shr 16 and 0xff) + 150 * (colour shr 8 and 0xff) + 29 * (colour and 0xff)) shr 8
            return (WHITE - (WHITE - luma) * (colour ushr 24) / WHITE).toByte()
        }
    }
}

/** A screen is upright and has large text. A page, scanned or photographed, may lie any way. */
enum class PictureKind { Screen, Page }

/** [confidence] is that of its least sure letter or digit. Lines that stand side by side share a [row]. */
data class OcrLine(val text: String, val confidence: Double, val row: Int, val bounds: Bounds) {
    val isSure: Boolean get() = confidence >= SURE

    private companion object {
        const val SURE = 0.8
    }
}

class OcrFailure(words: Words) : WordedException(words)

/** Reads the text in pictures. */
interface OcrPort {
    val isInstalled: Boolean

    /** In reading order. Throws [OcrFailure]. */
    suspend fun read(picture: GreyPicture, kind: PictureKind): List<OcrLine>
}
