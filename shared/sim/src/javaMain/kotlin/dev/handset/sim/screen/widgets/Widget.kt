package dev.handset.sim.screen.widgets

import dev.handset.device.Bounds
import dev.handset.device.Node
import dev.handset.device.Point
import dev.handset.device.Trait
import dev.handset.sim.apps.Item
import dev.handset.sim.apps.Script
import dev.handset.sim.screen.Behaviour
import dev.handset.sim.screen.Frame
import dev.handset.sim.screen.paint.CENTRED
import dev.handset.sim.screen.paint.HAIRLINE
import dev.handset.sim.screen.paint.IconAt
import dev.handset.sim.screen.paint.Patch
import dev.handset.sim.screen.paint.TextIn
import dev.handset.sim.screen.paint.around
import dev.handset.sim.screen.paint.colorFor
import dev.handset.sim.screen.paint.colorOf
import dev.handset.sim.screen.paint.disc
import dev.handset.sim.screen.paint.inkOn

internal const val ROW = 160
internal const val INNER_ROW = 116
internal const val LINE = 56
internal const val MARGIN = 44

/** One item for one row, and what it stands in. */
internal class Placing(val host: WidgetHost, val item: Item, val script: Script, val surround: Surround)

/** It is built from the same nodes as Android's own view of its kind, and paints itself as it gives them. */
internal abstract class Widget(placing: Placing) {
    val item = placing.item
    protected val host = placing.host
    protected val script = placing.script
    protected val surround = placing.surround
    protected val frame get() = host.frame
    protected val colors get() = host.colors

    protected val label = script.fill(item.labels.firstOrNull().orEmpty())
    protected val detail = script.fill(item.detail).trim()
    protected val bind = item.bind.orEmpty()
    protected val value get() = script.valueOf(bind)
    protected val icon get() = script.fill(item.icon.orEmpty())
    protected val ownColor get() = colorOf(item.color?.let(script::fill))
    protected val rowHeight get() = if (surround == Surround.Page) ROW else INNER_ROW

    open val inner: List<Widget> get() = emptyList()
    open val isFocused: Boolean get() = inner.any { it.isFocused }

    /** Null if it takes what a row has left. */
    open val ownWidth: Int? get() = null

    abstract fun heightAt(width: Int): Int

    abstract fun node(bounds: Bounds): Node

    protected fun Node.named() = copy(resourceId = host.idOf(item.id))

    /** With its id, and the taps that its item takes. */
    protected fun Node.acting(): Node {
        val taps = item.button != null || (item.text == null && item.steps.isNotEmpty())
        val holds = item.hold.isNotEmpty()
        val more = listOfNotNull(Trait.Clickable.takeIf { taps }, Trait.LongClickable.takeIf { holds })
        val tap = { _: Point -> script.run(item.steps) }
        val behaviour = Behaviour(tap.takeIf { taps }, hold = { script.run(item.hold) }.takeIf { holds })
        return frame.add(named().copy(traits = traits + more), behaviour)
    }

    protected fun change(to: String) {
        script.set(bind, to)
        script.run(item.steps)
    }

    protected fun paintDivider(bounds: Bounds, from: Int = bounds.left + MARGIN) {
        if (surround == Surround.Page) host.paint(Patch(bounds.copy(left = from, top = bounds.bottom - 2), HAIRLINE))
    }

    /** With the item's icon in it, or else the name's first letter. */
    protected fun paintAvatar(centre: Point, radius: Int) {
        val name = script.fill(item.avatar ?: label).trim()
        val color = ownColor ?: colorFor(name)
        val initial = name.find { it.isLetter() }?.uppercase()
        val sign = when {
            icon.isNotEmpty() || initial == null -> IconAt(
                icon.ifEmpty { "person" },
                centre,
                inkOn(color),
                radius * 8 / 7,
            )
            else -> TextIn(initial, around(centre, radius), inkOn(color), radius * 6 / 7, CENTRED, isBold = true)
        }
        host.paint(disc(centre, radius, color), sign)
    }
}

private const val LINE_CHARACTERS = 44
private const val MAX_LINES = 12
private const val FIRST_WIDE = '\u2e80'

/** In Latin letters. The layout uses no font, so that a tree is the same on every machine. */
private fun lengthOf(line: String) = line.length + line.count { it >= FIRST_WIDE }

internal fun roughWidthOf(text: String) = text.lines().maxOf(::lengthOf) * Frame.WIDTH / LINE_CHARACTERS

internal fun linesOf(text: String, width: Int): Int {
    if (text.isEmpty()) return 0
    val lines = if ('\n' in text || '\r' in text) text.lines() else listOf(text)
    val fitting = maxOf(1, LINE_CHARACTERS * width / Frame.WIDTH)
    return lines.sumOf { lengthOf(it) / fitting + 1 }.coerceAtMost(MAX_LINES)
}

/** The [index]th of [count] equal parts, from the left. */
internal fun Bounds.column(index: Int, count: Int) =
    copy(left = left + width * index / count, right = left + width * (index + 1) / count)

internal fun Bounds.band(from: Int, height: Int) = copy(top = top + from, bottom = top + from + height)
