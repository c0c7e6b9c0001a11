package dev.handset.tools.screen

import dev.handset.capability.failed
import dev.handset.capability.invalidArguments
import dev.handset.capability.refuse
import dev.handset.device.NodeAction
import dev.handset.device.Point
import dev.handset.device.Trait
import kotlin.time.Duration
import kotlin.time.Duration.Companion.milliseconds

internal val TAP = 50.milliseconds

/** Touches the screen, through Shizuku if the accessibility service will not. Returns the path, for a sentence. */
internal suspend fun View.touch(from: Point, to: Point = from, duration: Duration = TAP): String = pastOverlay(from) {
    settled {
        if (device.screen.gesture(display, from, to, duration)) return@settled "via accessibility"
        if (!device.shizuku.connect()) failed("Android did not take the gesture, so nothing was done.")
        input("swipe", "${from.x}", "${from.y}", "${to.x}", "${to.y}", "${duration.inWholeMilliseconds}", at = from)
        "via Shizuku"
    }
}

/** Any read since [screen] has ended its handles, so [element] is found again. False if it has gone. */
internal fun View.perform(screen: Screen, element: Element, action: NodeAction): Boolean {
    val current = screen.ids[element]?.let(look(screen)::byId) ?: return false
    return device.screen.perform(display, current.node.handle, action)
}

/** Throws [ToolFailure] unless the agent may put a finger at [point]. */
internal fun Screen.checkTouchable(point: Point) {
    val size = "${tree.width}x${tree.height}"
    if (point !in bounds) invalidArguments("${point.x},${point.y} is off the screen, which is $size.")
    if (isOwnAt(point)) refuseOwn()
}

internal fun refuseOwn(): Nothing = refuse("That is Handset's own screen or card, which only the user may operate.")

internal val Screen.focusedField: Element? get() = content.lastOrNull { it.isField && Trait.Focused in it.node.traits }
