package dev.handset.tools.screen

import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.ToolFailure
import dev.handset.capability.failed
import dev.handset.capability.plannedTool
import dev.handset.device.Bounds
import dev.handset.device.Node
import dev.handset.device.NodeAction
import dev.handset.device.Point
import dev.handset.device.WindowKind
import dev.handset.policy.Risk
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.tools.judging.Ground
import dev.handset.tools.quoted
import dev.handset.tools.screen.recording.ScreenStep
import dev.handset.tools.screen.recording.recorded
import dev.handset.tools.word
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlin.math.abs
import kotlin.time.Duration
import kotlin.time.Duration.Companion.milliseconds

@Serializable
internal enum class Direction(val dx: Int, val dy: Int, val wording: Words) {
    @SerialName("down")
    Down(0, 1, words("scroll_down", "down")),

    @SerialName("up")
    Up(0, -1, words("scroll_up", "up")),

    @SerialName("right")
    Right(1, 0, words("scroll_right", "right")),

    @SerialName("left")
    Left(-1, 0, words("scroll_left", "left")),
}

@Serializable
internal data class Scroll(
    @Doc("down shows what is below.") val direction: Direction = Direction.Down,
    @Doc("The list. Default: the largest.") @Means(Meaning.Id) val id: Int? = null,
    @Doc("Keep scrolling until this text shows.") @Length(1, 200) val until: String? = null,
    @Doc(DISPLAY_DOC) @Means(Meaning.Gesture) val screen: Display? = null,
)

private const val MAX_PAGES = 30

internal fun screenScroll(screens: Screens) = plannedTool<Scroll>(
    name = "screen_scroll",
    group = Group.Screen,
    risk = Risk.Write,
    description = "Scroll by most of a page, or until some text shows. To read a whole list, use screen_collect.",
    needsUnlock = true,
    summary = { words("screen_scroll", "Scroll the screen {direction}", "direction" to it.direction.wording) },
) { (direction, id, until, display) ->
    with(screens.view(this, display)) {
        val start = lookAtTask()
        if (start.isOwnApp) refuseOwn()
        val chosen = id?.let { find(start, it) }
        val area = chosen?.node?.bounds
        val window = chosen?.window ?: start.listFor(direction, area, app = null)?.window ?: start.tree.frontApp
        val planner = TouchPlanner(this, start)
        val scrolling = words("screen_scroll_found", "Scroll {direction}", "direction" to direction.wording)
        val isUsualList = chosen === start.listFor(direction, chosen = null, app = null)
        val aim = LastingAim(mapOf("direction" to direction.word)).takeIf { isUsualList }
        planner.plan(window, planner.inApp(window, scrolling), judgement = null, aim) {
            act(start) {
                val mostPages = if (until == null) 1 else MAX_PAGES
                var screen = start
                var pages = 0
                var path = ""
                fun isFound() = until != null && screen.showing(until).isNotEmpty()
                fun scrolled() = "Scrolled ${direction.word} by $pages page${if (pages == 1) "" else "s"}$path."
                while (!isFound() && pages < mostPages) {
                    path = try {
                        " (${scroll(screen, window?.packageName, area, direction)})"
                    } catch (failure: ToolFailure) {
                        // What was scrolled so far has happened.
                        if (pages == 0) throw failure
                        return@act "${scrolled()} The next scroll failed: ${failure.message}"
                    }
                    val before = screen
                    screen = lookWithOcr(before)
                    if (screen.looksLike(before) && (!screen.isBlank || screen.hasOcrLines)) break
                    pages++
                }
                val outcome = until?.let { " ${quoted(it)} is ${if (isFound()) "" else "not "}there." }.orEmpty()
                val isAtEnd = !isFound() && pages < mostPages
                scrolled() + (if (isAtEnd) " It goes no further." else "") + outcome
            }
        }
    }
}

private fun Screen.listFor(direction: Direction, chosen: Bounds?, app: String?): Element? {
    val lists = content.filter { it.role == Role.List && (chosen == null || chosen.centre in it.node.bounds) }
        .filter { (app == null || it.window.packageName == app) && !isCovered(it.node) }
    return lists.find { it.node.bounds == chosen }
        ?: lists.filter { it.node.isVertical == (direction.dy != 0) }.maxByOrNull { it.node.bounds.area }
}

/** The list's own action moves it exactly, but knows no direction, so it is kept for lists that run downwards. */
private suspend fun View.scroll(screen: Screen, app: String?, chosen: Bounds?, direction: Direction): String {
    val list = screen.listFor(direction, chosen, app)
    if (list != null && list.node.isVertical && direction.dy != 0) {
        val action = if (direction.dy > 0) NodeAction.ScrollForward else NodeAction.ScrollBackward
        val step = ScreenStep.scrollOf(list.node, action)
        if (recorded(step) { settled { perform(screen, list, action) } }) return viaPort
    }
    val area =
        (chosen ?: list?.node?.bounds ?: screen.tree.frontApp?.root?.bounds ?: screen.bounds) intersect screen.bounds
    return "by a swipe, ${swipeHalfOf(area, screen, app, direction, 400.milliseconds)}"
}

/** Moves what is in [area] by half its size. Throws [ToolFailure] where the stroke could do more than that. */
internal suspend fun View.swipeHalfOf(
    area: Bounds,
    screen: Screen,
    app: String?,
    direction: Direction,
    duration: Duration,
): String {
    val dx = direction.dx * area.width / 4
    val dy = direction.dy * area.height / 4
    val from = Point(area.centre.x + dx, area.centre.y + dy)
    val to = Point(area.centre.x - dx, area.centre.y - dy)
    screen.checkTouchable(from)
    val touches = Touches(screen, screens.trails)
    val isSlider = direction.dx != 0 && screen.elementAt(from)?.role == Role.Slider
    // Going up or down presses nothing in a list, nor on a canvas, which has no other way to scroll.
    val grounds = touches.swipe(from, to).grounds
    val isHarmless =
        direction.dy != 0 && (touches.scrolls(from, to) || grounds.all { it.isDoubt || it == Ground.Unreadable })
    val mayCommit = grounds.isNotEmpty() && !isHarmless
    // A stroke that short is a tap, and one across the keyboard types.
    val isInApp = screen.windowAt(from)?.let { it.kind != WindowKind.Keyboard && it.packageName == app } == true
    if (isSlider || mayCommit || abs(dx + dy) < SHORTEST_STROKE || !isInApp) {
        failed("There is no free place to scroll from. Close the keyboard, give a list's id, or use screen_swipe.")
    }
    return recorded(ScreenStep.Stroke(from, to)) { touch(from, to, duration) }
}

private const val SHORTEST_STROKE = 25

/** By its class, and failing that by how its items lie. */
internal val Node.isVertical: Boolean
    get() {
        if ("Horizontal" in className || "Pager" in className) return false
        val (first, last) = children.filter { it.isShown }.ifEmpty { return true }.let { it.first() to it.last() }
        return last.bounds.top > first.bounds.top || last.bounds.left == first.bounds.left
    }
