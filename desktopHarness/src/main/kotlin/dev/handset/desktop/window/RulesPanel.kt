package dev.handset.desktop.window

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.items
import androidx.compose.material3.OutlinedButton
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import dev.handset.rules.StoredRule
import dev.handset.sim.describeEffect
import dev.handset.sim.rehearsal.Rehearsal
import dev.handset.ui.parts.BOLT
import dev.handset.ui.parts.Dot
import dev.handset.ui.parts.Empty
import dev.handset.ui.parts.Line
import dev.handset.ui.parts.Loading
import dev.handset.ui.parts.Quiet
import dev.handset.ui.parts.SectionTitle
import dev.handset.ui.parts.compact
import dev.handset.ui.parts.loaded
import dev.handset.ui.rules.color
import dev.handset.ui.theme.Look
import kotlin.time.Duration.Companion.days

private const val DAYS = 7

/** The stored rules' next week as a timeline, and a rehearsal of any one of them on a copy of the phone. */
@Composable
internal fun RulesPanel(simulator: Simulator) {
    val rules by simulator.core.rules.rules.collectAsState()
    if (rules.isEmpty()) return Empty(BOLT, "No rules yet", "Ask the agent for one, or start with --rules FILE.")
    val clock = simulator.phone.clock
    val quarterHour = watching { clock.now().epochSeconds / 900 to clock.zone }
    val (start, forecast) =
        loaded(rules, quarterHour) { clock.now() to simulator.forecast(DAYS).firstOrNull() } ?: return Loading()
    val timeline = remember(start) { TimeAxis(start, DAYS.days, clock.zone) }
    var chosen by remember { mutableStateOf<StoredRule?>(null) }
    LazyColumn {
        item { SectionTitle("The next $DAYS days, if nothing else happens: ${compact(forecast?.tokens ?: 0)} tokens") }
        items(forecast?.conflicts.orEmpty()) { conflict ->
            val text = "${conflict.rules.joinToString(" and ")} both set ${conflict.over}."
            Quiet(text, Modifier.padding(16.dp, 4.dp), color = Look.colors.error)
        }
        item { DayLabels(timeline) }
        items(rules, key = { it.id }) { stored ->
            val runs = forecast?.timeline.orEmpty().filter { it.rule == stored.rule.name }
            Line(stored.rule.name, "${runs.count { it.skip == null }} runs, ${runs.count { it.skip != null }} skips") {
                OutlinedButton({ chosen = stored.takeIf { it != chosen } }) {
                    Text(if (stored == chosen) "Hide" else "Rehearse")
                }
            }
            Lane(runs, timeline)
            if (stored == chosen) RehearsalView(loaded(stored) { simulator.rehearse(stored.rule) })
        }
    }
}

@Composable
private fun RehearsalView(rehearsals: List<Rehearsal>?) =
    Column(Modifier.padding(20.dp, 12.dp), Arrangement.spacedBy(8.dp)) {
        val (run, effects) = (rehearsals ?: return@Column Loading()).firstOrNull() ?: return@Column
        val good = Look.palette.success
        val bad = Look.colors.error
        val unmet = Look.palette.warning
        val moments =
            run.conditions.map { "Condition: ${it.condition}" to if (it.holds == true) good else unmet } +
                run.steps.map { "${it.tool}: ${it.result.lines().first()}" to if (it.ok == true) good else bad } +
                effects.map { describeEffect(it, "It would do:") to Look.colors.secondary } +
                run.missingGrants.map { "Missing grant: $it" to bad } +
                ("${run.outcome}, for ${run.tokens} tokens. ${run.reason}" to run.color())
        for ((text, color) in moments) {
            Row(horizontalArrangement = Arrangement.spacedBy(10.dp)) {
                Dot(color, Modifier.padding(top = 6.dp))
                Quiet(text, color = Look.colors.onSurface)
            }
        }
    }
