package dev.handset.ui.rules

import androidx.compose.foundation.clickable
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.ColumnScope
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.outlined.Check
import androidx.compose.material.icons.outlined.Close
import androidx.compose.material.icons.outlined.Warning
import androidx.compose.material3.Icon
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.graphics.Color
import androidx.compose.ui.graphics.vector.ImageVector
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.text.style.TextOverflow
import androidx.compose.ui.unit.dp
import dev.handset.rules.Placeholders
import dev.handset.rules.RunOutcome
import dev.handset.rules.StepKind
import dev.handset.rules.StepRun
import dev.handset.rules.conditions.ConditionResult
import dev.handset.rules.wording.branchInWords
import dev.handset.rules.wording.takenInWords
import dev.handset.rules.wording.withDataNamed
import dev.handset.ui.Res
import dev.handset.ui.collapse
import dev.handset.ui.condition_failed
import dev.handset.ui.condition_held
import dev.handset.ui.condition_unknown
import dev.handset.ui.done
import dev.handset.ui.expand
import dev.handset.ui.failed
import dev.handset.ui.parts.CLOCK
import dev.handset.ui.parts.Code
import dev.handset.ui.parts.Quiet
import dev.handset.ui.parts.inZone
import dev.handset.ui.run_cut_short
import dev.handset.ui.running
import dev.handset.ui.state.RulesEvent
import dev.handset.ui.state.RunDetailState
import dev.handset.ui.step_unknown
import dev.handset.ui.step_waiting
import dev.handset.ui.theme.Look
import dev.handset.words.capitalised
import dev.handset.words.harmless
import org.jetbrains.compose.resources.stringResource

@Composable
internal fun ConditionView(result: ConditionResult, placeholders: Placeholders) {
    val (icon, verdict) = when (result.holds) {
        true -> Icons.Outlined.Check to Res.string.condition_held
        false -> Icons.Outlined.Close to Res.string.condition_failed
        null -> Icons.Outlined.Warning to Res.string.condition_unknown
    }
    Marked(icon, if (result.holds == true) Look.palette.success else Look.quiet) {
        Text(result.condition.withDataNamed(placeholders).capitalised().shown(), style = Look.type.bodyMedium)
        Quiet(listOfNotNull(stringResource(verdict), result.why?.shown()).joinToString(" · "))
    }
}

/** A tap shows the tool's own reply, which is written for a model. */
@Composable
internal fun StepView(step: StepRun, state: RunDetailState, placeholders: Placeholders, onEvent: (RulesEvent) -> Unit) {
    val run = state.run
    val isLast = step === run.steps.last()
    val isWaiting = isLast && run.outcome == RunOutcome.Waiting
    val isCutShort = run.outcome == RunOutcome.Stopped && step === run.steps.findLast { it.kind == StepKind.Wait }
    val (icon, color, verdict) = when {
        isCutShort -> Triple(CLOCK, Look.quiet, Res.string.run_cut_short)
        isWaiting -> Triple(CLOCK, Look.colors.secondary, Res.string.step_waiting)
        step.ok == true -> Triple(Icons.Outlined.Check, Look.palette.success, Res.string.done)
        step.ok == false -> Triple(Icons.Outlined.Close, Look.colors.error, Res.string.failed)
        run.outcome == RunOutcome.Running -> Triple(CLOCK, Look.colors.secondary, Res.string.running)
        else -> Triple(Icons.Outlined.Warning, Look.palette.warning, Res.string.step_unknown)
    }
    val hasReply = step.result.isNotBlank() && step.kind != StepKind.If && step.kind != StepKind.Ask
    var showsReply by rememberSaveable { mutableStateOf(false) }
    val verb = stringResource(if (showsReply) Res.string.collapse else Res.string.expand)
    val line = if (hasReply) Modifier.clickable(onClickLabel = verb) { showsReply = !showsReply } else Modifier
    Marked(icon, color, line.padding(16.dp, 8.dp)) {
        Text(
            remember(step) { run.takenInWords(step, placeholders) }.shown(),
            maxLines = if (showsReply || !hasReply) Int.MAX_VALUE else 6,
            overflow = TextOverflow.Ellipsis,
        )
        val day = run.at.inZone(state.zone).substringBefore(' ')
        val time = (step.endedAt ?: step.at)?.inZone(state.zone)?.removePrefix("$day ")
        val branch = step.branchInWords()?.shown()
        Quiet(listOfNotNull(branch ?: stringResource(verdict), time).joinToString(" · "))
        step.outcome?.let { Text(it.shown(), style = Look.type.bodyMedium) }
        // The way that it went says all of a single condition, unless that could not be found out.
        step.conditions.filter {
            step.conditions.size > 1 || it.holds == null
        }.forEach { ConditionView(it, placeholders) }
        if (step.kind == StepKind.Ask && step.result.isNotBlank()) {
            Text(harmless(step.result), style = Look.type.bodyMedium)
        }
        step.session?.let { OpenChatButton(it, onEvent) }
        if (showsReply) Code(harmless(step.result))
    }
}

/** The words beside the [icon] say the same, so a screen reader passes over it. */
@Composable
private fun Marked(
    icon: ImageVector,
    color: Color,
    modifier: Modifier = Modifier,
    content: @Composable ColumnScope.() -> Unit,
) = Row(modifier.fillMaxWidth(), Arrangement.spacedBy(12.dp)) {
    val scale = LocalDensity.current.fontScale
    Icon(icon, contentDescription = null, Modifier.padding(top = 3.dp * scale * scale).size(18.dp), color)
    Column(verticalArrangement = Arrangement.spacedBy(6.dp), content = content)
}
