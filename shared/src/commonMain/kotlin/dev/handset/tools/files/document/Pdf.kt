package dev.handset.tools.files.document

import dev.handset.tools.files.MB
import dev.handset.tools.files.Readable
import dev.handset.tools.files.counted
import dev.handset.tools.files.unreadable
import okio.BufferedSource

/** A drawn character, in points, as seen with its text upright. [turn] is the angle of that text on the page. */
internal class Glyph(
    val text: String,
    val x: Float,
    val baseline: Float,
    val width: Float,
    val size: Float,
    val turn: Int,
)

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
    private var count = 0
    private var steps = 0
    private var glyphs = 0
    private var chars = 0

    fun begin(pageCount: Int) {
        if (pageCount > MAX_PAGES) unreadable("it has $pageCount pages, and the limit is $MAX_PAGES")
        count = pageCount
    }

    /** Drawings can call each other, so a small file may ask for any amount of work. */
    fun onStep() {
        checkActive()
        if (++steps > MAX_STEPS) unreadable("a page takes over $MAX_STEPS drawing steps, the limit")
    }

    fun onGlyph() {
        if (++glyphs > MAX_GLYPHS) unreadable("a page has over $MAX_GLYPHS characters, the limit")
    }

    /** [drawn] is in the order of drawing. */
    fun onPage(number: Int, drawn: List<Glyph>) {
        if (number > MAX_PAGES) unreadable("it has over $MAX_PAGES pages, the limit")
        val text = DocumentText()
        for (upright in drawn.groupBy { it.turn }.values.sortedByDescending { it.size }) {
            for (region in readingOrder(spansOf(upright))) text.addRows(region)
        }
        pages[number] = text.toString().also { chars += it.length }
        checkLength(chars)
        steps = 0
        glyphs = 0
    }

    fun result(): Readable.Text {
        if (count <= 0) unreadable("it has no pages")
        val blank = (1..count).count { pages[it].isNullOrBlank() }
        if (blank == count) unreadable("it has no text, so it is probably scanned. Text in pictures is not recognised")
        val text = (1..count).joinToString("\n\n") { number ->
            "## Page $number\n\n" + pages[number].orEmpty().ifBlank { "[No text: the page is blank or scanned]" }
        }
        val caveat = "No text was found on ${counted(blank, "page")}.".takeIf { blank > 0 }
        return Readable.Text("PDF, ${counted(count, "page")}", text, caveat)
    }

    companion object {
        /** For the file and all that is unpacked from it. */
        const val MAX_MEMORY = 100 * MB
        const val ENCRYPTED = "it is encrypted, and needs a password or a certificate"
        private const val MAX_PAGES = 2000
        private const val MAX_STEPS = 2_000_000
        private const val MAX_GLYPHS = 100_000
    }
}
