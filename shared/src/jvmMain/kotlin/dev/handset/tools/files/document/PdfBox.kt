package dev.handset.tools.files.document

import dev.handset.tools.files.unreadable
import org.apache.pdfbox.io.MemoryUsageSetting
import org.apache.pdfbox.pdmodel.PDDocument
import org.apache.pdfbox.pdmodel.encryption.InvalidPasswordException
import org.apache.pdfbox.rendering.PDFRenderer
import java.io.InputStream

// What pdfBoxMain needs of this platform's PDFBox.

internal typealias COSArray = org.apache.pdfbox.cos.COSArray
internal typealias COSBase = org.apache.pdfbox.cos.COSBase
internal typealias COSBoolean = org.apache.pdfbox.cos.COSBoolean
internal typealias COSDictionary = org.apache.pdfbox.cos.COSDictionary
internal typealias COSName = org.apache.pdfbox.cos.COSName
internal typealias COSNumber = org.apache.pdfbox.cos.COSNumber
internal typealias COSStream = org.apache.pdfbox.cos.COSStream
internal typealias COSString = org.apache.pdfbox.cos.COSString
internal typealias Matrix = org.apache.pdfbox.util.Matrix
internal typealias Operator = org.apache.pdfbox.contentstream.operator.Operator
internal typealias PDAnnotation = org.apache.pdfbox.pdmodel.interactive.annotation.PDAnnotation
internal typealias PDFont = org.apache.pdfbox.pdmodel.font.PDFont
internal typealias PDFTextStripper = org.apache.pdfbox.text.PDFTextStripper
internal typealias PDPage = org.apache.pdfbox.pdmodel.PDPage
internal typealias PDSimpleFont = org.apache.pdfbox.pdmodel.font.PDSimpleFont
internal typealias PDStream = org.apache.pdfbox.pdmodel.common.PDStream
internal typealias TextPosition = org.apache.pdfbox.text.TextPosition
internal typealias Vector = org.apache.pdfbox.util.Vector

internal fun rendererOf(document: PDDocument) = PDFRenderer(document)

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
