package dev.handset.sim.screen.widgets

import dev.handset.device.Bounds
import dev.handset.device.Node
import dev.handset.device.Point
import dev.handset.device.Range
import dev.handset.device.Trait
import dev.handset.sim.screen.Behaviour
import dev.handset.sim.screen.TextBox
import dev.handset.sim.screen.paint.CENTRED
import dev.handset.sim.screen.paint.FAINT
import dev.handset.sim.screen.paint.GROUND
import dev.handset.sim.screen.paint.HAIRLINE
import dev.handset.sim.screen.paint.IconAt
import dev.handset.sim.screen.paint.Patch
import dev.handset.sim.screen.paint.Rim
import dev.handset.sim.screen.paint.TextIn
import dev.handset.sim.screen.paint.WHITE
import dev.handset.sim.screen.paint.around
import dev.handset.sim.screen.paint.blend
import dev.handset.sim.screen.paint.disc
import dev.handset.sim.screen.paint.inset
import dev.handset.sim.screen.view
import kotlin.math.roundToInt

internal class FieldWidget(placing: Placing) : Widget(placing) {
    override val isFocused = host.visit.focus == bind

    override fun heightAt(width: Int) = if (item.multiline) 3 * ROW else ROW

    override fun node(bounds: Bounds): Node {
        fun focusOn(field: String?) = host.changeVisit { copy(focus = field) }
        val traits = arrayOf(Trait.Password.takeIf { item.password }, Trait.Focused.takeIf { isFocused })
        val box = TextBox(value, item, write = { script.set(bind, it) }, focus = { focusOn(bind) }) {
            focusOn(null)
            script.run(item.steps)
        }
        val shown = if (item.password) "•".repeat(value.length) else value
        host.paintBox(bounds, label, shown, leading = icon, isActive = isFocused)
        val node = view("EditText", bounds, Trait.Editable, Trait.Clickable, *traits).copy(text = shown, hint = label)
        return frame.add(node.named(), Behaviour(tap = { box.focus() }, box))
    }
}

/** Of a field or a picker. The label moves up once there is a value. */
internal fun WidgetHost.paintBox(
    bounds: Bounds,
    label: String,
    value: String,
    leading: String = "",
    trailing: String = "",
    isActive: Boolean = false,
) {
    val box = bounds.inset(MARGIN - 12, 14)
    val line = box.band(0, ROW - 28)
    val inner = box.copy(
        left = box.left + if (leading.isEmpty()) 30 else 108,
        right = box.right - if (trailing.isEmpty()) 30 else 100,
    )
    paint(
        Patch(box, blend(GROUND, WHITE, 45), radius = 24),
        Rim(box, if (isActive) colors.accent else blend(HAIRLINE, FAINT, 15), radius = 24),
        IconAt(leading, Point(box.left + 58, line.centre.y), FAINT, size = 54),
        IconAt(trailing, Point(box.right - 58, line.centre.y), FAINT, size = 54),
    )
    if (value.isEmpty()) return paint(TextIn(label, inner.band(0, line.height), FAINT))
    val room = minOf(box.height - 58, LINE * linesOf(value, inner.width) + 14)
    paint(
        TextIn(label, inner.band(12, 40), if (isActive) colors.accent else FAINT, size = 28),
        TextIn(value, inner.band(50, room)),
    )
}

internal class SliderWidget(placing: Placing) : Widget(placing) {
    override fun heightAt(width: Int) = ROW + LINE

    override fun node(bounds: Bounds): Node {
        val track = Bounds(bounds.left + 60, bounds.top + ROW / 2 + 20, bounds.right - 60, bounds.bottom)
        fun slide(percent: Float) = change("${percent.roundToInt()}")
        val range = Range(0f, 100f, value.toFloatOrNull() ?: 0f)
        val rail = around(track.centre, track.width / 2, 7)
        val knob = rail.centre.copy(x = rail.left + (rail.width * range.current.coerceIn(0f, 100f) / 100).toInt())
        host.paint(
            TextIn(label, bounds.inset(MARGIN).band(30, 70)),
            Patch(rail, colors.tint, radius = 7),
            Patch(rail.copy(right = knob.x), colors.accent, radius = 7),
            disc(knob, 26, colors.accent),
        )
        val bar = frame.add(
            view("SeekBar", track).named().copy(description = label, range = range),
            Behaviour(tap = { slide((it.x - track.left) * 100f / maxOf(1, track.width - 1)) }, slide = ::slide),
        )
        return frame.group(bounds, listOf(frame.text(label, bounds.copy(bottom = track.top)), bar))
    }
}

internal class WheelWidget(placing: Placing) : Widget(placing) {
    override fun heightAt(width: Int) = 3 * ROW

    override fun node(bounds: Bounds) = host.wheel(bounds, label, item.allOptions, value, ::change).named()
}

internal fun WidgetHost.wheel(
    bounds: Bounds,
    label: String,
    options: List<String>,
    value: String,
    change: (String) -> Unit,
): Node = with(frame) {
    val at = options.indexOf(value).coerceAtLeast(0)
    fun option(by: Int) = options[(at + by).mod(options.size)]
    fun third(by: Int) = bounds.band((1 + by) * ROW, ROW)
    fun neighbour(by: Int): Node {
        paint(TextIn(option(by), third(by), blend(FAINT, WHITE, 25), across = CENTRED))
        return add(
            view("Button", third(by), Trait.Clickable).copy(text = option(by)),
            Behaviour({
                change(option(by))
            }),
        )
    }
    paint(
        TextIn(label, bounds.inset(MARGIN).band(6, 40), FAINT, size = 28),
        Patch(third(0).inset(MARGIN, 14), colors.tint, radius = 24),
        TextIn(option(0), third(0).inset(MARGIN), size = 52, across = CENTRED, isBold = true),
    )
    val middle = add(view("EditText", third(0), Trait.Editable).copy(text = option(0)))
    val shown = listOf(neighbour(-1), middle, neighbour(1))
    add(
        view("NumberPicker", bounds, Trait.Scrollable).copy(description = label, children = shown),
        Behaviour(step = { change(option(it)).let { true } }, drag = { change(option(it / ROW)) }),
    )
}

internal class CheckboxWidget(placing: Placing) : Widget(placing) {
    override val ownWidth get() = CHOICE_SIGN.takeIf { label.isEmpty() }

    override fun heightAt(width: Int) = CHOICE + LINE * maxOf(0, linesOf(label, width - CHOICE_SIGN) - 1)

    override fun node(bounds: Bounds): Node {
        val isOn = value == "true"
        val box = around(bounds.choiceSign, 25)
        host.paint(
            if (isOn) Patch(box, colors.accent, radius = 8) else Rim(box, FAINT, radius = 8),
            IconAt("check", box.centre, WHITE, size = 42).takeIf { isOn },
        )
        return host.choice("CheckBox", label, bounds, isOn) { change("${!isOn}") }.named()
    }
}

internal class RadioWidget(placing: Placing) : Widget(placing) {
    private val options = item.allOptions.map(script::fill)
    private val heading = if (label.isEmpty()) 0 else 90

    override fun heightAt(width: Int) = heading + CHOICE * options.size

    override fun node(bounds: Bounds): Node {
        val above = bounds.band(0, heading)
        host.paint(TextIn(label, above.inset(MARGIN).band(30, 56), FAINT, size = 34))
        val title = listOf(label).filter { it.isNotEmpty() }.map { frame.text(it, above) }
        val buttons = options.mapIndexed { index, option ->
            val line = bounds.band(heading + index * CHOICE, CHOICE)
            val isOn = option == value
            host.paint(
                Rim(around(line.choiceSign, 26), if (isOn) colors.accent else FAINT, radius = 26),
                disc(line.choiceSign, 16, colors.accent).takeIf { isOn },
            )
            host.choice("RadioButton", option, line, isOn) { change(option) }
        }
        return frame.add(view("RadioGroup", bounds).named().copy(children = title + buttons))
    }
}

private const val CHOICE = 120
private const val CHOICE_SIGN = 132

private val Bounds.choiceSign get() = Point(left + MARGIN + 26, centre.y)

private fun WidgetHost.choice(kind: String, label: String, bounds: Bounds, isOn: Boolean, choose: () -> Unit): Node {
    paint(TextIn(label, bounds.copy(left = bounds.left + CHOICE_SIGN, right = bounds.right - MARGIN)))
    val node = view(kind, bounds, Trait.Clickable, Trait.Checkable, Trait.Checked.takeIf { isOn })
    return frame.add(node.copy(text = label), Behaviour(tap = { choose() }))
}
