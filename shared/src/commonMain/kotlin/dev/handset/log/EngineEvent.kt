package dev.handset.log

import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonElement

/** The events of dsh that Handset reads, with the fields that it reads. dsh declares them in `SessionEventMap`. */
@Serializable
sealed interface EngineEvent : EventData {
    /** What dsh logs only between a turn's start and its end, and the transcript shows there. */
    @Serializable
    sealed interface PartOfTurn : EngineEvent

    @Serializable
    @SerialName("turn/start")
    data object TurnStarted : EngineEvent

    @Serializable
    @SerialName("turn/end")
    data class TurnEnded(val reason: EndReason = EndReason()) : PartOfTurn

    @Serializable
    @SerialName("step/start")
    data object StepStarted : EngineEvent

    @Serializable
    @SerialName("request/header")
    data class HeaderChanged(val header: LoggedHeader) : EngineEvent

    /** An event's data, and also what waits in an inbox. */
    @Serializable
    @SerialName("user/message")
    data class UserMessage(
        val id: String = "",
        val source: MessageSource = MessageSource(),
        override val content: List<LoggedBlock> = emptyList(),
    ) : PartOfTurn,
        HasBlocks {
        /** Plugins speak to the model in user messages too. */
        val isFromUser get() = source.kind == "user"
    }

    /** [target] names one of the engine's inboxes. */
    @Serializable
    @SerialName("agent/inbox/spliced")
    data class InboxSpliced(
        val target: String = "",
        val start: Int = 0,
        val removedCount: Int = 0,
        val inserted: List<UserMessage> = emptyList(),
        private val outcome: String? = null,
    ) : EngineEvent {
        /** Otherwise the engine has taken what it removed. */
        val isCancellation get() = outcome == "canceled"
    }

    @Serializable
    @SerialName("assistant/chunk")
    data class ChunkStreamed(val chunk: StreamedChunk) : PartOfTurn

    @Serializable
    @SerialName("assistant/message")
    data class ReplyFinished(
        val message: LoggedMessage = LoggedMessage(),
        val usage: TokenCounts = TokenCounts(),
        val interrupted: Boolean = false,
    ) : PartOfTurn

    @Serializable
    @SerialName("llm/retry")
    data class RequestRetried(val retry: Int, val maxRetries: Int, val failure: ModelFailure) : PartOfTurn

    /** [arguments] are as the model wrote them. */
    @Serializable
    @SerialName("tool/call")
    data class ToolCalled(val callId: String, val name: String, val arguments: String = "") : PartOfTurn

    @Serializable
    @SerialName("tool/result")
    data class ToolAnswered(
        private val message: LoggedMessage,
        /** The call that made this one. The model hears of this result only through that one's. */
        val parentCallId: String? = null,
    ) : PartOfTurn {
        init {
            requireNotNull(message.content.firstOrNull()?.toolCallId)
        }

        val result: LoggedBlock get() = message.content.first()
        val callId: String get() = checkNotNull(result.toolCallId)
        val ok: Boolean get() = !result.isError
    }

    /** One action of a [SCREEN_STEPS] call. It is decoded into a [ToolCalled], since it is a call like any other. */
    @Serializable
    @SerialName("tool/code-dispatch-start")
    data class InnerCalled(val subCallId: String, val name: String, val arguments: JsonElement) : EngineEvent {
        val asCall get() = ToolCalled(subCallId, name, "$arguments")
    }

    /** Its result, which is decoded into a [ToolAnswered]. */
    @Serializable
    @SerialName("tool/code-dispatch")
    data class InnerAnswered(
        val parentCallId: String,
        val subCallId: String,
        val isError: Boolean,
        val content: List<LoggedBlock>,
    ) : EngineEvent {
        val asAnswer: ToolAnswered
            get() = ToolAnswered(
                LoggedMessage(listOf(LoggedBlock(toolCallId = subCallId, isError = isError, content = content))),
                parentCallId,
            )
    }

    /** A `tool/result` that replaces an old one with a shorter one, for the model. The user keeps the original. */
    data object ResultPruned : EngineEvent

    @Serializable
    @SerialName("todo/write")
    data class TodosWritten(val todos: List<LoggedTodo>) : EngineEvent

    @Serializable
    @SerialName("plan/mode")
    data class PlanningChanged(val active: Boolean) : EngineEvent

    @Serializable
    @SerialName("session/title")
    data class Titled(val title: String) : EngineEvent

    @Serializable
    @SerialName("compaction/summary")
    data class HistoryCompacted(val summary: JsonElement? = null) : EngineEvent
}

/** The engine's tool that only makes other calls. A transcript shows those in its place. */
const val SCREEN_STEPS = "screen_steps"

/** What the user or the model said in this event, if anything. */
val LogEvent.spokenText: String?
    get() = when (val event = data) {
        is EngineEvent.UserMessage if event.isFromUser -> event.text.ifBlank { null }
        is EngineEvent.ReplyFinished -> event.message.text.ifBlank { null }
        else -> null
    }
