package dev.handset.sim.recorded

import dev.handset.capability.Content
import dev.handset.capability.ToolResult
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.Node
import dev.handset.device.Point
import dev.handset.device.ScreenTree
import dev.handset.schema.asciiRegex
import dev.handset.sim.DirectCaller
import dev.handset.sim.SimPhone
import dev.handset.sim.apps.LAUNCHER
import dev.handset.sim.apps.OWN_PACKAGE
import dev.handset.sim.apps.OpenPage
import dev.handset.sim.apps.SimApp
import dev.handset.sim.effect
import dev.handset.sim.screen.compose
import dev.handset.tools.screen.TreeFacts
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonObject

@Serializable
enum class PathArrival {
    /** With what the listing gives: an id, a direction or a key. */
    @SerialName("listing")
    ByListing,

    /** Only with the recorded pixel, which a model would have to find in a screenshot. */
    @SerialName("point")
    ByPoint,

    @SerialName("missed")
    Missed,
}

/** [why] says what came of the try by the listing, where that did not arrive. */
@Serializable
class ReplayedPath(val page: String, val step: String, val arrival: PathArrival, val why: String? = null)

/** Of the [connected] pages, to which paths lead from the first, the [reached] ones can be got to by listing alone. */
@Serializable
class PathReport(val app: String, val pages: Int, val connected: Int, val reached: Int, val paths: List<ReplayedPath>)

/** Takes each path of [app] that leads somewhere, from its own page, through the screen tools that [caller] has. */
class PathReplay(private val phone: SimPhone, private val caller: DirectCaller, private val app: SimApp) {
    private class Attempt(val tool: String, vararg val arguments: Pair<String, Any>)

    suspend fun run(): PathReport {
        val moves = app.pages.mapValues { (name, page) -> page.paths.filter { it.leaves || it.to != name } }
        val replayed = moves.mapValues { (page, paths) -> paths.associateWith { replay(page, it) } }
        val arrived = replayed.mapValues { (_, paths) ->
            paths.filterValues { it.arrival == PathArrival.ByListing }.keys
        }
        val paths = replayed.values.flatMap { it.values }
        return PathReport(app.packageName, app.pages.size, reachable(moves), reachable(arrived), paths)
    }

    private fun reachable(paths: Map<String, Collection<PagePath>>) =
        withAllTheyLeadTo(app.pages.keys.take(1), paths::getValue).size

    private suspend fun replay(page: String, path: PagePath): ReplayedPath {
        val why = attempt(page, path) { tree, ids -> byListing(path, tree, ids) }
        val arrival = when {
            why == null -> PathArrival.ByListing
            attempt(page, path) { tree, _ -> byPoint(path, tree) } == null -> PathArrival.ByPoint
            else -> PathArrival.Missed
        }
        return ReplayedPath(page, path.wording, arrival, why)
    }

    /** Null if it arrives, and otherwise why not. */
    private suspend fun attempt(page: String, path: PagePath, aim: (ScreenTree, List<Int>) -> Attempt?): String? {
        val stack = listOf(OpenPage(LAUNCHER, phone.tasks.apps.getValue(LAUNCHER).pages.keys.first()))
        phone.changeUi { copy(main = stack + OpenPage(app.packageName, page), opensOn = emptyMap()) }
        val ids = listedIds()
        val attempt = aim(phone.compose(MAIN_DISPLAY).tree, ids) ?: return "Nothing in the listing stands for it."
        val result = call(attempt)
        val hasLeft = phone.tasks.front(MAIN_DISPLAY)?.app != app.packageName
        if (hasLeft && path.to != null) call(Attempt("app_launch", "app" to app.packageName, "screen" to "main"))
        val now = phone.tasks.front(MAIN_DISPLAY)?.takeIf { it.app == app.packageName }?.page
        val elsewhere = "It led to ${now ?: "the home screen"}.".takeIf { hasLeft != path.leaves || now != path.to }
        return result.error?.message?.lines()?.first() ?: elsewhere
    }

    private suspend fun listedIds(): List<Int> = buildList {
        do {
            val text = call(Attempt("screen_read", "offset" to size)).content.filterIsInstance<Content.Text>()
                .joinToString("\n") { it.text }
            val (more, lines) = text.lines().drop(1).partition { MORE.matches(it) }
            lines.mapNotNullTo(this) { it.trim().substringBefore(' ').toIntOrNull() }
        } while (more.isNotEmpty())
    }

    private suspend fun call(attempt: Attempt): ToolResult =
        caller.call(attempt.tool, JsonObject(effect("", *attempt.arguments) - "kind"))

    private fun byListing(path: PagePath, tree: ScreenTree, ids: List<Int>): Attempt? {
        path.key?.let { return Attempt("screen_key", "key" to it.name.lowercase()) }
        val listed = TreeFacts(tree, OWN_PACKAGE).listedNodes.zip(ids)
        fun idOf(node: Node?) = listed.find { it.first === node }?.let { "id" to it.second }
        val spots = TouchSpots(tree)
        val point = path.place?.let(spots::pointOf)
        if (path.scroll != null) {
            point?.let { spots.rowAcross(it, path.scroll) }?.let { row ->
                val towards = "towards" to if (path.scroll == PathScroll.Left) "right" else "left"
                return row.walk().firstNotNullOfOrNull(::idOf)?.let { Attempt("screen_swipe", it, towards) }
            }
            val list = listOfNotNull(idOf(point?.let(spots::scrollerAt))).toTypedArray()
            return Attempt("screen_scroll", "direction" to path.scroll.name.lowercase(), *list)
        }
        if (point == null) return null
        if (path.type !=
            null
        ) {
            return idOf(spots.fieldAt(point))?.let { Attempt("screen_type", it, "text" to path.type) }
        }
        // The line of what was touched, or else of the text in it.
        val id = spots.targetAt(point)?.walk()?.firstNotNullOfOrNull(::idOf) ?: return null
        return Attempt("screen_tap", id, "long" to (path.hold != null))
    }

    private fun byPoint(path: PagePath, tree: ScreenTree): Attempt? {
        if (path.type != null || path.key != null) return null
        val (x, y) = path.place?.let(TouchSpots(tree)::pointOf) ?: Point(tree.width / 2, tree.height / 2)
        val way = path.scroll ?: return Attempt("screen_tap", "x" to x, "y" to y, "long" to (path.hold != null))
        val endX = (x - way.dx * STROKE).coerceIn(0, tree.width - 1)
        val endY = (y - way.dy * STROKE).coerceIn(0, tree.height - 1)
        return Attempt("screen_swipe", "x1" to x, "y1" to y, "x2" to endX, "y2" to endY)
    }

    private companion object {
        const val STROKE = 300
        val MORE = asciiRegex("""\d+ more lines: .*""")
    }
}
