package dev.handset.ui.rules

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Box
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.height
import androidx.compose.foundation.layout.size
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.outlined.Check
import androidx.compose.material.icons.outlined.Close
import androidx.compose.material.icons.outlined.Info
import androidx.compose.material.icons.outlined.Warning
import androidx.compose.material3.HorizontalDivider
import androidx.compose.material3.Icon
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.semantics.heading
import androidx.compose.ui.semantics.semantics
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.unit.dp
import dev.handset.rules.preview.Finding
import dev.handset.rules.preview.PreviewLine
import dev.handset.rules.preview.RulePreview
import dev.handset.ui.parts.Quiet
import dev.handset.ui.parts.Spinner
import dev.handset.ui.theme.Look
import dev.handset.ui.words.localized
import dev.handset.words.Words
import dev.handset.words.onOneLine
import dev.handset.words.words

/** What a rule would do. It does not scroll, and has no margins of its own. */
@Composable
fun RulePreviewView(preview: RulePreview, modifier: Modifier = Modifier) =
    Column(modifier.fillMaxWidth(), Arrangement.spacedBy(8.dp)) {
        for (section in preview.sections) {
            HorizontalDivider()
            val bold = Look.type.titleSmall.copy(fontWeight = FontWeight.Bold)
            Text(section.title.localized(), Modifier.semantics { heading() }, style = bold)
            section.lines.forEach { PreviewLineView(it) }
        }
    }

@Composable
fun RehearsalUnderWay(modifier: Modifier = Modifier) =
    Row(modifier, Arrangement.spacedBy(8.dp), Alignment.CenterVertically) {
        Spinner()
        Quiet(words("preview_under_way", "Trying it on a copy of this phone…").localized())
    }

@Composable
private fun PreviewLineView(line: PreviewLine) =
    Row(Modifier.semantics(mergeDescendants = true) {}, Arrangement.spacedBy(8.dp)) {
        line.finding?.let { FindingMark(it) }
        Column(verticalArrangement = Arrangement.spacedBy(2.dp)) {
            Text(line.text.asOneLine(), style = Look.type.bodyMedium)
            line.details.forEach { Quiet(it.asOneLine()) }
        }
    }

/** Beside the first line of the text, whatever its size. */
@Composable
private fun FindingMark(finding: Finding) {
    val (icon, color) = when (finding) {
        Finding.Works -> Icons.Outlined.Check to Look.palette.success
        Finding.Fails -> Icons.Outlined.Close to Look.colors.error
        Finding.Unknown -> Icons.Outlined.Info to Look.quiet
        Finding.Warning -> Icons.Outlined.Warning to Look.palette.warning
    }
    val lineHeight = with(LocalDensity.current) { Look.type.bodyMedium.lineHeight.toDp() }
    Box(Modifier.height(lineHeight), Alignment.Center) {
        Icon(icon, finding.wording.localized(), Modifier.size(lineHeight * 0.75f), color)
    }
}

/** A stranger's or the model's text must not pass for another line. */
private fun Words.asOneLine() = onOneLine(localized())
