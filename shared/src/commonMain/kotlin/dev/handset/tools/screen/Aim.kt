package dev.handset.tools.screen

import dev.handset.capability.failed
import dev.handset.device.Bounds
import dev.handset.device.Point
import dev.handset.device.Trait
import dev.handset.device.Window
import dev.handset.device.WindowKind

/** Where to tap [target] so that it, and nothing over it, gets the touch. Throws [ToolFailure] if there is nowhere. */
internal fun Screen.freePointOf(target: Element): Point {
    val area = target.node.bounds intersect bounds
    val inside = target.node.walk().toList()
    val drawn = target.window.root.walk()
    val after = drawn.dropWhile { it !== target.node }.drop(inside.size).filter { it.isShown }.toList()
    val covers = windowsAbove(target.window).map { it.root } +
        after.filter { it.takesTouches || Trait.Scrollable in it.traits }
    val innerControls = inside.drop(1).filter { it.isShown && it.takesTouches }
    // Text that is drawn over the target lets a touch through, but a point in plain view is surer.
    val labels = after.filter { it.ownLabels.isNotEmpty() }
    // A list may reach under a toolbar that comes before it in the tree. Where none of its rows is, it covers nothing.
    val solid = covers.flatMap { cover ->
        val isList = Trait.Scrollable in cover.traits && after.any { it === cover }
        if (isList) cover.children.filter { it.isShown } else listOf(cover)
    }
    val choices = listOf(covers + innerControls + labels, covers + innerControls, covers, solid)
    return choices.firstNotNullOfOrNull { avoided -> freePoint(area, avoided.map { it.bounds }) }
        ?: failed("${target.title} is covered by ${describeCover(area.centre)}, so nothing was tapped.")
}

private fun Screen.describeCover(point: Point): String = when {
    isOwnAt(point) -> "Handset's own card"
    windowAt(point)?.kind == WindowKind.Keyboard -> "the keyboard (the back key closes it)"
    else -> elementAt(point)?.let { "element ${ids[it]}, ${it.title}" } ?: "another part of the screen"
}

/** The centre if it is clear, else the middle of the roomiest part that is. */
private fun freePoint(area: Bounds, covers: List<Bounds>): Point? {
    val over = covers.filterNot { (it intersect area).isEmpty }
    if (over.none { area.centre in it.grown(MARGIN) }) return area.centre
    val parts = over.fold(listOf(area)) { free, cover ->
        free.flatMap { it.without(cover) }.sortedByDescending { it.narrowSide }.take(MAX_PARTS)
    }
    return parts.firstOrNull()?.takeIf { it.narrowSide >= minOf(MARGIN, area.narrowSide) }?.centre
}

private const val MARGIN = 8
private const val MAX_PARTS = 64

private val Bounds.narrowSide get() = minOf(width, height)

internal fun Bounds.grown(by: Int) = Bounds(left - by, top - by, right + by, bottom + by)

/** The largest rectangles that remain, which may overlap. */
private fun Bounds.without(cover: Bounds): List<Bounds> {
    if ((this intersect cover).isEmpty) return listOf(this)
    val aboveAndBelow = listOf(copy(bottom = cover.top), copy(top = cover.bottom))
    return (aboveAndBelow + copy(right = cover.left) + copy(left = cover.right)).filterNot { it.isEmpty }
}

internal fun Screen.windowAt(point: Point): Window? = tree.windows.lastOrNull { point in it.root.bounds }

internal fun Screen.isOwnAt(point: Point): Boolean =
    windowAt(point)?.root?.walk().orEmpty().any { point in it.bounds && isOwn(it) }

/** The element that a touch here reaches: the topmost that takes touches, else the topmost text. */
internal fun Screen.elementAt(point: Point): Element? {
    val window = windowAt(point) ?: return null
    val here = elements.filter { it.window === window && point in it.node.bounds && it.role != Role.List }
    val stacked = window.root.walk().mapNotNull { node -> here.find { it.node === node } }.toList()
    return stacked.lastOrNull { it.node.takesTouches } ?: stacked.lastOrNull()
}

/** The elements that show [text]: those labelled exactly so if there are any, and controls before plain text. */
internal fun Screen.showing(text: String): List<Element> {
    val wanted = comparable(text).ifEmpty { return emptyList() }
    fun Element.words() = (if (role == Role.Field || role == Role.Wheel) labels + value else labels).map(::comparable)
    fun List<Element>.fitting() =
        filter { wanted in it.words() }.ifEmpty { filter { element -> element.words().any { wanted in it } } }
    val (covered, inView) = elements.partition { isCovered(it.node) }
    val matches = inView.fitting().ifEmpty { covered.fitting() }
    val best = matches.filter { it.isControl }.ifEmpty { matches }
    return best.filter { inner -> best.none { it !== inner && it.node.walk().any { node -> node === inner.node } } }
}
