package dev.handset.tools.files.document

import dev.handset.tools.files.unreadable
import kotlin.math.abs

/** Collects what one page draws. [area] is its crop box, and [turn] the angle at which it is shown. */
internal class PdfPage(
    private val source: PdfObject,
    private val area: PdfBounds,
    private val turn: Int,
    private val layers: PdfLayers,
    private val headers: PdfTableHeaders,
    private val checkActive: () -> Unit,
) {
    /** A stretch of content with properties. Its [actualText] is what its glyphs spell together. */
    class Section(val isHidden: Boolean, val actualText: String?)

    val shapes = PdfShapes()
    private val pictures = mutableListOf<PdfBounds>()
    private val sections = mutableListOf<Section>()
    private var hasHiddenText = false

    val section get() = sections.lastOrNull()
    val isHidden get() = section?.isHidden == true

    /** Whether there is more on it than pictures and drawings. It is known once [text] has run. */
    var hasWords = false
        private set

    /** Whether its text may be in a picture, or drawn as outlines. It is known once [text] has run. */
    var mayBeScan = false
        private set

    fun beginSection(layer: PdfObject?, actualText: String?) {
        val isHidden = isHidden || layers.hides(layer)
        // Within a section that has its own text, the outer one still spells for all.
        sections += section?.takeIf { it.actualText != null && it.isHidden == isHidden }
            ?: Section(isHidden, actualText?.replace("\u00AD", "")?.takeIf { text -> text.any { it > ' ' } })
    }

    fun endSection() {
        sections.removeLastOrNull()
    }

    fun onHiddenGlyph() {
        hasHiddenText = true
    }

    /** A picture that is as thin as a line is one. A scan may come in strips, which are joined. */
    fun onPicture(corners: List<Float>) {
        val bounds = boundsOf(corners)?.takeIf { !isHidden } ?: return
        val joins = pictures.size >= MAX_PICTURES || pictures.lastOrNull()?.let { it.gapTo(bounds) < 0.5f } == true
        pictures += if (joins) pictures.removeAt(pictures.lastIndex) + bounds else bounds
    }

    /** [drawn] is in the order of drawing, each with the section that it was drawn in. */
    fun text(drawn: List<Pair<Glyph, Section?>>, form: PdfObject?, drawnText: (PdfObject) -> String): String {
        val annotations = source.itemsOf("Annots")
        if (annotations.size > MAX_ANNOTATIONS) unreadable("a page has over $MAX_ANNOTATIONS annotations, the limit")
        val glyphs = drawn.splitBefore { run, next -> next.second !== run[0].second }
            .flatMap { run -> run.map { it.first }.spelling(run[0].second?.actualText) }
            .withNegationsJoined()
        val layout = PdfLayout(glyphs, shapes.rules, area, turn, checkActive)
        val notes = PdfAnnotations(layout, form, drawnText, annotations, layers)
        val boxes = PdfTickBoxes(layout, shapes, notes.inked, notes.covered + pictures, checkActive).add()
        val rings = shapes.paths.filter { path ->
            path !in boxes && path.isVisible && path.strokes.size <= 2 &&
                path.strokes.any { it.isRing && layout.circle(it.bounds) }
        }.toSet()
        val drawings = shapes.drawings { it in boxes || it in rings || (it.isRounded && layout.hasTextIn(it.bounds)) }
        notes.add()
        hasWords = layout.hasWords
        for (picture in pictures) {
            if (minOf(picture.width, picture.height) > PdfShapes.THIN) layout.figure(mark("picture"), picture)
        }
        for (drawing in drawings) {
            if (maxOf(drawing.width, drawing.height) > BULLET_SIZE) layout.figure(leftOut("drawing"), drawing)
        }
        val text = layout.text(headers).also { headers.endPage() }
        // Scanning apps stamp their name on each page.
        val isStampedScan = glyphs.size <= LONGEST_STAMP &&
            pictures.any { it.width * it.height * 2 > abs(area.width * area.height) }
        mayBeScan = if (hasWords) isStampedScan else pictures.isNotEmpty() || drawings.isNotEmpty()
        return listOf(text, leftOut("text on a hidden layer").takeIf { hasHiddenText }).joinText("\n\n") { it }
    }

    /** One glyph for all, unless they run over several lines, which one glyph could not keep. */
    private fun List<Glyph>.spelling(text: String?): List<Glyph> {
        val first = first()
        if (text == null || any { abs(it.baseline - first.baseline) > first.size }) return this
        val left = minOf { it.x }
        val width = maxOf { it.right } - left
        return listOf(Glyph(glyphText(text), left, first.baseline, width, first.size, first.turn))
    }

    private companion object {
        const val MAX_ANNOTATIONS = 5000
        const val MAX_PICTURES = 500
        const val LONGEST_STAMP = 60
        const val BULLET_SIZE = 6f
    }
}
