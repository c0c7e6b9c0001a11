package dev.handset.ui.rules

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.text.selection.SelectionContainer
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import dev.handset.rules.Rule
import dev.handset.rules.mannerInWords
import dev.handset.rules.occasionInLines
import dev.handset.rules.wording.RuleLine
import dev.handset.rules.wording.actionLines
import dev.handset.rules.wording.leaveInWords
import dev.handset.ui.Res
import dev.handset.ui.does
import dev.handset.ui.parts.Quiet
import dev.handset.ui.parts.SectionTitle
import dev.handset.ui.rule_leave
import dev.handset.ui.rule_when
import dev.handset.ui.theme.Look
import dev.handset.words.capitalised
import org.jetbrains.compose.resources.StringResource
import org.jetbrains.compose.resources.stringResource

/** All that a rule will do and may do, uncut. */
@Composable
internal fun RuleSentences(rule: Rule, modifier: Modifier = Modifier) = SelectionContainer(modifier) {
    Column(verticalArrangement = Arrangement.spacedBy(10.dp)) {
        Heading(Res.string.rule_when)
        rule.occasionInLines().forEach { Text(it.capitalised().shown(), style = Look.type.bodyLarge) }
        Heading(Res.string.does)
        remember(rule) { rule.actionLines() }.forEach { StepLine(it) }
        val leave = remember(rule) { rule.leaveInWords() }
        if (leave.isNotEmpty()) Heading(Res.string.rule_leave)
        leave.forEach { Text(it.shown(), style = Look.type.bodyMedium) }
        rule.mannerInWords().forEach { Quiet(it.shown()) }
    }
}

@Composable
private fun Heading(title: StringResource) = SectionTitle(stringResource(title), Modifier.padding(top = 12.dp))

/** Deeper branches would leave no room for their text, and their numbers say where they belong. */
private const val MAX_INDENTS = 3

@Composable
private fun StepLine(line: RuleLine) =
    Row(Modifier.padding(start = 20.dp * minOf(line.depth, MAX_INDENTS)), Arrangement.spacedBy(6.dp)) {
        line.number?.let { Text("$it.", Modifier.alignByBaseline(), Look.quiet, style = Look.type.bodyLarge) }
        Text(line.text.shown(), Modifier.alignByBaseline(), style = Look.type.bodyLarge)
    }
