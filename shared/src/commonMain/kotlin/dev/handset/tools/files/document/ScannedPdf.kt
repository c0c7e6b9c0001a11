package dev.handset.tools.files.document

import dev.handset.device.GreyPicture
import dev.handset.tools.files.Readable
import dev.handset.tools.files.Unreadable
import okio.BufferedSource
import kotlin.math.sqrt

/** A PDF that has scanned pages, in the [parts] of its text. [caveat] leaves those pages out. */
internal class ScannedPdf(val parts: List<Part>, val caveat: String?) {
    /** With a [scannedPage], what OCR reads there follows the [text]. */
    class Part(val text: String, val scannedPage: Int? = null)
}

/** It has no text of its own, so the [document] is of use only with OCR. */
internal class OnlyScans(val document: Readable.Text) :
    Unreadable("it has no text, so it is probably scanned. Text in pictures is not recognised")

/** The page of this [number] as it is shown. Throws what the PDF library does. */
internal expect fun renderPdf(source: BufferedSource, number: Int): GreyPicture

/** Runs [renderPdf]. Throws [Unreadable]. */
internal expect fun renderPdfGuarded(source: BufferedSource, number: Int): GreyPicture

/** An A4 page at about 200 dots an inch. */
private const val PAGE_PIXELS = 3_900_000f
private const val LONGEST_SIDE = 10_000f

/** Pixels for each of the page's units. Scanners give a page any size, so that says nothing of its text's. */
internal fun renderingScale(width: Float, height: Float) =
    minOf(sqrt(PAGE_PIXELS / (width * height)), LONGEST_SIDE / maxOf(width, height))
