package dev.handset.sim.screen.widgets

import dev.handset.device.Bounds
import dev.handset.device.Node
import dev.handset.device.Trait
import dev.handset.sim.apps.OpenPicker
import dev.handset.sim.screen.Behaviour
import dev.handset.sim.screen.paint.CENTRED
import dev.handset.sim.screen.paint.FAINT
import dev.handset.sim.screen.paint.INK
import dev.handset.sim.screen.paint.IconAt
import dev.handset.sim.screen.paint.Patch
import dev.handset.sim.screen.paint.TextIn
import dev.handset.sim.screen.paint.WHITE
import dev.handset.sim.screen.paint.disc
import dev.handset.sim.screen.paint.inset
import dev.handset.sim.screen.view
import kotlinx.datetime.DatePeriod
import kotlinx.datetime.LocalDate
import kotlinx.datetime.number
import kotlinx.datetime.plus

/** Android's DatePicker as a calendar, one month at a time. */
internal class DateWidget(placing: Placing) : PickerWidget(placing) {
    override fun node(bounds: Bounds) = opener("LinearLayout", bounds, "calendar")

    override fun window(open: OpenPicker): Node {
        val chosen = dayOf(open.draft) ?: dayOf(value) ?: today
        val start = dayOf(value) ?: today
        val first = LocalDate(start.year, start.month, 1) + DatePeriod(months = open.turned)
        return dialog(HEAD + 8 * CELL, "$chosen") { area ->
            val head = area.band(0, HEAD)
            val title = area.band(HEAD, CELL)
            val month = host.inLanguage("${first.monthName} ${first.year}", "${first.year}年${first.month.number}月")
            host.paint(
                Patch(head, colors.bar, radius = 56),
                Patch(head.copy(top = head.centre.y), colors.bar),
                TextIn(label, head.inset(MARGIN).band(36, 50), colors.onBar, size = 32),
                TextIn(spoken(chosen), head.inset(MARGIN).band(90, 100), colors.onBar, size = 62, isBold = true),
                TextIn(month, title, size = 37, across = CENTRED, isBold = true),
            )
            val parts = listOf(
                frame.text(spoken(chosen), head).copy(resourceId = "android:id/date_picker_header_date"),
                arrow(open, by = -1, title.column(0, 7)),
                arrow(open, by = 1, title.column(6, 7)),
                days(open, first, chosen, area.band(HEAD + CELL, 7 * CELL).inset(30)),
            )
            frame.add(view("DatePicker", area).copy(resourceId = "android:id/datePicker", children = parts))
        }
    }

    private fun arrow(open: OpenPicker, by: Int, area: Bounds): Node {
        host.paint(IconAt(if (by < 0) "left" else "right", area.centre, INK))
        val name = if (by < 0) host.inLanguage("Previous month", "上个月") else host.inLanguage("Next month", "下个月")
        val node = view("ImageButton", area, Trait.Clickable)
            .copy(description = name, resourceId = "android:id/${if (by < 0) "prev" else "next"}")
        return frame.add(node, Behaviour(tap = { show(open.copy(turned = open.turned + by)) }))
    }

    private fun days(open: OpenPicker, first: LocalDate, chosen: LocalDate, area: Bounds): Node {
        fun cell(index: Int) = area.band(index / 7 * CELL, CELL).column(index % 7, 7)
        host.inLanguage("MTWTFSS", "一二三四五六日").forEachIndexed { index, letter ->
            host.paint(TextIn("$letter", cell(index), FAINT, size = 32, across = CENTRED))
        }
        val month = generateSequence(first) { it + DatePeriod(days = 1) }.takeWhile { it.month == first.month }
        val days = month.map { day ->
            val place = cell(6 + first.dayOfWeek.ordinal + day.day)
            val ink = when {
                day == chosen -> WHITE
                day == today -> colors.accent
                else -> INK
            }
            host.paint(
                disc(place.centre, 52, colors.accent).takeIf { day == chosen },
                TextIn("${day.day}", place, ink, size = 36, across = CENTRED, isBold = day == today),
            )
            val traits = setOfNotNull(Trait.Clickable, Trait.Selected.takeIf { day == chosen })
            val node =
                Node(0, "android.view.View", place, text = "${day.day}", description = spoken(day), traits = traits)
            frame.add(node, Behaviour(tap = { show(open.copy(draft = "$day")) }))
        }
        return frame.add(
            Node(0, "android.view.View", area, resourceId = "android:id/month_view", children = days.toList()),
        )
    }

    private val today get() = LocalDate.parse(script.valueOf("phone.date"))

    private fun dayOf(text: String) = LocalDate.Formats.ISO.parseOrNull(text)

    private val LocalDate.monthName get() = month.name.lowercase().replaceFirstChar(Char::uppercase)

    private fun spoken(date: LocalDate) = with(date) {
        host.inLanguage("${"$day".padStart(2, '0')} $monthName $year", "${year}年${month.number}月${day}日")
    }

    private companion object {
        const val HEAD = 220
        const val CELL = 120
    }
}
