package dev.handset.ui.conversation

import androidx.compose.foundation.layout.FlowRow
import androidx.compose.foundation.layout.PaddingValues
import androidx.compose.foundation.layout.Row
import androidx.compose.foundation.layout.fillMaxWidth
import androidx.compose.foundation.layout.padding
import androidx.compose.foundation.layout.width
import androidx.compose.foundation.lazy.LazyColumn
import androidx.compose.foundation.lazy.items
import androidx.compose.foundation.lazy.rememberLazyListState
import androidx.compose.foundation.text.selection.SelectionContainer
import androidx.compose.material3.ButtonDefaults
import androidx.compose.material3.Text
import androidx.compose.material3.TextButton
import androidx.compose.runtime.Composable
import androidx.compose.runtime.DisposableEffect
import androidx.compose.runtime.LaunchedEffect
import androidx.compose.runtime.collectAsState
import androidx.compose.runtime.getValue
import androidx.compose.runtime.mutableStateOf
import androidx.compose.runtime.remember
import androidx.compose.runtime.setValue
import androidx.compose.runtime.snapshotFlow
import androidx.compose.ui.Modifier
import androidx.compose.ui.draw.drawBehind
import androidx.compose.ui.focus.FocusRequester
import androidx.compose.ui.focus.focusRequester
import androidx.compose.ui.geometry.Size
import androidx.compose.ui.platform.LocalDensity
import androidx.compose.ui.unit.dp
import dev.handset.policy.Answer
import dev.handset.policy.ApprovalReply
import dev.handset.ui.Res
import dev.handset.ui.allow_and_remember
import dev.handset.ui.allow_for_good
import dev.handset.ui.allow_for_task
import dev.handset.ui.allow_in_chat
import dev.handset.ui.allow_once
import dev.handset.ui.approval_title
import dev.handset.ui.back
import dev.handset.ui.card_read_first
import dev.handset.ui.card_skip_to_end
import dev.handset.ui.parts.Field
import dev.handset.ui.parts.Quiet
import dev.handset.ui.reason_field
import dev.handset.ui.reason_title
import dev.handset.ui.reject
import dev.handset.ui.reject_with_reason
import dev.handset.ui.rules.RehearsalUnderWay
import dev.handset.ui.rules.RulePreviewView
import dev.handset.ui.state.Card
import dev.handset.ui.state.CardEvent
import dev.handset.ui.state.CardPiece
import dev.handset.ui.theme.Look
import kotlinx.coroutines.flow.first
import org.jetbrains.compose.resources.stringResource

/** With more pieces than this, paging to the end would take dozens of taps. */
private const val MOST_PIECES_TO_PAGE = 3

private const val CHOICES_KEY = "choices"
private const val REHEARSAL_KEY = "rehearsal"

@Composable
internal fun ApprovalCard(card: Card.Approval, onEvent: (CardEvent) -> Unit, onTyping: (Boolean) -> Unit) {
    var isGivingReason by remember { mutableStateOf(false) }
    if (isGivingReason) {
        ReasonCard(card, onEvent, onTyping, onBack = { isGivingReason = false })
    } else {
        RequestCard(card, onEvent, onGiveReason = { isGivingReason = true })
    }
}

/** The narrowest yes and the no are always in view. The other choices come after the text, and so after its end. */
@Composable
private fun RequestCard(card: Card.Approval, onEvent: (CardEvent) -> Unit, onGiveReason: () -> Unit) {
    fun answer(answer: Answer) = onEvent(CardEvent.Answered(card, ApprovalReply(answer)))
    val list = rememberLazyListState()
    var hasShownEnd by remember { mutableStateOf(false) }
    LaunchedEffect(list) {
        // A rehearsal is no part of what is allowed, so nobody has to read it to its end.
        snapshotFlow { list.layoutInfo.visibleItemsInfo.lastOrNull()?.key }
            .first { it == CHOICES_KEY || it == REHEARSAL_KEY }
        hasShownEnd = true
    }
    val narrowest = card.request.yeses.first()
    val readFirst = stringResource(Res.string.card_read_first)
    val buttons = listOf(
        CardButton(labelOf(Answer.Reject)) { answer(Answer.Reject) },
        CardButton(labelOf(narrowest), isMain = true, isEnabled = hasShownEnd, readFirst) { answer(narrowest) },
    )
    val callCount = card.text.summaries.size
    CardFrame(stringResource(Res.string.approval_title), buttons, list, onEvent) { isArmed ->
        LazyColumn(Modifier.fillMaxWidth(), list, PaddingValues(top = 6.dp)) {
            if (card.pieces.size - callCount >= MOST_PIECES_TO_PAGE) {
                val whyIndex = card.pieces.size + 1
                item { Link(stringResource(Res.string.card_skip_to_end)) { list.requestScrollToItem(whyIndex) } }
            }
            items(card.pieces) { PieceView(it, isListed = callCount > 1) }
            item { Quiet(card.text.why, Modifier.padding(16.dp, 8.dp, 16.dp, 0.dp)) }
            if (card.rule != null) item(REHEARSAL_KEY) { RehearsalOnCard(card) }
            item(CHOICES_KEY) {
                FlowRow {
                    for (wider in card.request.yeses.drop(1)) Link(labelOf(wider), isArmed) { answer(wider) }
                    Link(stringResource(Res.string.reject_with_reason), isArmed, onGiveReason)
                }
            }
        }
    }
}

@Composable
private fun RehearsalOnCard(card: Card.Approval) {
    val preview by card.preview.collectAsState()
    val room = Modifier.padding(16.dp, 12.dp, 16.dp, 0.dp)
    preview?.let { RulePreviewView(it, room) } ?: RehearsalUnderWay(room)
}

/** No text can draw itself a number in the margin, or get out from behind the rule that follows a line break. */
@Composable
private fun PieceView(piece: CardPiece, isListed: Boolean) =
    Row(Modifier.padding(16.dp, if (piece.number == null) 0.dp else 6.dp)) {
        if (isListed) {
            val margin = Modifier.width(26.dp * LocalDensity.current.fontScale)
            Text(piece.number?.let { "$it." }.orEmpty(), margin, Look.quiet, style = Look.type.bodyLarge)
        }
        val color = Look.colors.outline
        val ruled = Modifier.drawBehind {
            drawRect(color, size = Size(2.dp.toPx(), size.height))
        }.padding(start = 10.dp)
        SelectionContainer(if (piece.followsBreak) ruled else Modifier) {
            Text(piece.text, style = Look.type.bodyLarge)
        }
    }

@Composable
private fun Link(label: String, isEnabled: Boolean = true, onClick: () -> Unit) = TextButton(
    onClick = onClick,
    modifier = Modifier.padding(start = 8.dp),
    enabled = isEnabled,
    colors = ButtonDefaults.textButtonColors(contentColor = Look.colors.secondary),
    contentPadding = PaddingValues(horizontal = 8.dp),
) { Text(label) }

@Composable
private fun ReasonCard(
    card: Card.Approval,
    onEvent: (CardEvent) -> Unit,
    onTyping: (Boolean) -> Unit,
    onBack: () -> Unit,
) {
    var reason by remember { mutableStateOf("") }
    val buttons = listOf(
        CardButton(stringResource(Res.string.back), onClick = onBack),
        CardButton(labelOf(Answer.Reject), isMain = true) {
            onEvent(CardEvent.Answered(card, ApprovalReply(Answer.Reject, reason.trim().ifEmpty { null })))
        },
    )
    PlainCard(stringResource(Res.string.reason_title), buttons, onEvent) {
        val focus = remember { FocusRequester() }
        Field(stringResource(Res.string.reason_field), reason, Modifier.focusRequester(focus), lines = 2) {
            reason = it
        }
        LaunchedEffect(focus) { focus.requestFocus() }
    }
    DisposableEffect(card) {
        onTyping(true)
        onDispose { onTyping(false) }
    }
}

@Composable
private fun labelOf(answer: Answer) = stringResource(
    when (answer) {
        Answer.Once -> Res.string.allow_once
        Answer.ForTask -> Res.string.allow_for_task
        Answer.ForConversation -> Res.string.allow_in_chat
        Answer.Always -> Res.string.allow_for_good
        Answer.Remember -> Res.string.allow_and_remember
        Answer.Reject -> Res.string.reject
    },
)
