package dev.handset.sim.recorded

import dev.handset.device.Node
import dev.handset.device.Point
import dev.handset.device.ScreenTree
import dev.handset.device.Trait
import kotlin.math.abs

/** Says when a finger at one point of [tree] does what it did at another. Nobody hits the recorded pixel. */
internal class TouchSpots(private val tree: ScreenTree) {
    private val shown = tree.windows.map { window ->
        window.root.bounds to window.root.walk().filter { Trait.Invisible !in it.traits && !it.bounds.isEmpty }.toList()
    }
    private val displayArea = tree.width.toLong() * tree.height

    val nodes: List<Node> get() = shown.flatMap { it.second }

    /** Null if nothing on the page has that label or id. */
    fun pointOf(place: String): Point? = pointIn(place) ?: nodes.findLast { node ->
        place in listOf(node.text, node.description, node.hint, "#${node.resourceId.substringAfter(":id/")}")
    }?.bounds?.centre

    /** The control that takes a tap, or else the row of a list, or else the smallest thing that is drawn there. */
    fun targetAt(point: Point): Node? {
        val under = nodesAt(point)
        return under.lastOrNull { it.takesTaps && !it.isList }?.takeIf { it.isSmall }
            ?: rowAt(point)?.takeIf { it.isSmall } ?: smallestAt(point)
    }

    fun isSameTap(one: Point, other: Point): Boolean {
        val target = targetAt(one)
        // On a canvas or a slider, it matters where the finger was.
        val isAllOne = target == null || (target.isSmall && !target.className.endsWith("SeekBar") && !target.isCanvas)
        return target === targetAt(other) && (isAllOne || distance(one, other) <= NEAR)
    }

    /** Lower for a likelier match, where several taps on one control were recorded. */
    fun unlikeness(one: Point, other: Point) =
        distance(one, other) + if (smallestAt(one) === smallestAt(other)) 0 else tree.width + tree.height

    fun isSameScroll(one: Point, other: Point, way: PathScroll) =
        scrollerAt(one) === scrollerAt(other) && rowAcross(one, way) === rowAcross(other, way)

    /** A stroke across a list acts on one row of it. */
    fun rowAcross(point: Point, way: PathScroll): Node? =
        rowAt(point)?.takeIf { way.dx != 0 && it.isSmall && it.bounds.width * 2 > tree.width }

    fun scrollerAt(point: Point): Node? = nodesAt(point).lastOrNull { Trait.Scrollable in it.traits }

    fun fieldAt(point: Point): Node? = nodesAt(point).lastOrNull { Trait.Editable in it.traits }

    private fun nodesAt(point: Point) =
        shown.lastOrNull { (area) -> point in area }?.second.orEmpty().filter { point in it.bounds }

    private fun smallestAt(point: Point) = nodesAt(point).asReversed().minByOrNull { it.bounds.area }

    private fun rowAt(point: Point) = nodesAt(point).lastOrNull { it.isList }?.children?.findLast { point in it.bounds }

    private val Node.isSmall get() = bounds.area * 3 <= displayArea

    private companion object {
        const val NEAR = 48
        val TAKING = setOf(Trait.Clickable, Trait.LongClickable, Trait.Editable)
        val LISTS = listOf("RecyclerView", "ListView", "GridView")

        val Node.takesTaps get() = traits.any { it in TAKING }
        val Node.isCanvas
            get() = className == "android.view.View" && children.isEmpty() && !takesTaps &&
                (text + description).isEmpty()
        val Node.isList get() = LISTS.any(className::endsWith)

        fun distance(one: Point, other: Point) = abs(one.x - other.x) + abs(one.y - other.y)
    }
}
