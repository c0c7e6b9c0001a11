package dev.handset.tools.files.document

import dev.handset.tools.files.unreadable
import org.apache.pdfbox.io.MemoryUsageSetting
import org.apache.pdfbox.pdmodel.PDDocument
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException
import java.io.InputStream

// What DrawPdf.kt needs of this platform's PDFBox.

internal typealias COSBase = org.apache.pdfbox.cos.COSBase
internal typealias Operator = org.apache.pdfbox.contentstream.operator.Operator
internal typealias PDFTextStripper = org.apache.pdfbox.text.PDFTextStripper
internal typealias TextPosition = org.apache.pdfbox.text.TextPosition

internal fun loadPdf(file: InputStream): PDDocument {
    QuietPdfBox.install()
    return try {
        PDDocument.load(file, MemoryUsageSetting.setupMainMemoryOnly(PdfPages.MAX_MEMORY))
    } catch (_: InvalidPasswordException) {
        unreadable(PdfPages.ENCRYPTED)
    } catch (_: NoClassDefFoundError) {
        // Only encryption by certificate needs the optional library that is left out.
        unreadable(PdfPages.ENCRYPTED)
    }
}
