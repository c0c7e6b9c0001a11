package dev.handset.tools.screen

import dev.handset.device.Bounds
import dev.handset.device.Node

/**
 * The nodes below this one that lie under another page of the same window. Android calls them visible, and an app
 * that stacks its pages may have more of them than of those in view. The tree does not say whether they show through.
 */
internal fun Node.coveredNodes(display: Bounds): List<Node> {
    val drawn = children.filter { it.isShown }.sortedBy { it.drawingOrder }
    val top = drawn.indexOfLast { it.isPageOn(display) }
    return drawn.flatMapIndexed { index, child ->
        val isCovered = index < top && (child.bounds intersect drawn[top].bounds) == child.bounds
        if (isCovered) child.walk().toList() else child.coveredNodes(display)
    }
}

/** It takes touches, so that none gets through to what is under it. */
private fun Node.isPageOn(display: Bounds) =
    takesTouches && bounds.area * 2 >= display.area && walk().count { it.isShown && it.ownLabels.isNotEmpty() } >= 3
