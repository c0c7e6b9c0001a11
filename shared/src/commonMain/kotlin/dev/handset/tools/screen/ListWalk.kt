package dev.handset.tools.screen

import dev.handset.capability.ToolFailure
import dev.handset.capability.failed
import dev.handset.device.Node
import dev.handset.device.NodeAction
import dev.handset.device.Trait
import dev.handset.device.Window
import dev.handset.tools.screen.recording.ScreenStep
import dev.handset.tools.screen.recording.recorded
import kotlinx.coroutines.delay
import kotlinx.coroutines.withTimeoutOrNull
import kotlin.math.abs
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.seconds

/** Moves through one list, which is [first] in [window] at the start. Its steps throw [ToolFailure] if it has gone. */
internal class ListWalk(
    private val view: View,
    private var screen: Screen,
    private val window: Window,
    private val first: Node,
) {
    private var list = first
    private var takesActions = false

    /** Whether the last step can have moved it. */
    private var hasMoved = false

    /** How many more steps are half a page, which is slow, but leaves no doubt of what is new. */
    private var carefulSteps = 0

    private val height get() = (list.bounds intersect screen.bounds).height
    val sight: List<SeenRow> get() = screen.rowsOf(list)
    val canScroll get() = Trait.Scrollable in list.traits

    val isLoading: Boolean
        get() = screen.content.any { it.role == Role.Busy && it.node.bounds.centre.y > list.bounds.centre.y }

    /** False if it is not reached within [mostPages], as in a chat that loads ever older messages. */
    suspend fun toTop(mostPages: Int): Boolean {
        // At the top, a swipe would pull the list to refresh it. So first see whether it takes its own actions.
        if (!page(NodeAction.ScrollBackward) && !takesActions) page(NodeAction.ScrollForward)
        repeat(mostPages) {
            val before = sight
            if (takesActions) page(NodeAction.ScrollBackward) else swipe(Direction.Up)
            if (sight == before || !hasMoved) return true
        }
        return false
    }

    /** Goes on by up to a page. False if the list did not move. */
    suspend fun advance(rows: ListStitching): Boolean {
        val before = sight
        if (carefulSteps == 0 && page(NodeAction.ScrollForward)) {
            if (sight == before) return false
            if (!rows.addIfPlain(sight)) goBackHalf(rows)
            return true
        }
        if (carefulSteps == 0 && takesActions) return false
        carefulSteps = maxOf(0, carefulSteps - 1)
        swipe(Direction.Down)
        return sight != before && rows.addNearest(sight, expected = height / 2, most = height * 3 / 4)
    }

    /** At its end, a list may fetch more, with or without a spinner. */
    suspend fun awaitMore(rows: ListStitching) {
        val before = sight
        view.settled(patience = SILENT_LOAD) {}
        look()
        withTimeoutOrNull(LONGEST_LOAD) {
            while (isLoading) {
                delay(POLL)
                look()
            }
        }
        if (sight != before) rows.addNearest(sight, expected = 0, most = height / 2)
    }

    private suspend fun goBackHalf(rows: ListStitching) {
        swipe(Direction.Up)
        rows.addNearest(sight, expected = height / 2, most = height * 3 / 4)
        carefulSteps = 1
    }

    private suspend fun page(action: NodeAction): Boolean {
        hasMoved = view.recorded(ScreenStep.scrollOf(list, action)) {
            look()
            val events = view.device.screen.eventCount(view.display)
            val isTaken = view.device.screen.perform(view.display, list.handle, action)
            if (isTaken) view.device.screen.settle(view.display, events, FIRST_EVENT)
            isTaken
        }
        if (!hasMoved) return false
        takesActions = true
        look()
        return true
    }

    private suspend fun swipe(direction: Direction) {
        hasMoved = canScroll
        if (!hasMoved) return
        view.swipeHalfOf(list.bounds intersect screen.bounds, screen, window.packageName, direction, WITHOUT_FLING)
        look()
    }

    private fun look() {
        screen = view.look(screen)
        view.device.holdScreen(view.context)
        val top = screen.pageWindows.lastOrNull { it.packageName == window.packageName }
        list = top?.takeIf { it.root.bounds.left == window.root.bounds.left }?.root?.walk().orEmpty()
            .filter { it.isShown && it.className == first.className && it.resourceId == first.resourceId }
            .filter { it.isScroller && first.bounds.centre in it.bounds && !screen.isCovered(it) }
            .minByOrNull { abs(it.bounds.area - first.bounds.area) }
            ?: failed("The list is no longer on the screen.")
    }

    private companion object {
        val WITHOUT_FLING = 1200.milliseconds
        val SILENT_LOAD = 2.seconds
        val LONGEST_LOAD = 15.seconds
        val POLL = 250.milliseconds
    }
}
