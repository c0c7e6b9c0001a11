package dev.handset.contracts

import dev.handset.device.Bounds
import dev.handset.device.GreyPicture
import dev.handset.device.OcrLine
import dev.handset.device.OcrPort
import dev.handset.device.PictureKind

/** For tests of what is done with the text. The real reader's are in the engine and the command line. */
class ScriptedOcr(var answer: (GreyPicture) -> List<OcrLine> = { emptyList() }) : OcrPort {
    override var isInstalled = true
    val pictures = mutableListOf<GreyPicture>()

    override suspend fun read(picture: GreyPicture, kind: PictureKind) = answer(picture.also { pictures += it })
}

/** One on each row, 30 pixels below the last. A text that ends in `~` is doubtful. */
fun ocrLines(vararg texts: String) = texts.mapIndexed { row, text ->
    val bounds = Bounds(100, 30 * row + 40, 300, 30 * row + 68)
    OcrLine(text.removeSuffix("~"), confidence = if (text.endsWith('~')) 0.5 else 0.99, row, bounds)
}

fun GreyPicture.shadeAt(x: Int, y: Int) = shades[y * size.width + x].toUByte().toInt()

/** A page's content: a picture over all of it, whose upper half is black and whose lower half is white. */
const val SCANNED_PAGE = "q 612 0 0 792 0 0 cm BI /W 1 /H 4 /BPC 8 /CS /G /F /AHx ID 0000ffff> EI Q\n"
