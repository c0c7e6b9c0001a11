package dev.handset.tools.screen.recording

import dev.handset.device.Capture
import dev.handset.device.InstalledApp
import dev.handset.device.Node
import dev.handset.device.NodeAction
import dev.handset.device.Point
import dev.handset.device.ScreenTree

/** The screens that a conversation's tools have met, in order, with all their text. */
data class TaskRecording(val visits: List<ScreenVisit> = emptyList()) {
    val screenCount: Int get() = visits.distinctBy { it.screen }.size
    val isFull: Boolean get() = visits.size >= MAX_VISITS

    companion object {
        /** Their screenshots are held in memory. */
        const val MAX_VISITS = 200
    }
}

/** [reachedBy] is the step from the visit before, or null if something else led here. */
data class ScreenVisit(val screen: AppScreen, val reachedBy: ScreenStep?)

/** [tree] has only the windows of apps. A screen that is met again is the same instance. */
class AppScreen(val app: InstalledApp, val tree: ScreenTree, val picture: Capture.Picture?)

sealed interface ScreenStep {
    data class Press(val point: Point, val isHeld: Boolean) : ScreenStep

    data class Stroke(val from: Point, val to: Point) : ScreenStep

    /** [text] is all that the field then holds. */
    data class Typing(val field: Point, val text: String) : ScreenStep

    data object Back : ScreenStep

    data object Enter : ScreenStep

    companion object {
        /** A list's own [action], as the stroke that does the same. */
        internal fun scrollOf(list: Node, action: NodeAction): ScreenStep {
            val from = list.bounds.centre
            return Stroke(from, from.copy(y = from.y + if (action == NodeAction.ScrollForward) -1 else 1))
        }
    }
}
