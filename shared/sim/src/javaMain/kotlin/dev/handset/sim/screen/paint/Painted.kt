package dev.handset.sim.screen.paint

import dev.handset.device.Bounds
import dev.handset.device.Point
import dev.handset.sim.Lettering
import dev.handset.sim.Pen

/** One part of how a written page looks. A screen is read far more often than drawn, so these are only noted. */
sealed interface Painted

internal data class Patch(val area: Bounds, val color: Int, val radius: Int = 0) : Painted

internal data class Rim(val area: Bounds, val color: Int, val radius: Int) : Painted

internal data class Scrim(val area: Bounds, val opacity: Int) : Painted

internal data class Cropped(val area: Bounds, val parts: List<Painted>) : Painted

internal data class IconAt(val name: String, val centre: Point, val color: Int, val size: Int = 64) : Painted

/** It is centred from top to bottom. [across] is 0 for the left, 1 for the middle and 2 for the right. */
internal data class TextIn(
    val text: String,
    val area: Bounds,
    val color: Int = INK,
    val size: Int = 40,
    val across: Int = 0,
    val isBold: Boolean = false,
) : Painted

internal const val CENTRED = 1
internal const val AT_END = 2

internal fun around(centre: Point, halfWidth: Int, halfHeight: Int = halfWidth) =
    Bounds(centre.x - halfWidth, centre.y - halfHeight, centre.x + halfWidth, centre.y + halfHeight)

internal fun Bounds.inset(across: Int, down: Int = 0) = Bounds(left + across, top + down, right - across, bottom - down)

internal fun disc(centre: Point, radius: Int, color: Int) = Patch(around(centre, radius), color, radius)

internal fun Pen.draw(parts: List<Painted>) {
    for (part in parts) {
        when (part) {
            is Patch -> fill(part.area, part.color, part.radius)
            is Rim -> outline(part.area, part.color, part.radius)
            is Scrim -> darken(part.area, part.opacity)
            is Cropped -> within(part.area) { draw(part.parts) }
            is IconAt -> drawIcon(part)
            is TextIn -> if (part.text.isNotBlank() && !part.area.isEmpty) drawText(part)
        }
    }
}

/** The layout knows no font, so a text that proves too long is set smaller before it is cut. */
private fun Pen.drawText(text: TextIn) = with(text) {
    var lines = emptyList<String>()
    var room = 1
    for (tried in size downTo size * 2 / 3 step 3) {
        letter(Lettering(tried, isBold = isBold))
        lines = this.text.lines().flatMap { if (widthOf(it) <= area.width) listOf(it) else wrap(it, area.width) }
        room = maxOf(1, area.height / lineHeight)
        if (lines.size <= room) break
    }
    val shown = if (lines.size <= room) lines else lines.take(room - 1) + (lines[room - 1].dropLast(1) + "…")
    val top = area.centre.y - shown.size * lineHeight / 2 + ascent
    shown.forEachIndexed { index, line ->
        val left = area.left + maxOf(0, area.width - widthOf(line.trimEnd())) * across / 2
        write(line, Point(left, top + index * lineHeight), color, area.inset(-4, -8))
    }
}
