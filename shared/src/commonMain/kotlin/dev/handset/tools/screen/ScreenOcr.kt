package dev.handset.tools.screen

import dev.handset.device.Bounds
import dev.handset.device.Capture
import dev.handset.device.GreyPicture
import dev.handset.device.NotDecoded
import dev.handset.device.OcrFailure
import dev.handset.device.OcrPort
import dev.handset.device.PictureFormat
import dev.handset.device.PictureKind
import dev.handset.device.PictureSize
import dev.handset.tools.pictures.OCR_NOT_INSTALLED
import okio.ByteString.Companion.toByteString

/** The screen as it is now, with what OCR reads where the tree says nothing. */
internal suspend fun View.lookWithOcr(previous: Screen? = memory.seen): Screen = withOcr(look(previous), previous)

/**
 * [latest] is numbered on from [previous]. A screen that has been through this is left as it is.
 * Reading takes seconds, in which a dialog or a card may come, so the tree is taken anew with [lookAgain].
 */
internal suspend fun View.withOcr(
    latest: Screen,
    previous: Screen? = memory.seen,
    lookAgain: suspend () -> Screen = { look(previous) },
): Screen {
    val ocr = screens.ocr ?: return latest
    var screen = latest
    repeat(MOST_READINGS) {
        val area = screen.takeIf { it.ocrText == null && it !== memory.seen }?.areaForOcr() ?: return screen
        if (!ocr.isInstalled) return screen.with(OcrText(area, problem = OCR_NOT_INSTALLED), previous)
        val text = readOrExplain(ocr, screen, area)
        val read = screen
        screen = lookAgain()
        if (screen.outline == read.outline && screen.areaForOcr() == area) return screen.with(text, previous)
    }
    return screen
}

private const val MOST_READINGS = 2

private val Screen.outline get() = tree.windows.map { it.packageName to it.root.bounds }

private suspend fun View.readOrExplain(ocr: OcrPort, screen: Screen, area: Bounds) = try {
    read(ocr, screen, area)
} catch (failure: OcrFailure) {
    OcrText(area, problem = "OCR failed: ${failure.message}")
} catch (_: NotDecoded) {
    OcrText(area, problem = "OCR failed: the screenshot could not be decoded.")
}

/** All of the app's window if its tree is empty, or else the large part that it leaves unexplained. */
private fun Screen.areaForOcr(): Bounds? {
    val window = tree.frontApp?.takeUnless { isOwnApp || hasShade } ?: return null
    val whole = (window.root.bounds.takeUnless { it.isEmpty } ?: bounds) intersect bounds
    val area = if (isBlank) whole else textlessArea()?.bounds?.takeIf { (it intersect whole) == it }
    return area?.takeUnless { it.isEmpty }
}

/** A page that refuses screenshots has nothing to read. Whoever wants its picture says why. */
private suspend fun View.read(ocr: OcrPort, screen: Screen, area: Bounds): OcrText {
    val capture = picture() ?: return OcrText(area)
    val picture = greyOf(capture, screen).cut(area, screen.knownPartsOf(area))
    val pixels = picture.shades.toByteString().sha256()
    // A tap looks before its card, after it and after the touch, and mostly at the same pixels.
    screens.lastOcrText?.takeIf { it.pixels == pixels && it.area == area }?.let { return it }
    val found = if (picture.isFlat) emptyList() else ocr.read(picture, PictureKind.Screen)
    val lines = found.map { it.copy(bounds = it.bounds.movedBy(area.left, area.top)) }
    return OcrText(area, lines, pixels).also { screens.lastOcrText = it }
}

private fun View.greyOf(capture: Capture.Picture, screen: Screen): GreyPicture {
    val format = PictureFormat.entries.first { it.mimeType == capture.mimeType }
    val size = PictureSize(screen.tree.width, screen.tree.height)
    return device.pictures.decode(capture.bytes.toByteArray(), format) { size }.use { it.grey() }
}

/** Other windows, Handset's own among them, and what the tree lists. So nothing is listed twice, nor any password. */
private fun Screen.knownPartsOf(area: Bounds): List<Bounds> {
    val window = checkNotNull(tree.frontApp)
    val listed = content.filter { it.window === window }
        .filter { it.isField || (it.labels.isNotEmpty() && (it.node.bounds intersect area) != area) }
    return windowsAbove(window).map { it.root.bounds } + listed.map { it.node.bounds }
}

private fun Bounds.movedBy(x: Int, y: Int) = Bounds(left + x, top + y, right + x, bottom + y)
