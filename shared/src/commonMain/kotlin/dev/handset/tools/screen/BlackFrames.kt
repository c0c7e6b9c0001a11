package dev.handset.tools.screen

import dev.handset.device.Capture
import dev.handset.device.NotDecoded
import dev.handset.device.PictureFormat
import dev.handset.device.PicturePort
import dev.handset.device.PictureSize
import dev.handset.device.Point
import dev.handset.device.WindowKind
import kotlinx.coroutines.delay
import kotlin.time.Duration.Companion.milliseconds

/** A transition or a cut in a video is over before the last of these. */
private const val BLACK_FRAMES = 3
private val BETWEEN_FRAMES = 700.milliseconds

/** The darkest of Material's dark surfaces is 18, and JPEG leaves black a little uneven. */
private const val BRIGHTEST_BLACK = 6

/** At this size a line of grey text is still well above black. */
private const val SAMPLE_WIDTH = 360

/** JPEG smears what is bright over the block around it. */
private const val SMEAR = 24

/** The bars and the gesture handle are drawn over an app, and are not always reported as windows. */
private const val BARS_PERCENT = 6

/** A screenshot for the model. Where Android only paints a protected page black, this still says that it is one. */
internal suspend fun View.screenshot(): Capture = withoutOverlay {
    repeat(BLACK_FRAMES) { taken ->
        if (taken > 0) delay(BETWEEN_FRAMES)
        val capture = device.screen.capture(display)
        if (capture !is Capture.Picture) return@withoutOverlay capture
        val screen = look()
        if (screen.showsOwnApp) return@withoutOverlay Capture.Unavailable("Handset's own screen is hidden from you.")
        if (!showsOnlyBlack(screen, capture)) return@withoutOverlay capture
    }
    Capture.Protected
}

/** Other conversations, settings and the preview of the background display are for the user alone. */
internal val Screen.showsOwnApp
    get() = tree.windows.any { it.kind == WindowKind.App && isOwn(it.root) }

private fun View.showsOnlyBlack(screen: Screen, picture: Capture.Picture): Boolean {
    // An empty display is black too.
    val window = screen.tree.frontApp ?: return false
    val bar = screen.bounds.height * BARS_PERCENT / 100
    val page = window.root.bounds.takeUnless { it.isEmpty } ?: screen.bounds
    val area = page.grown(-SMEAR) intersect screen.bounds.run { copy(top = bar, bottom = bottom - bar) }
    val covers = screen.windowsAbove(window).map { it.root.bounds.grown(SMEAR) }
    return device.pictures.isBlack(picture) { point -> point in area && covers.none { point in it } }
}

/** Whether some of its pixels [count], and all of those are black. */
internal fun PicturePort.isBlack(picture: Capture.Picture, count: (Point) -> Boolean = { true }): Boolean {
    val format = PictureFormat.entries.first { it.mimeType == picture.mimeType }
    val shrink = maxOf(1, picture.width / SAMPLE_WIDTH)
    val size = PictureSize(picture.width / shrink, maxOf(1, picture.height / shrink))
    val shades = try {
        decode(picture.bytes.toByteArray(), format) { size }.use { it.grey().shades }
    } catch (_: NotDecoded) {
        return false
    }
    val counted = shades.indices.asSequence().filter {
        count(Point(it % size.width * shrink, it / size.width * shrink))
    }
    return counted.any() && counted.all { shades[it].toUByte().toInt() <= BRIGHTEST_BLACK }
}
