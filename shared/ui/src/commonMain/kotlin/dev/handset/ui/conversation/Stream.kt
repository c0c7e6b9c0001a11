package dev.handset.ui.conversation

import androidx.compose.foundation.layout.Arrangement
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.items
import androidx.compose.foundation.lazy.rememberLazyListState
import androidx.compose.material3.Button
import androidx.compose.material3.OutlinedButton
import androidx.compose.material3.Text
import androidx.compose.runtime.Composable
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import dev.handset.ui.Res
import dev.handset.ui.account_sign_in_again
import dev.handset.ui.await_network
import dev.handset.ui.await_restart
import dev.handset.ui.go_on
import dev.handset.ui.open_budgets
import dev.handset.ui.open_providers
import dev.handset.ui.parts.Quiet
import dev.handset.ui.parts.Spinner
import dev.handset.ui.state.ChatEvent
import dev.handset.ui.state.ChatFooter
import dev.handset.ui.state.Destination
import dev.handset.ui.state.NavigationEvent
import dev.handset.ui.state.SettingsPage
import dev.handset.ui.working
import org.jetbrains.compose.resources.StringResource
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
    underTurn: @Composable (rows: IntRange) -> Unit = {},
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
            Column {
                val index = rows.lastIndex - fromEnd
                if (rows[index] is Said.TurnEnd) {
                    val start = rows.subList(0, index).indexOfLast { it is Said.TurnEnd } + 1
                    underTurn(earlierRows + start..earlierRows + index)
                }
                RowView(rows[index], isStreaming = inTurn && fromEnd == 0, actions)
            }
        }
        if (earlierRows > 0) {
            item(key = "before $earlierRows") {
                LaunchedEffect(Unit) { onReachTop() }
                Spinner(14.dp)
            }
        }
    }
}

@Composable
internal fun StreamFooter(footer: ChatFooter, onEvent: (ChatEvent) -> Unit) {
    val goOn = stringResource(Res.string.go_on)
    when (footer) {
        ChatFooter.AwaitsNetwork -> Underway(stringResource(Res.string.await_network))
        ChatFooter.AwaitsRestart -> Underway(stringResource(Res.string.await_restart))
        ChatFooter.Working -> Underway(stringResource(Res.string.working))
        ChatFooter.CanContinue -> Button({ onEvent(ChatEvent.ContinueTask) }) { Text(goOn) }
        ChatFooter.OverBudget -> WayOut(Res.string.open_budgets, Destination.Setting(SettingsPage.Budgets), onEvent)
        ChatFooter.ProviderFault ->
            WayOut(Res.string.open_providers, Destination.Setting(SettingsPage.Providers), onEvent)
        ChatFooter.SignedOut -> WayOut(Res.string.account_sign_in_again, Destination.Account, onEvent)
        ChatFooter.CanAskAgain -> Button({ onEvent(ChatEvent.SendText(goOn)) }) { Text(goOn) }
    }
}

/** The [place] where the cause is mended, and the way on once it is. */
@Composable
private fun WayOut(label: StringResource, place: Destination, onEvent: (ChatEvent) -> Unit) =
    FlowRow(horizontalArrangement = Arrangement.spacedBy(8.dp)) {
        val goOn = stringResource(Res.string.go_on)
        Button({ onEvent(NavigationEvent.Go(place)) }) { Text(stringResource(label)) }
        OutlinedButton({ onEvent(ChatEvent.SendText(goOn)) }) { Text(goOn) }
    }

@Composable
private fun Underway(text: String) =
    Row(Modifier.padding(vertical = 12.dp), Arrangement.spacedBy(8.dp), Alignment.CenterVertically) {
        Spinner(14.dp)
        Quiet(text)
    }
