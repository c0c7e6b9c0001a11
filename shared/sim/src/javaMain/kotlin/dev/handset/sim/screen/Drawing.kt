package dev.handset.sim.screen

import dev.handset.device.Bounds
import dev.handset.device.Node
import dev.handset.device.Point
import dev.handset.device.ScreenTree
import dev.handset.device.Trait
import dev.handset.device.WindowKind
import dev.handset.sim.Lettering
import dev.handset.sim.Pen
import dev.handset.sim.SimPhone
import dev.handset.sim.apps.OWN_PACKAGE
import dev.handset.sim.picture
import dev.handset.sim.screen.paint.ACCENT
import dev.handset.sim.screen.paint.FAINT
import dev.handset.sim.screen.paint.HAIRLINE
import dev.handset.sim.screen.paint.INK
import dev.handset.sim.screen.paint.Painted
import dev.handset.sim.screen.paint.WHITE
import dev.handset.sim.screen.paint.around
import dev.handset.sim.screen.paint.draw
import okio.Path

private const val PADDING = 40

/** What a person sees, which a protected page does not hide. A [screenshot] stands for all but Handset's windows. */
data class Appearance(
    val tree: ScreenTree,
    val screenshot: Path? = null,
    val paintings: Map<Int, List<Painted>> = emptyMap(),
    val backdrop: List<Painted> = emptyList(),
)

internal val Frame.appearance get() = Appearance(drawn, screenshot, paintings.toMap(), backdrop())

fun SimPhone.appearanceOf(display: Int): Appearance = synchronized(this) { compose(display).appearance }

/** A window with no painting of its own, such as a dump's, is drawn from its tree. */
fun pictureOf(shown: Appearance, shrink: Int = 1) =
    picture(shown.tree.width, shown.tree.height, shrink) { paint(shown) }

internal fun Pen.paint(shown: Appearance) {
    val tree = shown.tree
    fill(Bounds(0, 0, tree.width, tree.height), FAINT)
    val hasScreenshot = shown.screenshot?.let { photo(it, tree.width) } == true
    draw(shown.backdrop)
    for (window in tree.windows.filter { !hasScreenshot || it.packageName == OWN_PACKAGE }) {
        val painting = shown.paintings[window.root.handle]
        if (painting != null) {
            draw(painting)
            continue
        }
        letter(Lettering(size = maxOf(12, tree.width / 26)))
        fill(window.root.bounds, if (window.kind == WindowKind.App) WHITE else HAIRLINE)
        window.root.walk().filter { Trait.Invisible !in it.traits && !it.bounds.isEmpty }.forEach { paint(it) }
    }
}

private fun Pen.paint(node: Node) = with(node.bounds) {
    val range = node.range
    if (Trait.Clickable in node.traits || Trait.Editable in node.traits) {
        if (node.children.isNotEmpty()) fill(this, WHITE)
        val border = Bounds(left + 6, top + 6, right - 6, bottom - 6)
        outline(border, if (Trait.Focused in node.traits) ACCENT else HAIRLINE, radius = 12)
    }
    when {
        range != null -> {
            val share = (range.current - range.min) / (range.max - range.min)
            val track = copy(top = centre.y - 6, bottom = centre.y + 6)
            fill(track, HAIRLINE)
            fill(track.copy(right = left + (width * share).toInt()), ACCENT)
        }

        node.className.endsWith("Switch") && width < 4 * height -> {
            val isOn = Trait.Checked in node.traits
            val knob = Point(centre.x + if (isOn) 26 else -26, centre.y)
            fill(around(centre, halfWidth = 56, halfHeight = 30), if (isOn) ACCENT else FAINT, radius = 30)
            fill(around(knob, halfWidth = 22), WHITE, radius = 22)
        }

        node.className.endsWith("ProgressBar") -> spinner(around(centre, halfWidth = 50), ACCENT)

        else -> {
            val text = if (Trait.Password in node.traits) "•".repeat(node.text.length) else node.text
            val description = node.description.takeIf { node.children.isEmpty() }
            val standIn = if (description == "Navigate up") "←" else description.orEmpty()
            label(text.ifEmpty { node.hint }.ifEmpty { standIn }, this, if (text.isEmpty()) FAINT else INK)
        }
    }
}

private fun Pen.label(text: String, area: Bounds, color: Int) {
    val isTight = widthOf(text) > area.width - PADDING && area.height < 2 * lineHeight
    val inset = if (isTight) 0 else PADDING
    val lines = text.lines()
        .flatMap { if (it.isEmpty()) listOf(it) else wrap(it, maxOf(1, area.width - inset)) }
        .take(maxOf(1, area.height / lineHeight))
    val top = area.centre.y - lines.size * lineHeight / 2 + ascent
    lines.forEachIndexed { index, line -> write(line, Point(area.left + inset, top + index * lineHeight), color, area) }
}
