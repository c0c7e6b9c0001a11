package dev.handset.ui.rules

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.unit.dp
import dev.handset.rules.RuleRun
import dev.handset.rules.RunOutcome
import dev.handset.rules.StoredRule
import dev.handset.ui.Res
import dev.handset.ui.done
import dev.handset.ui.failed
import dev.handset.ui.last_run
import dev.handset.ui.next_run
import dev.handset.ui.parts.Dot
import dev.handset.ui.parts.Quiet
import dev.handset.ui.parts.inZone
import dev.handset.ui.rule_is_off
import dev.handset.ui.run_cut_short
import dev.handset.ui.run_waits
import dev.handset.ui.running
import dev.handset.ui.skipped
import dev.handset.ui.state.RuleStanding
import dev.handset.ui.theme.Look
import dev.handset.ui.words.localized
import kotlinx.datetime.TimeZone
import org.jetbrains.compose.resources.stringResource

/** When a rule goes on or runs next, and how its last run went. */
@Composable
internal fun Standing(stored: StoredRule, standing: RuleStanding, zone: TimeZone) =
    Column(verticalArrangement = Arrangement.spacedBy(4.dp)) {
        if (!stored.rule.enabled && stored.pause == null) Quiet(stringResource(Res.string.rule_is_off))
        standing.nextRun?.let { Quiet(stringResource(Res.string.next_run, it.inZone(zone))) }
        standing.hindrance?.let { Quiet(it.localized(), color = Look.colors.error) }
        standing.resumesAt?.let { Dotted(Look.colors.secondary, stringResource(Res.string.run_waits, it.inZone(zone))) }
        val last = standing.lastRun?.takeIf { it.outcome != RunOutcome.Waiting } ?: return@Column
        Dotted(last.color(), stringResource(Res.string.last_run, last.outcomeIn(zone), last.at.inZone(zone)))
    }

@Composable
private fun Dotted(color: Color, text: String) =
    Row(horizontalArrangement = Arrangement.spacedBy(6.dp), verticalAlignment = Alignment.CenterVertically) {
        Dot(color)
        Quiet(text)
    }

@Composable
fun RuleRun.color() = when (outcome) {
    RunOutcome.Done -> Look.palette.success
    RunOutcome.Failed -> Look.colors.error
    RunOutcome.Running, RunOutcome.Waiting -> Look.colors.secondary
    RunOutcome.Stopped, RunOutcome.Skipped -> Look.colors.outline
}

@Composable
internal fun RuleRun.outcomeIn(zone: TimeZone) = when (outcome) {
    RunOutcome.Done -> stringResource(Res.string.done)
    RunOutcome.Failed -> stringResource(Res.string.failed)
    RunOutcome.Stopped -> stringResource(Res.string.run_cut_short)
    RunOutcome.Running -> stringResource(Res.string.running)
    RunOutcome.Waiting -> stringResource(Res.string.run_waits, (resumesAt ?: at).inZone(zone))
    RunOutcome.Skipped -> stringResource(Res.string.skipped)
} + if (count > 1) " ×$count" else ""
