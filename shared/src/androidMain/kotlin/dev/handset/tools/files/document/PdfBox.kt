package dev.handset.tools.files.document

import android.content.Context
import com.tom_roush.pdfbox.android.PDFBoxResourceLoader
import com.tom_roush.pdfbox.io.MemoryUsageSetting
import com.tom_roush.pdfbox.pdmodel.PDDocument
import com.tom_roush.pdfbox.pdmodel.encryption.InvalidPasswordException
import dev.handset.tools.files.unreadable
import java.io.InputStream

// What pdfBoxMain needs of this platform's PDFBox.

internal typealias COSArray = com.tom_roush.pdfbox.cos.COSArray
internal typealias COSBase = com.tom_roush.pdfbox.cos.COSBase
internal typealias COSBoolean = com.tom_roush.pdfbox.cos.COSBoolean
internal typealias COSDictionary = com.tom_roush.pdfbox.cos.COSDictionary
internal typealias COSName = com.tom_roush.pdfbox.cos.COSName
internal typealias COSNumber = com.tom_roush.pdfbox.cos.COSNumber
internal typealias COSStream = com.tom_roush.pdfbox.cos.COSStream
internal typealias COSString = com.tom_roush.pdfbox.cos.COSString
internal typealias Matrix = com.tom_roush.pdfbox.util.Matrix
internal typealias Operator = com.tom_roush.pdfbox.contentstream.operator.Operator
internal typealias PDAnnotation = com.tom_roush.pdfbox.pdmodel.interactive.annotation.PDAnnotation
internal typealias PDFont = com.tom_roush.pdfbox.pdmodel.font.PDFont
internal typealias PDFTextStripper = com.tom_roush.pdfbox.text.PDFTextStripper
internal typealias PDPage = com.tom_roush.pdfbox.pdmodel.PDPage
internal typealias PDSimpleFont = com.tom_roush.pdfbox.pdmodel.font.PDSimpleFont
internal typealias PDStream = com.tom_roush.pdfbox.pdmodel.common.PDStream
internal typealias TextPosition = com.tom_roush.pdfbox.text.TextPosition
internal typealias Vector = com.tom_roush.pdfbox.util.Vector

/** Call it before any PDF is read. The library's glyph lists and fonts are assets, and its classes load them once. */
fun preparePdfReading(context: Context) = PDFBoxResourceLoader.init(context)

internal fun loadPdf(file: InputStream): PDDocument = try {
    PDDocument.load(file, MemoryUsageSetting.setupMainMemoryOnly(PdfPages.MAX_MEMORY))
} catch (_: InvalidPasswordException) {
    unreadable(PdfPages.ENCRYPTED)
}
