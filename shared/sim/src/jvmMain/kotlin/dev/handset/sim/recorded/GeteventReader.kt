package dev.handset.sim.recorded

import dev.handset.device.Point
import dev.handset.schema.BadInput
import dev.handset.schema.asciiRegex
import kotlin.math.roundToInt
import kotlin.time.Duration
import kotlin.time.Duration.Companion.seconds

/** A place on the touch panel, from 0 to 1 each way. The panel does not turn with the display. */
internal data class PanelSpot(val across: Double, val down: Double) {
    /** [rotation] is in Android's quarter turns. */
    fun on(width: Int, height: Int, rotation: Int): Point {
        val (x, y) = when (rotation) {
            1 -> down to 1 - across
            2 -> 1 - across to 1 - down
            3 -> 1 - down to across
            else -> across to down
        }
        return Point((x * (width - 1)).roundToInt(), (y * (height - 1)).roundToInt())
    }
}

internal sealed interface HandInput {
    data class Finger(val from: PanelSpot, val to: PanelSpot, val duration: Duration) : HandInput

    data object BackKey : HandInput

    /** Such as a pinch. */
    data object Other : HandInput
}

/** Makes gestures of the lines of `getevent -lt`. [devices] is what `getevent -lp` printed. */
internal class GeteventReader(devices: String) {
    private class Panel(val across: IntRange, val down: IntRange) {
        /** The kernel does not repeat a value that has not changed, even for a new touch. */
        var x = 0
        var y = 0
        var slot = 0

        val spot get() = PanelSpot(across.shareOf(x), down.shareOf(y))

        private fun IntRange.shareOf(value: Int) = ((value - first) / maxOf(1.0, 0.0 + last - first)).coerceIn(0.0, 1.0)
    }

    private val panels: Map<String, Panel> = devices.split("add device").mapNotNull { device ->
        val ranges = AXIS.findAll(device).map { it.groupValues }.associate { it[1] to it[2].toInt()..it[3].toInt() }
        val path = DEVICE.find(device)?.value ?: return@mapNotNull null
        path to Panel(ranges["X"] ?: return@mapNotNull null, ranges["Y"] ?: return@mapNotNull null)
    }.toMap().ifEmpty { throw BadInput("The phone does not let adb see its touch screen, so no tap can be recorded.") }

    private var start: Pair<PanelSpot, Duration>? = null
    private var hasMoreFingers = false

    var isTouching = false
        private set

    /** The gesture that [line] ends, if any. */
    fun take(line: String): HandInput? {
        val (time, device, code, value) = EVENT.find(line)?.destructured ?: return null
        if (code == "KEY_BACK") return HandInput.BackKey.takeIf { value == "UP" }
        val panel = panels[device] ?: return null
        val number = value.toLongOrNull(radix = 16)?.toInt() ?: 0
        val isFirstFinger = panel.slot == 0
        when (code) {
            "ABS_MT_SLOT" -> panel.slot = number
            "ABS_MT_POSITION_X" -> if (isFirstFinger) panel.x = number
            "ABS_MT_POSITION_Y" -> if (isFirstFinger) panel.y = number
            "ABS_MT_TRACKING_ID" if isFirstFinger -> isTouching = number >= 0
            "ABS_MT_TRACKING_ID" -> hasMoreFingers = hasMoreFingers || number >= 0
            "BTN_TOUCH" -> isTouching = value == "DOWN"
            "SYN_REPORT" -> return report(panel.spot, time.toDouble().seconds)
        }
        return null
    }

    private fun report(spot: PanelSpot, time: Duration): HandInput? {
        if (isTouching && start == null) start = spot to time
        val (from, began) = start?.takeUnless { isTouching } ?: return null
        start = null
        return (if (hasMoreFingers) HandInput.Other else HandInput.Finger(from, spot, time - began))
            .also { hasMoreFingers = false }
    }

    private companion object {
        val DEVICE = asciiRegex("""/dev/input/\w+""")
        val AXIS = asciiRegex("""ABS_MT_POSITION_([XY]) *: value -?\d+, min (-?\d{1,9}), max (\d{1,9})""")
        val EVENT = asciiRegex("""\[ *(\d+\.\d+)\] (/dev/input/\w+): EV_\w+ +(\w+) +(\w+)""")
    }
}
