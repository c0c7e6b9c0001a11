package dev.handset.sim.recorded

import dev.handset.device.Point
import kotlin.math.abs
import kotlin.time.Duration.Companion.milliseconds

/** The one step that [inputs] were, with no end yet. Null where that is not sure, since a guess would pretend. */
internal fun stepOf(inputs: List<HandInput>, before: LiveScreen, after: LiveScreen): PagePath? {
    val fingers = inputs.filterIsInstance<HandInput.Finger>()
    val keyboardTop = before.keyboardTop
    if (keyboardTop != null && fingers.size == inputs.size &&
        fingers.all { before.pointOf(it.from).y >= keyboardTop }
    ) {
        return typing(before, after) ?: fingers.singleOrNull()?.let { enter(before, before.pointOf(it.from)) }
    }
    return when (val input = inputs.singleOrNull()) {
        is HandInput.Finger -> fingerStep(input, before, after)
        HandInput.BackKey -> back(before)
        HandInput.Other, null -> null
    }
}

private fun LiveScreen.pointOf(spot: PanelSpot) = spot.on(tree.width, tree.height, rotation)

private fun typing(before: LiveScreen, after: LiveScreen): PagePath? {
    val field = before.focusedField ?: return null
    val filled =
        after.focusedField?.takeIf { it.resourceId == field.resourceId && it.text != field.text } ?: return null
    return PagePath(type = filled.text, within = placeAt(field.bounds.centre))
}

/** Every keyboard has it in its lower right corner. */
private fun enter(screen: LiveScreen, point: Point): PagePath? {
    val top = screen.keyboardTop?.takeIf { it > 0 } ?: return null
    val isCorner = point.x * 6 > screen.tree.width * 5 && (point.y - top) * 3 > (screen.tree.height - top) * 2
    return PagePath(key = PathKey.Enter).takeIf { isCorner && screen.focusedField != null }
}

/** With the keyboard open, it only closes that. */
private fun back(screen: LiveScreen) = PagePath(key = PathKey.Back).takeIf { screen.keyboardTop == null }

private fun fingerStep(finger: HandInput.Finger, before: LiveScreen, after: LiveScreen): PagePath? {
    val from = before.pointOf(finger.from)
    val to = before.pointOf(finger.to)
    val (width, height) = before.tree
    val edge = minOf(width, height) / EDGE_PARTS
    val isTap = abs(to.x - from.x) + abs(to.y - from.y) < edge
    val way = PathScroll.ofStroke(from, to)
    val isOnBar = from.y >= before.navigationBarTop
    return when {
        // Makers order its buttons as they like. Only Back leaves an app's page in front.
        isOnBar -> back(before).takeIf { isTap && after.isPage }
        isTap && finger.duration >= LONG_PRESS -> PagePath(hold = placeAt(from))
        isTap -> PagePath(tap = placeAt(from))
        way.dx != 0 && (from.x < edge || from.x >= width - edge) -> back(before)
        way.dy != 0 && (from.y < edge || from.y >= height - edge) -> null
        else -> PagePath(scroll = way, within = placeAt(from))
    }
}

/** By its backdrop, or else by where a window that starts in the corner ends. */
private val LiveScreen.navigationBarTop: Int
    get() {
        val root = tree.frontApp?.root ?: return tree.height
        val bar = root.children.find { it.resourceId.endsWith("/navigationBarBackground") && it.bounds.top > 0 }
        return bar?.bounds?.top ?: root.bounds.takeIf { it.left == 0 && it.top == 0 }?.bottom ?: tree.height
    }

private const val EDGE_PARTS = 25
private val LONG_PRESS = 450.milliseconds
