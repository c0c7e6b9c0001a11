package dev.handset.ui.conversation

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.items
import androidx.compose.foundation.lazy.rememberLazyListState
import androidx.compose.material3.Button
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import dev.handset.projection.Ending
import dev.handset.projection.Transcript
import dev.handset.session.RunState
import dev.handset.ui.Res
import dev.handset.ui.await_network
import dev.handset.ui.await_restart
import dev.handset.ui.go_on
import dev.handset.ui.open_budgets
import dev.handset.ui.open_providers
import dev.handset.ui.parts.Quiet
import dev.handset.ui.parts.Spinner
import dev.handset.ui.state.ChatHolder
import dev.handset.ui.state.Place
import dev.handset.ui.state.SettingsPage
import dev.handset.ui.working
import org.jetbrains.compose.resources.stringResource
import dev.handset.projection.Row as Said

/** It is laid out from the end, so a long conversation opens on its tail, and only the rows in view are composed. */
@Composable
fun Stream(
    rows: List<Said>,
    inTurn: Boolean,
    actions: RowActions,
    modifier: Modifier = Modifier,
    earlierRows: Int = 0,
    onReachTop: () -> Unit = {},
    footer: @Composable () -> Unit = {},
) {
    val list = rememberLazyListState()
    val prompts = rows.lastOrNull() is Said.Prompt
    LaunchedEffect(prompts) { if (prompts) list.scrollToItem(0) }
    LazyColumn(modifier, list, PaddingValues(horizontal = 16.dp), reverseLayout = true, Arrangement.Top) {
        // While this is in view it stays so, and the list follows the stream.
        item(key = "end") { Column(Modifier.heightIn(min = 8.dp)) { footer() } }
        val latest = rows.asReversed()
        items(rows.size, key = { earlierRows + rows.lastIndex - it }, contentType = { latest[it]::class }) { fromEnd ->
            RowView(latest[fromEnd], isStreaming = inTurn && fromEnd == 0, actions)
        }
        if (earlierRows > 0) {
            item(key = "before $earlierRows") {
                LaunchedEffect(Unit) { onReachTop() }
                Spinner(14.dp)
            }
        }
    }
}

/** Under the last row: what is going on, or the way forward. */
@Composable
internal fun StreamFooter(
    transcript: Transcript,
    state: RunState,
    isSending: Boolean,
    chat: ChatHolder,
    go: (Place) -> Unit,
) {
    val ending = (transcript.rows.lastOrNull { it !is Said.Notice } as? Said.TurnEnd)?.ending
    val doing = when {
        state.awaiting == RunState.Awaited.Network -> stringResource(Res.string.await_network)
        state.awaiting == RunState.Awaited.Restart -> stringResource(Res.string.await_restart)
        state.needsProcessor || isSending -> stringResource(Res.string.working)
        else -> null
    }
    val goOn = stringResource(Res.string.go_on)
    when {
        doing != null -> Row(
            Modifier.padding(vertical = 12.dp),
            Arrangement.spacedBy(8.dp),
            Alignment.CenterVertically,
        ) {
            Spinner(14.dp)
            Quiet(doing)
        }
        state.isBusy -> Unit
        transcript.canContinue -> Button({ chat.continueTask() }) { Text(goOn) }
        ending is Ending.Blocked && ending.code == "BUDGET" ->
            Button({ go(Place.Setting(SettingsPage.Budgets)) }) { Text(stringResource(Res.string.open_budgets)) }
        ending is Ending.Failed && ending.code in PROVIDER_FAULTS ->
            Button({ go(Place.Setting(SettingsPage.Providers)) }) { Text(stringResource(Res.string.open_providers)) }
        ending is Ending.Failed || ending is Ending.Unfinished -> Button({ chat.send(goOn) }) { Text(goOn) }
    }
}

private val PROVIDER_FAULTS = setOf("AUTH", "QUOTA", "MODEL_NOT_AVAILABLE")
