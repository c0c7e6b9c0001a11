package dev.handset.ui.activity

import androidx.compose.foundation.border
import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.material3.OutlinedButton
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.text.font.FontWeight
import androidx.compose.ui.text.style.TextDecoration
import androidx.compose.ui.text.style.TextOverflow
import androidx.compose.ui.unit.dp
import dev.handset.activity.remark
import dev.handset.capability.ActivityLine
import dev.handset.ui.Res
import dev.handset.ui.parts.Quiet
import dev.handset.ui.receipt
import dev.handset.ui.receipt_show_all
import dev.handset.ui.receipt_undo
import dev.handset.ui.state.ReceiptState
import dev.handset.ui.state.UndoReceipt
import dev.handset.ui.theme.Look
import dev.handset.ui.words.localized
import org.jetbrains.compose.resources.stringResource

private const val FIRST_LINES = 5

@Composable
internal fun ReceiptView(
    state: ReceiptState,
    modifier: Modifier = Modifier,
    heading: String = stringResource(Res.string.receipt),
    onUndo: (UndoReceipt) -> Unit,
) {
    val lines = state.receipt.lines
    var showsAll by rememberSaveable { mutableStateOf(lines.size <= FIRST_LINES) }
    val frame = modifier.padding(vertical = 4.dp).fillMaxWidth()
        .border(1.dp, Look.colors.outlineVariant, RoundedCornerShape(12.dp))
    Column(frame.padding(12.dp), Arrangement.spacedBy(8.dp)) {
        val bold = Look.type.titleSmall.copy(fontWeight = FontWeight.Bold)
        Text(heading, style = bold, maxLines = 2, overflow = TextOverflow.Ellipsis)
        (if (showsAll) lines else lines.take(FIRST_LINES)).forEach { ReceiptLine(it) }
        if (showsAll && !state.canUndo) return@Column
        FlowRow(Modifier.align(Alignment.End), Arrangement.spacedBy(8.dp)) {
            if (!showsAll) {
                TextButton({ showsAll = true }) { Text(stringResource(Res.string.receipt_show_all, lines.size)) }
            }
            if (state.canUndo) {
                OutlinedButton({ onUndo(UndoReceipt(state.receipt.id)) }) {
                    Text(stringResource(Res.string.receipt_undo))
                }
            }
        }
    }
}

@Composable
private fun ReceiptLine(line: ActivityLine) = Column {
    val struck = TextDecoration.LineThrough.takeIf { line.state == ActivityLine.State.Undone }
    Text(line.text.localized(), style = Look.type.bodyMedium, textDecoration = struck)
    line.remark?.let { Quiet(it.localized()) }
}
