package dev.handset.sim.recorded

import dev.handset.capability.ErrorCode
import dev.handset.capability.ToolFailure
import dev.handset.device.Node
import dev.handset.device.Point
import dev.handset.device.Trait
import dev.handset.sim.SimPhone
import dev.handset.sim.apps.OpenPage
import dev.handset.sim.effect
import dev.handset.sim.screen.Behaviour
import dev.handset.sim.screen.Frame
import dev.handset.sim.screen.TextBox

/**
 * A page that is a dump, as it stands in [frame], and the steps that lead on from it. Any other step changes nothing
 * and throws [ToolFailure], since only the real app knows what it would do.
 */
internal class RecordedScreen(
    private val phone: SimPhone,
    private val display: Int,
    private val frame: Frame,
    private val visit: OpenPage,
    private val paths: List<PagePath>,
) {
    private val tree = frame.drawn
    val spots by lazy { TouchSpots(tree) }

    /** Its lists and its Enter key follow the paths too. */
    fun takeOverNodes() {
        for (node in tree.windows.flatMap { it.root.walk() }) {
            val own = frame.behaviours[node.handle]
            val box = own?.box?.run { TextBox(text, item, write, focus, submit = { press(PathKey.Enter) }) }
            val step = { by: Int -> true.also { scrollList(node, if (by > 0) PathScroll.Down else PathScroll.Up) } }
            val scrolls = Trait.Scrollable in node.traits
            if (box == null && !scrolls) continue
            frame.behaviours[node.handle] = Behaviour(own?.tap, box, step.takeIf { scrolls })
        }
    }

    /** False under one of Handset's own windows. */
    fun takesTouchAt(point: Point) = frame.windows.drop(tree.windows.size).none { point in it.root.bounds }

    /** What the tap will do, for the caller to run once it is journalled. */
    fun tap(point: Point, isHeld: Boolean): () -> Unit {
        val recorded = placed { if (isHeld) it.hold != null else it.tap != null }
            .filter { (_, at) -> spots.isSameTap(at, point) }.minByOrNull { (_, at) -> spots.unlikeness(at, point) }
        if (recorded != null) return { follow(recorded.first) }
        // Typing was recorded with the tap that comes before it.
        val field = spots.fieldAt(point)?.takeIf { !isHeld && typingsInto(it).isNotEmpty() }
        return frame.behaviours[field?.handle]?.box?.focus
            ?: unrecorded("${if (isHeld) "long press" else "tap"} at ${point.x},${point.y}")
    }

    fun swipe(from: Point, to: Point) {
        val way = PathScroll.ofStroke(from, to)
        scroll(way) { spots.isSameScroll(it, from, way) }
    }

    fun press(key: PathKey) = follow(paths.find { it.key == key } ?: unrecorded("${key.name} key"))

    /** As [tap]. */
    fun type(box: TextBox, text: String): () -> Unit {
        val typings = spots.nodes.filter { frame.behaviours[it.handle]?.box === box }.flatMap(::typingsInto)
        val path = typings.find { it.type == text } ?: unrecorded(
            step = if (typings.isEmpty()) "typing into this field" else "typing of this text",
            hint = typings.takeUnless { box.item.password }?.ifEmpty { null }
                ?.joinToString(prefix = " It has only ", postfix = ".") { "\"${it.type}\"" }.orEmpty(),
        )
        return { follow(path) }
    }

    private fun typingsInto(field: Node) =
        placed { it.type != null }.filter { (_, at) -> spots.fieldAt(at) === field }.map { it.first }

    private fun scrollList(list: Node, way: PathScroll) = scroll(way) { at ->
        // An inner list that runs across leaves such a stroke to the one around it.
        spots.scrollerAt(at).let { inner -> list.walk().any { it === inner } }
    }

    private fun scroll(way: PathScroll, isHere: (Point) -> Boolean) {
        val path = placed { it.scroll == way }.find { (_, at) -> isHere(at) }?.first
            ?: paths.find { it.scroll == way && it.within == null }
        follow(path ?: unrecorded("scroll ${way.name.lowercase()} here"))
    }

    private fun placed(wanted: (PagePath) -> Boolean): List<Pair<PagePath, Point>> =
        paths.filter(wanted).mapNotNull { path -> path.place?.let(spots::pointOf)?.let { path to it } }

    private fun follow(path: PagePath) {
        if (path.leaves) return phone.tasks.leave(visit.app, opensOn = path.to)
        if (path.to != visit.page) phone.tasks.replaceFront(display, checkNotNull(path.to))
    }

    private fun unrecorded(step: String, hint: String = ""): Nothing {
        phone.apply(effect("screen.unrecorded", "app" to visit.app, "page" to visit.page, "step" to step))
        throw ToolFailure(
            ErrorCode.Failed,
            "This app is played from a recording, which has no $step on this page.$hint " +
                "What the real app would do is unknown, and the page stays as it was.",
        )
    }
}
