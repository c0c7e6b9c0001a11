package dev.handset.ui.activity

import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.lazy.LazyListScope
import androidx.compose.foundation.lazy.items
import androidx.compose.material.icons.Icons
import androidx.compose.material.icons.outlined.Delete
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableIntStateOf
import androidx.compose.runtime.saveable.rememberSaveable
import androidx.compose.runtime.setValue
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import dev.handset.ui.Res
import dev.handset.ui.activity
import dev.handset.ui.activity_by_rule
import dev.handset.ui.activity_none
import dev.handset.ui.activity_none_about
import dev.handset.ui.activity_receipts
import dev.handset.ui.activity_trash
import dev.handset.ui.activity_trash_none
import dev.handset.ui.activity_trash_none_about
import dev.handset.ui.activity_trash_restore
import dev.handset.ui.parts.Line
import dev.handset.ui.parts.Loading
import dev.handset.ui.parts.Page
import dev.handset.ui.parts.RECEIPT
import dev.handset.ui.parts.SectionTitle
import dev.handset.ui.parts.Tabs
import dev.handset.ui.parts.empty
import dev.handset.ui.parts.inZone
import dev.handset.ui.state.ActivityEvent
import dev.handset.ui.state.ActivityState
import dev.handset.ui.state.NavigationEvent
import dev.handset.ui.words.localized
import org.jetbrains.compose.resources.stringResource

@Composable
internal fun ActivityScreen(state: ActivityState, onEvent: (ActivityEvent) -> Unit) {
    var tab by rememberSaveable { mutableIntStateOf(0) }
    val labels = listOf(stringResource(Res.string.activity_receipts), stringResource(Res.string.activity_trash))
    Page(stringResource(Res.string.activity), { onEvent(NavigationEvent.Back) }) {
        item { Tabs(labels, tab, Modifier.padding(horizontal = 4.dp)) { tab = it } }
        when {
            state.receipts == null -> item { Loading() }
            tab == 0 -> receipts(state, onEvent)
            else -> trash(state, onEvent)
        }
    }
}

private fun LazyListScope.receipts(state: ActivityState, onEvent: (ActivityEvent) -> Unit) {
    val days = state.receipts.orEmpty().groupBy { it.receipt.at.inZone(state.zone).substringBefore(' ') }
    if (days.isEmpty()) empty(RECEIPT, Res.string.activity_none, Res.string.activity_none_about)
    for ((day, receipts) in days) {
        item(key = day) { SectionTitle(day) }
        items(receipts, key = { it.receipt.errand.id }) { each ->
            val errand = each.receipt.errand
            val title = errand.title.localized()
            val what = if (errand.isRule) stringResource(Res.string.activity_by_rule, title) else title
            val time = each.receipt.at.inZone(state.zone).substringAfter(' ')
            ReceiptView(each, Modifier.padding(horizontal = 16.dp), heading = "$time  $what", onEvent)
        }
    }
}

private fun LazyListScope.trash(state: ActivityState, onEvent: (ActivityEvent) -> Unit) {
    if (state.trash.isEmpty()) {
        empty(Icons.Outlined.Delete, Res.string.activity_trash_none, Res.string.activity_trash_none_about)
    }
    items(state.trash, key = { it.id }) { file ->
        val facts = listOf(file.path.substringBeforeLast('/'), file.extent.localized(), file.at.inZone(state.zone))
        Line(file.path.substringAfterLast('/'), facts.joinToString(" · ")) {
            TextButton({ onEvent(ActivityEvent.RestoreFromTrash(file.id)) }) {
                Text(stringResource(Res.string.activity_trash_restore))
            }
        }
    }
}
