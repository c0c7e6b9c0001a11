package dev.handset.sim.screen.paint

import dev.handset.device.Bounds
import dev.handset.device.Node
import dev.handset.device.Point
import dev.handset.sim.screen.Frame
import dev.handset.sim.screen.KEYBOARD_TOP

internal fun statusBarPainting(clock: Node, battery: Node, ink: Int) = listOf(
    TextIn(clock.text, clock.bounds.inset(44), ink, size = 34),
    TextIn(battery.text, battery.bounds.run { copy(right = right - 44) }, ink, size = 34, across = AT_END),
    IconAt("battery", Point(battery.bounds.left, battery.bounds.centre.y), ink, size = 48),
)

private const val KEY_WIDTH = 106
private const val KEY_HEIGHT = 170

/** Its keys take no taps. */
internal val KEYBOARD_PAINTING: List<Painted> = buildList {
    add(Patch(Bounds(0, KEYBOARD_TOP, Frame.WIDTH, Frame.HEIGHT), HAIRLINE))
    listOf("qwertyuiop", "asdfghjkl", "zxcvbnm", " ").forEachIndexed { row, letters ->
        val width = if (letters == " ") 5 * KEY_WIDTH else KEY_WIDTH
        val top = KEYBOARD_TOP + 40 + row * KEY_HEIGHT
        letters.forEachIndexed { column, letter ->
            val left = (Frame.WIDTH - letters.length * width) / 2 + column * width
            val key = Bounds(left, top, left + width, top + KEY_HEIGHT).inset(7, 14)
            add(Patch(key, WHITE, radius = 14))
            add(TextIn("$letter", key, size = 50, across = CENTRED))
        }
    }
}
