package dev.handset.desktop.window

import androidx.compose.foundation.Canvas
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.padding
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.geometry.Offset
import androidx.compose.ui.unit.dp
import dev.handset.rules.RuleRun
import dev.handset.ui.parts.Quiet
import dev.handset.ui.rules.color
import dev.handset.ui.theme.Look
import kotlinx.datetime.DateTimeUnit
import kotlinx.datetime.TimeZone
import kotlinx.datetime.atStartOfDayIn
import kotlinx.datetime.plus
import kotlinx.datetime.toLocalDateTime
import kotlin.time.Duration
import kotlin.time.Instant

/** A stretch of the phone's time, which is drawn from left to right and divided at each midnight. */
internal class TimeAxis(private val start: Instant, private val length: Duration, private val zone: TimeZone) {
    private val midnights = generateSequence(start.toLocalDateTime(zone).date) { it.plus(1, DateTimeUnit.DAY) }
        .map { it.atStartOfDayIn(zone) }.dropWhile { it <= start }.takeWhile { it < start + length }.toList()

    /** From 0 to 1. */
    val ticks: List<Float> = listOf(0f) + midnights.map(::shareOf) + 1f

    /** Such as "Mon 11", for the day after each tick. */
    val days: List<String> = (listOf(start) + midnights).map { it.toLocalDateTime(zone) }
        .map { "${it.dayOfWeek.name.first()}${it.dayOfWeek.name.substring(1, 3).lowercase()} ${it.day}" }

    fun shareOf(time: Instant) = ((time - start) / length).toFloat()
}

/** What is left of the first or the last day may be too narrow for its label. */
private const val NARROWEST_LABELLED = 0.11f

@Composable
internal fun DayLabels(timeline: TimeAxis) = Row(Modifier.padding(horizontal = 20.dp).fillMaxWidth()) {
    for ((day, width) in timeline.days.zip(timeline.ticks.zipWithNext { left, right -> right - left })) {
        if (width <= 0) continue
        Box(Modifier.weight(width), Alignment.Center) { if (width >= NARROWEST_LABELLED) Quiet(day) }
    }
}

@Composable
internal fun Lane(runs: List<RuleRun>, timeline: TimeAxis) {
    val line = Look.colors.outlineVariant
    val colors = runs.map { it.color() }
    Canvas(Modifier.padding(horizontal = 20.dp).fillMaxWidth().height(16.dp)) {
        drawLine(line, Offset(0f, center.y), Offset(size.width, center.y), 1.dp.toPx())
        for (x in timeline.ticks.map { it * size.width }) {
            drawLine(line, Offset(x, 0f), Offset(x, size.height), 1.dp.toPx())
        }
        runs.forEachIndexed { index, run ->
            drawCircle(colors[index], 4.dp.toPx(), Offset(size.width * timeline.shareOf(run.at), center.y))
        }
    }
}
