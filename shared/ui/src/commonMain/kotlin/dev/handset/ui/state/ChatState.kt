package dev.handset.ui.state

import androidx.compose.foundation.text.input.TextFieldState
import androidx.compose.runtime.Immutable
import androidx.compose.runtime.Stable
import androidx.compose.ui.graphics.ImageBitmap
import dev.handset.device.Permission
import dev.handset.policy.Preset
import dev.handset.projection.Ending
import dev.handset.projection.Queued
import dev.handset.projection.Row
import dev.handset.projection.Todo
import dev.handset.projection.Transcript
import dev.handset.provider.ModelChoice
import dev.handset.provider.Provider
import dev.handset.session.Mode
import dev.handset.session.RunState
import dev.handset.session.SessionOptions

/** It is new for each streamed word. [dock] and [composer] then stay equal, and so are not composed again. */
data class ChatState(
    val composer: ComposerState,
    val pictures: PictureLoader,
    val rows: List<Row> = emptyList(),
    /** How many lie before [rows], and are not read yet. */
    val earlierRows: Int = 0,
    val inTurn: Boolean = false,
    val receipts: List<ReceiptState> = emptyList(),
    /** The tools that make a task worth offering to do again. */
    val actingTools: Set<String> = emptySet(),
    val footer: ChatFooter? = null,
    /** Shown in place of the rows. */
    val welcome: WelcomeState? = null,
    val dock: DockState = DockState(),
    /** Shown in place of the dock and the composer. */
    val card: Card<*>? = null,
    val restricted: Set<Permission> = emptySet(),
    /** While this conversation has the background display. */
    val preview: PreviewSource? = null,
)

/** Pictures are not in the state, since only those in view are read. */
@Stable
fun interface PictureLoader {
    /** Null if it has gone. */
    suspend fun load(id: String): ImageBitmap?
}

/** [scriptedPrompts] are what the model can answer, if it is only a script. */
@Immutable
data class WelcomeState(val scriptedPrompts: List<String>? = null)

@Immutable
data class DockState(val todos: List<Todo> = emptyList(), val queued: List<Queued> = emptyList())

/** The text field edits [draft] in place, as input methods need. */
@Stable
data class ComposerState(
    val draft: TextFieldState,
    val options: SessionOptions,
    val model: ModelChoice,
    val providers: List<Provider>,
    val modes: List<Mode>,
    val canChangeMode: Boolean = true,
    /** How full the model's window was at its last answer. */
    val contextShare: Float = 0f,
    val isBusy: Boolean = false,
    val attachments: List<Attachment> = emptyList(),
)

/** Under the last row: what is going on, or the way forward. */
enum class ChatFooter {
    AwaitsNetwork,
    AwaitsRestart,
    Working,
    CanContinue,
    OverBudget,
    ProviderFault,
    SignedOut,
    CanAskAgain,
}

internal fun footerOf(transcript: Transcript, run: RunState, isSending: Boolean): ChatFooter? {
    val ending = (transcript.rows.lastOrNull { it !is Row.Notice } as? Row.TurnEnd)?.ending
    return when {
        run.awaiting == RunState.Awaited.Network -> ChatFooter.AwaitsNetwork
        run.awaiting == RunState.Awaited.Restart -> ChatFooter.AwaitsRestart
        run.needsProcessor || isSending -> ChatFooter.Working
        run.isBusy -> null
        transcript.canContinue -> ChatFooter.CanContinue
        ending is Ending.Blocked && ending.code == "BUDGET" -> ChatFooter.OverBudget
        ending is Ending.Failed && ending.code == "SIGN_IN_REQUIRED" -> ChatFooter.SignedOut
        ending is Ending.Failed && ending.code in PROVIDER_FAULTS -> ChatFooter.ProviderFault
        ending is Ending.Failed || ending is Ending.Unfinished -> ChatFooter.CanAskAgain
        else -> null
    }
}

private val PROVIDER_FAULTS = setOf("AUTH", "QUOTA", "MODEL_NOT_AVAILABLE")

sealed interface ChatEvent {
    data object SendDraft : ChatEvent

    data class SendText(val text: String) : ChatEvent

    data object ContinueTask : ChatEvent

    data object ReadEarlier : ChatEvent

    /** For the task that has this [row]. */
    data class OfferAgain(val row: Int) : ChatEvent

    data class CopyText(val text: String) : ChatEvent

    data class EditQueued(val message: Queued) : ChatEvent

    data class SendQueuedNow(val message: Queued) : ChatEvent

    data class RemoveQueued(val message: Queued) : ChatEvent

    data object PickAttachments : ChatEvent

    data class RemoveAttachment(val attachment: Attachment) : ChatEvent

    data class ChoosePreset(val preset: Preset) : ChatEvent

    data class ChooseMode(val mode: Mode) : ChatEvent

    data class ChooseModel(val model: ModelChoice) : ChatEvent
}
