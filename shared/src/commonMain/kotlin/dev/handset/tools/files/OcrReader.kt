package dev.handset.tools.files

import dev.handset.device.GreyPicture
import dev.handset.device.OcrFailure
import dev.handset.device.OcrPort
import dev.handset.device.PictureKind
import dev.handset.tools.files.document.ScannedPdf
import dev.handset.tools.files.document.renderPdfGuarded
import dev.handset.tools.pictures.OCR_MAY_ERR
import dev.handset.tools.pictures.OCR_NOT_INSTALLED
import dev.handset.tools.pictures.asText
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.update
import okio.ByteString

/** Reads pictures and scanned pages for `file_read`. With no [ocr], as in a rehearsal, it is never mentioned. */
internal class OcrReader(private val ocr: OcrPort?) {
    /** By the hash of a file and a page's number, so that paging through a scan reads each page once. */
    private val pages = MutableStateFlow(emptyMap<Pair<ByteString, Int>, String>())

    val isReady get() = ocr?.isInstalled == true

    /** A sentence, if only the models are missing. */
    val lack get() = OCR_NOT_INSTALLED.takeIf { ocr?.isInstalled == false }

    /** Throws [OcrFailure]. */
    suspend fun textOf(picture: GreyPicture): String =
        if (picture.isFlat) "" else checkNotNull(ocr).read(picture, PictureKind.Page).asText()

    /**
     * [document] up to its first scanned page that is still unread, so that offsets stay good as more is read.
     * A page takes seconds, so it reads only a few, and none that starts beyond [wanted] characters.
     */
    suspend fun withScans(disk: Disk, file: Found, document: Readable.Text, wanted: Int): Readable.Text {
        val scanned = document.scanned ?: return document
        if (!isReady) return document.adding(lack)
        return try {
            readScans(disk, file, document.format, scanned, wanted)
        } catch (failure: OcrFailure) {
            document.adding("OCR failed: ${failure.message}")
        }
    }

    private suspend fun readScans(
        disk: Disk,
        file: Found,
        format: String,
        scanned: ScannedPdf,
        wanted: Int,
    ): Readable.Text {
        val hash = disk.hashOf(file.path)
        val caveat = listOfNotNull(scanned.caveat, "Its scanned pages are read by OCR, and $OCR_MAY_ERR.")
            .joinToString(" ")
        val text = StringBuilder()
        var pagesLeft = PAGES_A_CALL
        for (part in scanned.parts) {
            val number = part.scannedPage
            val known = if (number == null) part.text else pages.value[hash to number]
            if (known == null && (text.length >= wanted || pagesLeft-- == 0)) {
                return Readable.Text(format, "$text", caveat, goesOn = true)
            }
            val whole = known ?: "${part.text}\n\n${readPage(disk, file, checkNotNull(number))}".also { read ->
                pages.update { all -> all.filterKeys { it.first == hash } + ((hash to number) to read) }
            }
            text.append(whole).append("\n\n")
        }
        return Readable.Text(format, "$text".trimEnd(), caveat)
    }

    private suspend fun readPage(disk: Disk, file: Found, number: Int): String {
        val picture = try {
            disk.read(file.path) { renderPdfGuarded(it, number) }
        } catch (problem: Unreadable) {
            return "[Not read by OCR, because ${problem.reason}]"
        }
        // The PDF library leaves out a picture that it cannot decode.
        if (picture.isFlat) return "[No text: the page is blank, or is JBIG2 or JPEG 2000, which is not decoded]"
        return textOf(picture).let { if (it.isEmpty()) "[OCR found no text]" else "[Read by OCR]\n$it" }
    }

    private fun Readable.Text.adding(sentence: String?) =
        Readable.Text(format, text, listOfNotNull(caveat, sentence).joinToString(" ").ifEmpty { null })

    private companion object {
        const val PAGES_A_CALL = 3
    }
}
