package dev.handset.tools.files.document

import okio.BufferedSource
import kotlin.math.abs

internal actual fun drawPdf(source: BufferedSource, pages: PdfPages) {
    loadPdf(source.inputStream()).use { document ->
        pages.begin(document.numberOfPages)
        GlyphCollector(pages).getText(document)
    }
}

private class GlyphCollector(private val pages: PdfPages) : PDFTextStripper() {
    override fun processOperator(operator: Operator, operands: List<COSBase>) {
        pages.onStep()
        super.processOperator(operator, operands)
    }

    override fun processTextPosition(text: TextPosition) {
        pages.onGlyph()
        super.processTextPosition(text)
    }

    override fun writePage() {
        val glyphs = charactersByArticle.flatten().map {
            val size = maxOf(abs(it.yScale), it.heightDir)
            Glyph(it.unicode.orEmpty(), it.xDirAdj, it.yDirAdj, it.widthDirAdj, size, it.dir.toInt())
        }
        pages.onPage(currentPageNo, glyphs)
    }
}
