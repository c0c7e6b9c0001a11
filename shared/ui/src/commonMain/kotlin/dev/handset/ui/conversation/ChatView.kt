package dev.handset.ui.conversation

import androidx.compose.foundation.BorderStroke
import androidx.compose.foundation.layout.BoxWithConstraints
import androidx.compose.foundation.layout.Column
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.heightIn
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.widthIn
import androidx.compose.foundation.rememberScrollState
import androidx.compose.foundation.shape.RoundedCornerShape
import androidx.compose.foundation.verticalScroll
import androidx.compose.material3.Surface
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.remember
import androidx.compose.ui.Alignment
import androidx.compose.ui.Modifier
import androidx.compose.ui.unit.dp
import dev.handset.ui.Res
import dev.handset.ui.activity.ReceiptView
import dev.handset.ui.connect
import dev.handset.ui.demo_about
import dev.handset.ui.parts.Empty
import dev.handset.ui.parts.HANDSET
import dev.handset.ui.state.ChatEvent
import dev.handset.ui.state.ChatState
import dev.handset.ui.state.Destination
import dev.handset.ui.state.NavigationEvent
import dev.handset.ui.task_battery
import dev.handset.ui.task_messages
import dev.handset.ui.task_rule
import dev.handset.ui.theme.Look
import dev.handset.ui.welcome
import dev.handset.ui.welcome_about
import org.jetbrains.compose.resources.stringResource

/** A conversation with its composer, as the main screen and the quick panel both show it. */
@Composable
internal fun ChatView(state: ChatState, modifier: Modifier = Modifier, onEvent: (ChatEvent) -> Unit) =
    BoxWithConstraints(modifier) {
        val actions = remember(state.pictures, onEvent) {
            RowActions(copy = { onEvent(ChatEvent.CopyText(it)) }, image = state.pictures::load)
        }
        val room = maxHeight * 0.85f
        Column(Modifier.widthIn(max = 748.dp).align(Alignment.TopCenter)) {
            if (state.welcome != null) {
                Welcome(state.welcome.scriptedPrompts, Modifier.weight(1f), onEvent)
            } else {
                val space = Modifier.weight(1f).fillMaxWidth()
                val footer = state.footer
                val readEarlier = { onEvent(ChatEvent.ReadEarlier) }
                val receipt: @Composable (IntRange) -> Unit = { turn ->
                    val ofTurn = state.receipts.filter { it.receipt.errand.row in turn }
                    ofTurn.forEach { ReceiptView(it, onUndo = onEvent) }
                    DoAgainButton(state, turn, onEvent)
                }
                WithPreview(state.preview, space) { rest ->
                    Stream(state.rows, state.inTurn, actions, rest, state.earlierRows, readEarlier, receipt) {
                        if (footer != null) StreamFooter(footer, onEvent)
                    }
                }
            }
            Column(Modifier.heightIn(max = room).padding(8.dp, 0.dp, 8.dp, 8.dp)) {
                if (state.card != null) {
                    CardView(state.card, state.restricted, onEvent)
                } else {
                    Dock(state.dock, onEvent)
                    Composer(state.composer, onEvent)
                }
            }
        }
    }

@Composable
private fun Welcome(scripted: List<String>?, modifier: Modifier, onEvent: (ChatEvent) -> Unit) =
    Column(modifier.verticalScroll(rememberScrollState())) {
        val about = stringResource(if (scripted == null) Res.string.welcome_about else Res.string.demo_about)
        Empty(HANDSET, stringResource(Res.string.welcome), about) {
            if (scripted != null) {
                TextButton({ onEvent(NavigationEvent.Go(Destination.Setup)) }) {
                    Text(stringResource(Res.string.connect), color = Look.colors.secondary)
                }
            }
            Suggestions(scripted ?: firstTasks()) { onEvent(ChatEvent.SendText(it)) }
        }
    }

@Composable
fun firstTasks() = listOf(
    stringResource(Res.string.task_battery),
    stringResource(Res.string.task_messages),
    stringResource(Res.string.task_rule),
)

@Composable
fun Suggestions(prompts: List<String>, onPrompt: (String) -> Unit) = prompts.forEach { prompt ->
    val border = BorderStroke(1.dp, Look.colors.outlineVariant)
    Surface({ onPrompt(prompt) }, Modifier.fillMaxWidth(), shape = RoundedCornerShape(14.dp), border = border) {
        Text(prompt, Modifier.padding(16.dp, 13.dp), style = Look.type.bodyMedium)
    }
}
