package dev.handset.sim

import dev.handset.device.Bounds
import dev.handset.device.Capture
import dev.handset.device.Point
import okio.Path

internal data class Lettering(val size: Int, val isMonospaced: Boolean = false, val isBold: Boolean = false)

/** The little that the simulator draws, over each platform's own graphics. A colour is 0xRRGGBB. */
internal interface Pen {
    val lineHeight: Int
    val ascent: Int

    fun letter(lettering: Lettering)

    fun fill(area: Bounds, color: Int, radius: Int = 0)

    fun outline(area: Bounds, color: Int, radius: Int)

    /** A line through [points], or with no [stroke] the shape that they enclose. */
    fun trace(points: List<Pair<Float, Float>>, color: Int, stroke: Float?)

    /** Black of this [opacity], from 0 to 255. */
    fun darken(area: Bounds, opacity: Int)

    fun within(area: Bounds, draw: () -> Unit)

    /** Three quarters of the ellipse in [area]. */
    fun spinner(area: Bounds, color: Int)

    /** From the top left corner, scaled to [width]. False if [file] cannot be read as a picture. */
    fun photo(file: Path, width: Int): Boolean

    fun widthOf(text: String): Int

    /** [line] is not empty. */
    fun wrap(line: String, width: Int): List<String>

    fun write(line: String, baseline: Point, color: Int, within: Bounds)

    companion object {
        const val STROKE = 3f
    }
}

/** What [draw] paints on white, as a PNG that is [shrink] times smaller. */
internal expect fun picture(width: Int, height: Int, shrink: Int = 1, draw: Pen.() -> Unit): Capture.Picture
