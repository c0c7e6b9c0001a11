package dev.handset.tools.screen

import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.failed
import dev.handset.capability.plannedTool
import dev.handset.capability.wrongArguments
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.Point
import dev.handset.policy.Risk
import dev.handset.schema.Doc
import dev.handset.schema.Mistakes
import dev.handset.schema.Within
import dev.handset.tools.judging.COMMITS_DOC
import dev.handset.tools.screen.recording.ScreenStep
import dev.handset.tools.screen.recording.recorded
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.serialization.Serializable
import kotlin.time.Duration.Companion.milliseconds

@Serializable
internal data class Swipe(
    @Within(0, 10_000) @Means(Meaning.Gesture) val x1: Int? = null,
    @Within(0, 10_000) @Means(Meaning.Gesture) val y1: Int? = null,
    @Within(0, 10_000) @Means(Meaning.Gesture) val x2: Int? = null,
    @Within(0, 10_000) @Means(Meaning.Gesture) val y2: Int? = null,
    @Doc("Instead of points: an element, such as a row.") @Means(Meaning.Id) val id: Int? = null,
    @Doc("With id: where the finger goes.") @Means(Meaning.Gesture) val towards: Direction? = null,
    @Within(50, 5_000) @Means(Meaning.Gesture) val milliseconds: Int = 300,
    @Doc(COMMITS_DOC) @Means(Meaning.Gesture) val commits: Boolean = false,
    @Doc(DISPLAY_DOC) @Means(Meaning.Gesture) val screen: Display? = null,
) {
    val stroke: FingerStroke?
        get() {
            if (x1 == null || y1 == null || x2 == null || y2 == null) return null
            return FingerStroke(Point(x1, y1), Point(x2, y2))
        }

    fun summary(): Words {
        val isByPoints = listOfNotNull(x1, y1, x2, y2).isNotEmpty()
        val byPoints = stroke?.takeIf { id == null && towards == null }
        if (byPoints != null) return byPoints.over(element = null)
        if (isByPoints || id == null || towards == null) {
            wrongArguments("Give x1, y1, x2 and y2, or id and towards.", Mistakes.oneWay)
        }
        return words("screen_swipe_towards", "Swipe element {id} {way}", "id" to id, "way" to towards.wording)
    }
}

internal class FingerStroke(val from: Point, val to: Point) {
    val route get() = words(
        "swipe_route",
        "from {from} to {to}",
        "from" to "${from.x},${from.y}",
        "to" to "${to.x},${to.y}",
    )

    fun over(element: Element?) = when (element) {
        null -> words("screen_swipe", "Swipe {route}", "route" to route)
        else -> words("screen_swipe_element", "Swipe {element} {route}", "element" to element.title, "route" to route)
    }
}

/** Across its row, if it is in one, and clear of the display's edges, where a swipe is the back gesture. */
private fun Screen.strokeAcross(element: Element, towards: Direction): FingerStroke {
    val row = WindowLayout(element.window).itemOf(element.node)?.takeIf { towards.dx != 0 }
    val area = (row ?: element.node).bounds intersect bounds
    val centre = area.centre.let { if (towards.dx == 0) it else it.copy(y = freePointOf(element).y) }
    val dx = towards.dx * area.width * REACH_PERCENT / 100
    val dy = towards.dy * area.height * REACH_PERCENT / 100
    val stroke = FingerStroke(Point(centre.x - dx, centre.y - dy), Point(centre.x + dx, centre.y + dy))
    if (isShort(stroke.from, stroke.to)) failed("${element.title} is too small to swipe across. Give points instead.")
    if (windowAt(stroke.from) !== element.window) failed("${element.title} is partly covered, so nothing was done.")
    return stroke
}

private const val REACH_PERCENT = 35

internal fun screenSwipe(screens: Screens) = plannedTool<Swipe>(
    name = "screen_swipe",
    group = Group.Screen,
    risk = Risk.Write,
    description = "Drag a finger between two points, or across an element. To move through a list, use screen_scroll.",
    needsUnlock = true,
    summary = { onTheScreen(it.summary()) },
) { request ->
    with(screens.view(this, request.screen)) {
        val screen = lookAtTask()
        checkStillSeen(screen)
        val swipe = request.stroke
            ?: screen.strokeAcross(find(screen, checkNotNull(request.id)), checkNotNull(request.towards))
        listOf(swipe.from, swipe.to).forEach(screen::checkTouchable)
        val planner = TouchPlanner(this, screen)
        val window = planner.windowAt(swipe.from)
        val judgement = planner.touches.swipe(swipe.from, swipe.to).declared(request.commits)
        val plan = planner.plan(window, planner.inApp(window, swipe.over(screen.elementAt(swipe.from))), judgement) {
            act(screen) {
                val path = recorded(ScreenStep.Stroke(swipe.from, swipe.to)) {
                    touch(swipe.from, swipe.to, request.milliseconds.milliseconds)
                }
                "Swiped ${swipe.route} ($path)."
            }
        }
        // The shade comes down from the edge also where an app hides the status bar.
        val pullsShade =
            display == MAIN_DISPLAY && swipe.from.y < screen.bounds.height / EDGE_PARTS && swipe.to.y > swipe.from.y
        val scrolls = planner.touches.scrolls(swipe.from, swipe.to)
        plan.copy(
            scopes = plan.scopes.orEmpty() + listOfNotNull(SHADE.takeIf { pullsShade }),
            carries = if (scrolls) null else planner.carriedByTap(swipe.from, judgement),
        )
    }
}

private const val EDGE_PARTS = 25
