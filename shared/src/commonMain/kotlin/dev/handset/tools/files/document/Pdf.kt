package dev.handset.tools.files.document

import dev.handset.tools.files.MB
import dev.handset.tools.files.Readable
import dev.handset.tools.files.counted
import dev.handset.tools.files.unreadable
import okio.BufferedSource

/** Hands what the PDF library finds to [pages]. */
internal expect fun drawPdf(source: BufferedSource, pages: PdfPages)

/** Runs [drawPdf], and turns the library's failures into reasons. */
internal expect fun drawPdfGuarded(source: BufferedSource, pages: PdfPages)

/** A PDF draws Hebrew and Arabic from left to right, and may use ligatures. This gives the text as it is typed. */
internal expect fun typedOrder(drawn: List<String>): String

internal fun readPdf(source: BufferedSource, checkActive: () -> Unit): Readable.Text =
    PdfPages(checkActive).also { drawPdfGuarded(source, it) }.result()

/** Collects the text of a PDF, and holds the work to its limits. */
internal class PdfPages(private val checkActive: () -> Unit) {
    private val pages = mutableMapOf<Int, String>()
    private val scans = mutableMapOf<Int, String>()
    private val headers = PdfTableHeaders()
    private lateinit var layers: PdfLayers
    private var form: PdfObject? = null
    private var hasXfa = false
    private var attachments = ""
    private var count = 0
    private var pagesWithWords = 0
    private var hasUnknownGlyphs = false
    private var steps = 0
    private var glyphs = 0
    private var chars = 0

    fun begin(pageCount: Int, catalog: PdfObject) {
        if (pageCount > MAX_PAGES) unreadable("it has $pageCount pages, and the limit is $MAX_PAGES")
        count = pageCount
        layers = PdfLayers(catalog)
        form = catalog["AcroForm"]
        hasXfa = form?.get("XFA") != null
        attachments = catalog["Names"]?.get("EmbeddedFiles")?.namedValues().orEmpty().joinText("\n", ::attachedFile)
    }

    fun beginPage(source: PdfObject, area: PdfBounds, turn: Int) =
        PdfPage(source, area, turn, layers, headers, checkActive)

    /** Drawings can call each other, so a small file may ask for any amount of work. */
    fun onStep() {
        checkActive()
        if (++steps > MAX_STEPS) unreadable("a page takes over $MAX_STEPS drawing steps, the limit")
    }

    fun onGlyph() {
        if (++glyphs > MAX_GLYPHS) unreadable("a page has over $MAX_GLYPHS characters, the limit")
    }

    /** [appearanceOf] draws an annotation. */
    fun endPage(
        number: Int,
        page: PdfPage,
        drawn: List<Pair<Glyph, PdfPage.Section?>>,
        appearanceOf: (PdfObject) -> List<Glyph>,
    ) {
        if (number > MAX_PAGES) unreadable("it has over $MAX_PAGES pages, the limit")
        val text = page.text(drawn, form) { annotation ->
            rowsOf(spansOf(appearanceOf(annotation))).joinText("\n") { row -> row.spans.joinText(" ") { it.text } }
        }
        if (page.hasWords) pagesWithWords++
        if (UNKNOWN_GLYPH in text) hasUnknownGlyphs = true
        val shown = listOf(NO_TEXT.takeUnless { page.hasWords }, text.withUnknownGlyphsNamed()).joinText("\n\n") { it }
        pages[number] = shown.also { chars += it.length }
        if (page.mayBeScan) scans[number] = if (page.hasWords) shown else ""
        checkLength(chars)
        steps = 0
        glyphs = 0
    }

    fun result(): Readable.Text {
        if (count <= 0) unreadable("it has no pages")
        val texts = listOf(leftOut("XFA form").takeIf { hasXfa }) + (1..count).map(::textOf) + attachments
        val blank = count - pagesWithWords
        val noText = "No text was found on ${counted(blank, "page")}.".takeIf { blank > 0 }
        val text = texts.joinText("\n\n") { it }
        val document = Readable.Text("PDF, ${counted(count, "page")}", text, caveat(noText), scanned(texts))
        if (pagesWithWords == 0 && attachments.isEmpty() && !hasXfa) throw OnlyScans(document)
        return document
    }

    private fun textOf(number: Int) = "## Page $number\n\n${pages[number] ?: NO_TEXT}"

    private fun caveat(noText: String?) = listOfNotNull(
        "It has an XFA form, which is not read, so its pages may lack fields or their values.".takeIf { hasXfa },
        noText,
        "It does not say what some of its characters are, and those are left out.".takeIf { hasUnknownGlyphs },
    ).joinToString(" ").ifEmpty { null }

    /** In [texts], a page is at its number. */
    private fun scanned(texts: List<String?>): ScannedPdf? {
        if (scans.isEmpty()) return null
        val parts = texts.mapIndexedNotNull { number, text ->
            val own = scans[number] ?: return@mapIndexedNotNull text?.ifBlank { null }?.let { ScannedPdf.Part(it) }
            ScannedPdf.Part("## Page $number\n\n$own".trimEnd(), scannedPage = number)
        }
        return ScannedPdf(parts, caveat(noText = null))
    }

    companion object {
        /** For the file and all that is unpacked from it. */
        const val MAX_MEMORY = 100 * MB
        const val ENCRYPTED = "it is encrypted, and needs a password or a certificate"
        private const val NO_TEXT = "[No text: the page is blank or scanned]"
        private const val MAX_PAGES = 2000
        private const val MAX_STEPS = 2_000_000
        private const val MAX_GLYPHS = 100_000
    }
}
