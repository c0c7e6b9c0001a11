package dev.handset.sim.screen

import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.Point
import dev.handset.device.SystemKey
import dev.handset.device.Trait
import dev.handset.sim.SimPhone
import dev.handset.sim.apps.LAUNCHER
import dev.handset.sim.apps.OpenPage
import dev.handset.sim.apps.SYSTEM_UI
import dev.handset.sim.apps.Typing
import dev.handset.sim.effect
import dev.handset.sim.recorded.PathKey
import kotlin.math.abs
import kotlin.time.Duration
import kotlin.time.Duration.Companion.milliseconds

/** Fingers and keys on the simulated displays, whichever way they come. A locked phone takes none. */
internal class SimInput(private val phone: SimPhone) {
    private var isAllSelected = false
    private var typingOn = MAIN_DISPLAY

    fun touch(display: Int, from: Point, to: Point, duration: Duration = Duration.ZERO) {
        val frame = phone.compose(display)
        if (display == MAIN_DISPLAY && !phone.state.locked) phone.sharedScreen.noteTouch()
        val isTap = abs(to.x - from.x) + abs(to.y - from.y) < TOUCH_SLOP
        val recorded = frame.recorded?.takeIf { it.takesTouchAt(from) }
        if (recorded != null && !isTap) return recorded.swipe(from, to)
        val isHeld = duration >= LONG_PRESS
        val followPath = recorded?.tap(from, isHeld)
        val (window, node) = frame.hit(from) { if (isTap) it.tap ?: it.hold else it.slide ?: it.drag }
            ?: return (followPath ?: frame.tapOutside.takeIf { isTap })?.invoke() ?: Unit
        val behaviour = frame.behaviours[node?.handle]
        select(display, all = false)
        if (isTap) {
            val shown = node?.walk().orEmpty().filter { Trait.Password !in it.traits }
            val label = shown.flatMap { listOf(it.hint, it.text, it.description) }.find { it.isNotBlank() }
            val target = "target" to (label ?: node?.resourceId.orEmpty())
            phone.apply(effect("screen.tapped", "app" to window.packageName, target, "x" to from.x, "y" to from.y))
        }
        if (followPath != null) return followPath()
        if (node == null || Trait.Disabled in node.traits) return
        if (isTap && isHeld) behaviour?.hold?.let { return it() }
        val end = to.copy(x = to.x.coerceIn(node.bounds.left, node.bounds.right - 1))
        if (isTap || behaviour?.slide != null) behaviour?.tap?.invoke(end) else behaviour?.drag?.invoke(from.y - to.y)
    }

    fun press(display: Int, key: SystemKey) {
        if (phone.access.isLocked()) return
        if (display == MAIN_DISPLAY && phone.sharedScreen.isShadeDown) {
            phone.sharedScreen.isShadeDown = false
            if (key == SystemKey.Back) return
        }
        val front = phone.tasks.front(display)
        // Back closes the keyboard first.
        val hasKeyboard = display == MAIN_DISPLAY && front?.focus != null && front.page != OpenPage.DUMP
        val recorded = if (key == SystemKey.Back) phone.compose(display).recorded else null
        when (key) {
            SystemKey.Back if recorded != null -> recorded.press(PathKey.Back)
            SystemKey.Back if front?.picker != null -> phone.tasks.changeFront(display) { copy(picker = null) }
            SystemKey.Back if hasKeyboard -> phone.tasks.changeFront(display) { copy(focus = null) }
            SystemKey.Back -> if (front?.app != LAUNCHER) phone.tasks.close(display, 1)
            SystemKey.Home -> phone.tasks.open(display, LAUNCHER)
            else -> phone.tasks.open(display, SYSTEM_UI, key.name.lowercase())
        }
    }

    fun select(display: Int, all: Boolean) {
        typingOn = display
        isAllSelected = all
    }

    /** Types at the cursor, which is at the end unless all is selected. False if no field has the focus. */
    fun commit(text: String, way: Typing, display: Int = typingOn): Boolean {
        val frame = phone.compose(display)
        val box = frame.focusedBox ?: return false
        replace(frame, box, if (isAllSelected) text else box.text + text, way)
        return true
    }

    fun replace(frame: Frame, box: TextBox, text: String, way: Typing) {
        if (way in box.item.rejects) return
        val kept = (if (box.item.multiline) text else text.replace('\n', ' ')).take(box.item.maxLength ?: text.length)
        val followPath = frame.recorded?.type(box, kept)
        val shown = if (box.item.password) "•".repeat(kept.length) else kept
        val field = "field" to box.item.field.orEmpty()
        phone.apply(effect("screen.typed", "app" to frame.front?.app.orEmpty(), field, "text" to shown))
        isAllSelected = false
        if (followPath == null) box.write(kept) else followPath()
    }

    /** Android's `input` command. False if it is not understood. */
    fun command(argv: List<String>): Boolean {
        val display = if (argv.firstOrNull() == "-d") argv.getOrNull(1)?.toIntOrNull() ?: return false else MAIN_DISPLAY
        val args = if (argv.firstOrNull() == "-d") argv.drop(2) else argv
        val numbers = args.drop(1).mapNotNull { it.toIntOrNull() }
        when (args.firstOrNull()) {
            "swipe" if numbers.size >= 4 -> {
                val duration = numbers.getOrElse(4) { 0 }.milliseconds
                touch(display, Point(numbers[0], numbers[1]), Point(numbers[2], numbers[3]), duration)
            }
            "text" if args.size == 2 && args[1].all { it.code < 128 } ->
                commit(args[1].replace("%s", " "), Typing.Keys, display)
            "keyevent" if args.last() == "KEYCODE_BACK" -> press(display, SystemKey.Back)
            "keyevent" if args.last() == "KEYCODE_ENTER" -> phone.compose(display).focusedBox?.submit?.invoke()
            else -> return false
        }
        return true
    }

    private companion object {
        const val TOUCH_SLOP = 24
        val LONG_PRESS = 500.milliseconds
    }
}
