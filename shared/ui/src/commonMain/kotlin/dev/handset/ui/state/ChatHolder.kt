package dev.handset.ui.state

import androidx.compose.foundation.text.input.TextFieldState
import androidx.compose.foundation.text.input.clearText
import androidx.compose.foundation.text.input.setTextAndPlaceCursorAtEnd
import androidx.compose.material3.Text
import androidx.compose.runtime.snapshotFlow
import androidx.compose.ui.graphics.ImageBitmap
import androidx.compose.ui.semantics.getOrNull
import dev.handset.capability.Content
import dev.handset.capability.ENGINE_TOOLS
import dev.handset.core.Core
import dev.handset.projection.Queued
import dev.handset.projection.Record
import dev.handset.projection.Row
import dev.handset.projection.Transcript
import dev.handset.projection.Usage
import dev.handset.provider.limitsOf
import dev.handset.provider.resolve
import dev.handset.rules.authoring.mayChangeThePhone
import dev.handset.session.Conversation
import dev.handset.session.Mode
import dev.handset.session.SessionOptions
import dev.handset.session.recordsOf
import kotlinx.coroutines.async
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.collectLatest
import kotlinx.coroutines.flow.distinctUntilChanged
import kotlinx.coroutines.flow.drop
import kotlinx.coroutines.flow.getAndUpdate
import kotlinx.coroutines.flow.map
import kotlinx.coroutines.flow.update
import okio.Path
import org.jetbrains.compose.resources.decodeToImageBitmap
import kotlin.time.Duration.Companion.milliseconds

/** One open conversation, and what the user is composing in it. */
class ChatHolder internal constructor(
    val conversation: Conversation,
    private val core: Core,
    private val platform: Platform,
    private val settings: SettingsHolder,
    private val activity: ActivityHolder,
    private val cards: Cards,
    private val work: Work,
    private val navigate: (NavigationEvent) -> Unit,
    private val onChange: () -> Unit,
) {
    val draft = TextFieldState(conversation.draft)
    private val attached = MutableStateFlow(emptyList<Attachment>())

    /** From Send until the engine has the message, which takes a moment if it must start. */
    private val sendingNow = MutableStateFlow(false)
    private val pictures = PictureLoader { image(it) }
    private val preview = previewOf(core)
    private val receipts = MutableStateFlow(emptyList<ReceiptState>())

    private val actingTools = (core.hub.descriptors.map { it.name } + ENGINE_TOOLS.map { it.name })
        .filter(core.hub.index::mayChangeThePhone).toSet()

    private val watching = listOf(
        work.launch { activity.receiptsOf(conversation.id).collect(receipts) },
        work.launch {
            snapshotFlow { "${draft.text}" }.drop(1).collectLatest { text ->
                delay(300.milliseconds)
                work.launch { conversation.draft = text }
            }
        },
        work.launch {
            conversation.transcript.map { it.title to it.inTurn }.distinctUntilChanged().collect { refresh() }
        },
    )

    internal fun state(showsWelcome: Boolean): StateFeed<ChatState> = feedOf(
        conversation.transcript,
        conversation.state,
        conversation.options,
        sendingNow,
        attached,
        receipts,
        cards.open,
        settings.settings,
        settings.ready,
        core.backgroundUse.conversation,
    ) {
        val transcript = conversation.transcript.value
        val run = conversation.state.value
        val composer = composerState(transcript, isBusy = !run.isAtRest || sendingNow.value)
        val isWelcoming = showsWelcome && transcript.rows.isEmpty() && !composer.isBusy
        ChatState(
            composer = composer,
            pictures = pictures,
            rows = transcript.rows,
            earlierRows = transcript.earlierRows,
            inTurn = transcript.inTurn,
            receipts = receipts.value,
            actingTools = actingTools,
            footer = footerOf(transcript, run, sendingNow.value),
            welcome = if (isWelcoming) WelcomeState(platform.scriptedPrompts(composer.model)) else null,
            // The engine's inbox holds each message for a moment, even when nothing is ahead of it.
            dock = DockState(transcript.todos, transcript.queued.filter { it.isHeld || transcript.isUnfinished }),
            card = cards.open.value.find { it.first == conversation.id }?.second,
            restricted = settings.restricted,
            preview = preview.takeIf { core.backgroundUse.conversation.value == conversation.id },
        )
    }

    private fun composerState(transcript: Transcript, isBusy: Boolean): ComposerState {
        val current = settings.settings.value
        val options = conversation.options.value
        val model = current.allProviders.resolve(options.model, current.defaultModel).choice
        val provider = current.allProviders.first { it.id == model.provider }
        val window = provider.limitsOf(provider.model(model.model)).contextWindow
        val used = (transcript.rows.lastOrNull { it is Row.Reply && it.usage != Usage() } as? Row.Reply)?.usage
        return ComposerState(
            draft = draft,
            options = options,
            model = model,
            providers = settings.ready.value,
            modes = current.allModes,
            canChangeMode = transcript.rows.isEmpty() && !isBusy,
            contextShare = (used?.run { input + cacheRead + output } ?: 0).toFloat().div(window).coerceAtMost(1f),
            isBusy = isBusy,
            attachments = attached.value,
        )
    }

    /** Null while they load. They are read again for each new row. */
    internal fun trajectory(): StateFeed<List<Record>?> {
        val rowCounts = conversation.transcript.map { it.earlierRows + it.rows.size }.distinctUntilChanged()
        return rowCounts.map<Int, List<Record>?> { records() }.startingAs(null)
    }

    fun on(event: ChatEvent) {
        when (event) {
            is NavigationEvent -> navigate(event)
            is NeedEvent -> settings.on(event)
            is CardEvent.Answered<*> -> event.deliver()
            CardEvent.StopTask -> stop()
            ChatEvent.SendDraft -> send()
            is ChatEvent.SendText -> send(event.text)
            ChatEvent.ContinueTask -> continueTask()
            ChatEvent.ReadEarlier -> readEarlier()
            is UndoReceipt -> activity.undo(event.id)
            is ChatEvent.OfferAgain -> navigate(NavigationEvent.Go(Destination.DoAgain(conversation.id, event.row)))
            is ChatEvent.CopyText -> copy(event.text)
            is ChatEvent.EditQueued -> edit(event.message)
            is ChatEvent.SendQueuedNow -> sendNow(event.message)
            is ChatEvent.RemoveQueued -> remove(event.message)
            ChatEvent.PickAttachments -> pickAttachments()
            is ChatEvent.RemoveAttachment -> detach(event.attachment)
            is ChatEvent.ChoosePreset -> configure { copy(preset = event.preset) }
            is ChatEvent.ChooseMode -> choose(event.mode)
            is ChatEvent.ChooseModel -> configure { copy(model = event.model) }
        }
    }

    /** For a conversation that is deleted, whose draft must not be stored again. */
    internal fun close() = watching.forEach { it.cancel() }

    private suspend fun refresh() {
        core.conversations.flush()
        onChange()
    }

    /** A message that cannot be sent goes back into the composer. */
    fun send(text: String = "${draft.text}") {
        val extras = attached.value
        if ((text.isBlank() && extras.isEmpty()) || sendingNow.getAndUpdate { true }) return
        if (text == "${draft.text}") draft.clearText()
        attached.value = emptyList()
        work.launch {
            try {
                settings.reload()
                val words = listOfNotNull(text.trim().ifEmpty { null }?.let(Content::Text))
                val files = extras.flatMap { it.toContent(core.device.storage) }
                conversation.send(words + files, reads = extras.map { it.reads })
            } catch (failure: Exception) {
                val isQueued = conversation.transcript.value.queued.any { it.text.startsWith(text.trim()) }
                if (!isQueued) addToDraft(text, extras)
                throw failure
            } finally {
                sendingNow.value = false
            }
        }
    }

    internal fun addToDraft(text: String, extras: List<Attachment> = emptyList()) {
        draft.setTextAndPlaceCursorAtEnd("$text\n${draft.text}".trim())
        attached.update { extras + it }
    }

    private fun readEarlier() = work.launch { conversation.readEarlier() }

    private fun stop() = work.launch { conversation.stop() }

    private fun continueTask() = work.launch { conversation.continueTask() }

    private fun remove(queued: Queued) = work.launch { conversation.unqueue(queued.id) }

    private fun edit(queued: Queued) = work.launch { if (conversation.unqueue(queued.id)) addToDraft(queued.text) }

    private fun sendNow(queued: Queued) = work.launch {
        if (conversation.unqueue(queued.id)) conversation.send(listOf(Content.Text(queued.text)), steer = true)
    }

    private fun pickAttachments() = work.launch { attach(platform.pickFiles()) }

    internal suspend fun attach(files: List<Path>) = files.forEach { path ->
        val added = attachmentOf(path, core.files, core.device.pictures)
        attached.update { it.with(added) }
    }

    fun attach(attachment: Attachment) = attached.update { it + attachment }

    private fun detach(attachment: Attachment) = attached.update { it - attachment }

    fun configure(change: SessionOptions.() -> SessionOptions) =
        work.launch { conversation.configure(conversation.options.value.change()) }

    private fun choose(mode: Mode) = configure {
        copy(mode = mode.id, preset = if (mode.permission == null) preset else core.settings.value.presetFor(mode))
    }

    private fun copy(text: String) = work.launch { platform.copy(conversation.withoutPasswords(text)) }

    private suspend fun image(id: String): ImageBitmap? = work.scope.async {
        runCatching {
            core.engineData.readImage(id.substringAfter(':'))?.toByteArray()?.decodeToImageBitmap()
        }.getOrNull()
    }.await()

    private suspend fun records(): List<Record> = work.read {
        core.conversations.flush()
        core.sessions.recordsOf(conversation.id)
    }
}
