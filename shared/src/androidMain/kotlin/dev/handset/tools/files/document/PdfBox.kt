package dev.handset.tools.files.document

import com.tom_roush.pdfbox.io.MemoryUsageSetting
import com.tom_roush.pdfbox.pdmodel.PDDocument
import com.tom_roush.pdfbox.pdmodel.encryption.InvalidPasswordException
import dev.handset.tools.files.unreadable
import java.io.InputStream

// What DrawPdf.kt needs of this platform's PDFBox.

internal typealias COSBase = com.tom_roush.pdfbox.cos.COSBase
internal typealias Operator = com.tom_roush.pdfbox.contentstream.operator.Operator
internal typealias PDFTextStripper = com.tom_roush.pdfbox.text.PDFTextStripper
internal typealias TextPosition = com.tom_roush.pdfbox.text.TextPosition

/** The app must have called `PDFBoxResourceLoader.init`, since the library's font metrics are assets. */
internal fun loadPdf(file: InputStream): PDDocument = try {
    PDDocument.load(file, MemoryUsageSetting.setupMainMemoryOnly(PdfPages.MAX_MEMORY))
} catch (_: InvalidPasswordException) {
    unreadable(PdfPages.ENCRYPTED)
}
