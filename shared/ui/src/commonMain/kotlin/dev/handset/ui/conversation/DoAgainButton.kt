package dev.handset.ui.conversation

import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.size
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.outlined.Refresh
import androidx.compose.material3.Icon
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import dev.handset.projection.Ending
import dev.handset.projection.Row
import dev.handset.ui.Res
import dev.handset.ui.do_again
import dev.handset.ui.state.ChatEvent
import dev.handset.ui.state.ChatState
import dev.handset.ui.theme.Look
import org.jetbrains.compose.resources.stringResource

/** Under a [turn] that was finished and changed something. */
@Composable
internal fun DoAgainButton(state: ChatState, turn: IntRange, onEvent: (ChatEvent) -> Unit) {
    val rows = state.rows.subList(turn.first - state.earlierRows, turn.last - state.earlierRows + 1)
    val hasActed = rows.any { it is Row.Step && it.ok == true && it.tool in state.actingTools }
    if (!hasActed || rows.last() != Row.TurnEnd(Ending.Done)) return
    TextButton({ onEvent(ChatEvent.OfferAgain(turn.last)) }, contentPadding = PaddingValues(end = 12.dp)) {
        Icon(Icons.Outlined.Refresh, contentDescription = null, Modifier.size(18.dp), Look.colors.secondary)
        Text(stringResource(Res.string.do_again), Modifier.padding(start = 8.dp), Look.colors.secondary)
    }
}
