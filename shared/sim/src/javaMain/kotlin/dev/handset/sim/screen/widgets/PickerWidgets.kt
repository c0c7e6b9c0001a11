package dev.handset.sim.screen.widgets

import dev.handset.device.Bounds
import dev.handset.device.Node
import dev.handset.device.Point
import dev.handset.device.Trait
import dev.handset.sim.apps.KEY
import dev.handset.sim.apps.OpenPicker
import dev.handset.sim.screen.Behaviour
import dev.handset.sim.screen.Frame
import dev.handset.sim.screen.paint.CENTRED
import dev.handset.sim.screen.paint.Patch
import dev.handset.sim.screen.paint.Scrim
import dev.handset.sim.screen.paint.TextIn
import dev.handset.sim.screen.paint.WHITE
import dev.handset.sim.screen.paint.around
import dev.handset.sim.screen.paint.inset
import dev.handset.sim.screen.view

/** It shows a value, and a tap opens a window in which to choose another. */
internal abstract class PickerWidget(placing: Placing) : Widget(placing) {
    /** Tells it from the other pickers of its page. */
    val name get() = "$bind/$label/${script.valueOf(KEY)}"

    /** The root of the open window. */
    abstract fun window(open: OpenPicker): Node

    override fun heightAt(width: Int) = ROW

    protected fun opener(kind: String, bounds: Bounds, sign: String): Node {
        host.paintBox(bounds, label, value, trailing = sign)
        val texts = listOf(label, value).filter { it.isNotEmpty() }
            .mapIndexed { index, text -> frame.text(text, bounds.band(index * ROW / 2, ROW / 2)) }
        val open = Behaviour(tap = { host.changeVisit { copy(picker = OpenPicker(name, value), focus = null) } })
        return frame.add(view(kind, bounds, Trait.Clickable).named().copy(children = texts), open)
    }

    protected fun show(picker: OpenPicker?) = host.changeVisit { copy(picker = picker) }

    protected fun choose(chosen: String) {
        show(null)
        change(chosen)
    }

    /** With Cancel and OK under what [content] puts in the rest. */
    protected fun dialog(height: Int, draft: String, content: (Bounds) -> Node): Node {
        val bounds = around(Point(Frame.WIDTH / 2, Frame.HEIGHT / 2), 450, (height + ROW) / 2)
        host.paint(Scrim(Bounds(0, 0, Frame.WIDTH, Frame.HEIGHT), DIMMED), Patch(bounds, WHITE, radius = 56))
        val foot = bounds.band(height, ROW)
        fun button(text: String, id: String, column: Int, act: () -> Unit): Node {
            val area = foot.column(column, 4)
            host.paint(TextIn(text, area, colors.accent, size = 37, across = CENTRED, isBold = true))
            val node = view("Button", area, Trait.Clickable).copy(text = text, resourceId = "android:id/$id")
            return frame.add(node, Behaviour(tap = { act() }))
        }
        val chooser = content(bounds.band(0, height))
        val buttons = listOf(
            button(host.inLanguage("Cancel", "取消"), "button2", column = 2) { show(null) },
            button(host.inLanguage("OK", "确定"), "button1", column = 3) { choose(draft) },
        )
        return frame.group(
            bounds,
            listOf(chooser, frame.group(foot, buttons).copy(resourceId = "android:id/buttonPanel")),
        )
    }
}

/** How dark a page gets behind a dialog, of 255. */
internal const val DIMMED = 120

internal class DropdownWidget(placing: Placing) : PickerWidget(placing) {
    override fun node(bounds: Bounds) = opener("Spinner", bounds, "down")

    override fun window(open: OpenPicker): Node {
        val options = item.allOptions.map(script::fill)
        val shown = options.drop(open.turned).take(MOST_SHOWN)
        val bounds = around(Point(Frame.WIDTH / 2, Frame.HEIGHT / 2), 400, shown.size * OPTION / 2)
        host.paint(Scrim(Bounds(0, 0, Frame.WIDTH, Frame.HEIGHT), DIMMED / 2), Patch(bounds.inset(0, -20), WHITE, 24))
        val rows = shown.mapIndexed { index, option ->
            val line = bounds.band(index * OPTION, OPTION)
            host.paint(Patch(line, colors.tint).takeIf { option == value }, TextIn(option, line.inset(MARGIN)))
            val traits = arrayOf(Trait.Clickable, Trait.Selected.takeIf { option == value })
            val node = view("CheckedTextView", line, *traits).copy(text = option, resourceId = "android:id/text1")
            frame.add(node, Behaviour(tap = { choose(option) }))
        }
        val furthest = maxOf(0, options.size - MOST_SHOWN)
        fun scrollBy(lines: Int): Boolean {
            val target = (open.turned + lines).coerceIn(0, furthest)
            show(open.copy(turned = target))
            return target != open.turned
        }
        val list = view("ListView", bounds, Trait.Scrollable.takeIf { furthest > 0 }).copy(children = rows)
        val scrolls = Behaviour(step = { scrollBy(it * (MOST_SHOWN - 1)) }, drag = { scrollBy(it / OPTION) })
        return frame.group(bounds, listOf(frame.add(list, scrolls)))
    }

    private companion object {
        const val OPTION = 132
        const val MOST_SHOWN = 9
    }
}

/** Android's TimePicker as wheels, with 24 hours. */
internal class TimeWidget(placing: Placing) : PickerWidget(placing) {
    override fun node(bounds: Bounds) = opener("LinearLayout", bounds, "clock")

    override fun window(open: OpenPicker): Node {
        val given = open.draft.split(':').map { if (it.length == 1) "0$it" else it }
        val hour = given.first().takeIf { it in HOURS } ?: "12"
        val minute = given.getOrNull(1)?.takeIf { it in MINUTES } ?: "00"
        return dialog(4 * ROW, "$hour:$minute") { area ->
            val head = area.band(0, ROW)
            val below = area.band(ROW, 3 * ROW)
            host.paint(TextIn(label, head.inset(MARGIN), size = 46, isBold = true))
            val parts = listOf(
                frame.text(label, head),
                host.wheel(below.column(0, 2), host.inLanguage("Hour", "小时"), HOURS, hour) {
                    show(open.copy(draft = "$it:$minute"))
                },
                host.wheel(below.column(1, 2), host.inLanguage("Minute", "分钟"), MINUTES, minute) {
                    show(open.copy(draft = "$hour:$it"))
                },
            )
            frame.add(view("TimePicker", area).copy(resourceId = "android:id/timePicker", children = parts))
        }
    }

    private companion object {
        val MINUTES = List(60) { "$it".padStart(2, '0') }
        val HOURS = MINUTES.take(24)
    }
}
