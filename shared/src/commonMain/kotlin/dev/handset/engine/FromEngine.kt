package dev.handset.engine

import dev.handset.capability.Call
import dev.handset.capability.Content
import dev.handset.capability.EngineRating
import dev.handset.capability.ToolDescriptor
import dev.handset.capability.ToolResult
import dev.handset.policy.Reads
import dev.handset.policy.Risk
import dev.handset.policy.Scope
import dev.handset.wire.notification
import dev.handset.wire.request
import dev.handset.words.Words
import dev.handset.words.inSequence
import dev.handset.words.verbatim
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.JsonElement
import kotlinx.serialization.json.JsonObject

/** What the engine sends to the host. */
object FromEngine {
    val approve = request<Approve, Decision>("approval/request")
    val keepInTrash = request<Keep, Kept>("trash/keep")
    val fitPicture = request<PictureAt, Fitted>("picture/fit")
    val readClock = request<Empty, PhoneTime>("clock/read")
    val ask = request<Ask, Answers>("user-question/ask")
    val storedEvents = request<EventsFrom, Events>("session/events")
    val listTools = request<Empty, Tools>("capability/list")
    val invoke = request<Invoke, ToolResult>("capability/invoke")
    val simulate = request<Command, CommandOutput>("simulator/command")
    val storage = request<Empty, StorageAccess>("simulator/storage")
    val fetchPage = request<FetchPage, Fetched>("simulator/fetch")
    val searchPages = request<SearchPages, PageHits>("simulator/search")
    val storeToken = request<IssuedToken, Empty>("account/store")
    val signInChanged = notification<ChangedAttempt>("account.changed")
    val sessionExpired = notification<ExpiredToken>("account.session-expired")
    val event = notification<Event>("session.event")
    val status = notification<Status>("session.status")
    val subagentStarted = notification<SubagentStarted>("subagent.started")
    val subagentFinished = notification<SubagentFinished>("subagent.finished")
    val cancelCall = notification<CancelCall>("capability/cancel")
    val unfinished = notification<Unfinished>("turn/unfinished")
    val spent = notification<SpentSoFar>("budget/spent")
    val overBudget = notification<OverBudget>("budget/exceeded")

    @Serializable
    data class Approve(
        val sessionId: String,
        val rootSessionId: String,
        val callId: String,
        val toolName: String,
        val args: JsonElement,
        val risk: Risk,
        val reason: String,
        val reads: Reads? = null,
        val needsFiles: Boolean = false,
        /** The [reason] with its key, if the engine worded it itself. */
        val why: EngineWords? = null,
        /** Follows [why], for what may not be undone. */
        val warning: EngineWords? = null,
        val summary: EngineWords? = null,
        val sends: String? = null,
        val destination: Scope? = null,
        val staysOnPhone: Boolean = false,
        val scopes: Set<Scope> = emptySet(),
        /** The calls that follow it in the model's reply, each as it would be asked about. */
        val later: List<Approve> = emptyList(),
    ) {
        val call get() = Call(sessionId, rootSessionId, callId, toolName, args)

        val rating
            get() = EngineRating(
                risk = risk,
                why = why?.let {
                    listOfNotNull(it, warning).map(EngineWords::toWords).inSequence()
                } ?: verbatim(reason),
                summary = summary?.toWords(),
                reads = reads,
                needsFiles = needsFiles,
                sends = sends,
                destination = destination,
                staysOnPhone = staysOnPhone,
                scopes = scopes,
            )
    }

    @Serializable
    data class EngineWords(val key: String, val template: String, val args: Map<String, String>) {
        fun toWords() = Words(key, template, args.mapValues { verbatim(it.value) })
    }

    @Serializable
    data class EventsFrom(val sessionId: String, val fromSeq: Long)

    @Serializable
    data class Events(val events: List<JsonObject>)

    @Serializable
    data class Decision(val outcome: Outcome, val reason: String? = null, val marks: Marks? = null)

    /** What the conversation has read so far, which a file that the call writes then carries. */
    @Serializable
    data class Marks(val strangers: Boolean, val private: Boolean)

    @Serializable
    enum class Outcome {
        @SerialName("allowed-once")
        Allowed,

        @SerialName("rejected")
        Rejected,

        @SerialName("cancelled")
        Cancelled,
    }

    @Serializable
    data class Keep(val path: String)

    /** The [id] of the copy in the trash, or the [problem] that the model is told. */
    @Serializable
    data class Kept(val id: String? = null, val problem: String? = null)

    @Serializable
    data class PictureAt(val path: String)

    /** The picture's [parts] with a [note] on them, or the [problem] that the model is told. */
    @Serializable
    data class Fitted(val parts: List<Content> = emptyList(), val note: String? = null, val problem: String? = null)

    @Serializable
    data class PhoneTime(val nowMs: Long, val timeZone: String)

    @Serializable
    data class Ask(val sessionId: String, val rootSessionId: String, val callId: String, val questions: List<Question>)

    @Serializable
    data class Answers(val answers: List<QuestionAnswer>)

    @Serializable
    data class Tools(
        val tools: List<ToolDescriptor>,
        val switchedOff: Set<ToolCategory> = emptySet(),
        val shelves: Map<String, List<String>> = emptyMap(),
        val everyday: Map<String, List<String>> = emptyMap(),
    )

    @Serializable
    data class Invoke(
        val sessionId: String,
        val rootSessionId: String,
        val callId: String,
        val tool: String,
        val args: JsonElement,
        val timeoutMs: Long,
    )

    @Serializable
    data class Command(val argv: List<String>)

    @Serializable
    data class FetchPage(val url: String)

    /** The [page], or the [problem] that the model is told. */
    @Serializable
    data class Fetched(val page: FetchedPage? = null, val problem: String? = null)

    @Serializable
    data class FetchedPage(val url: String, val status: Int, val html: String)

    @Serializable
    data class SearchPages(val query: String)

    @Serializable
    data class PageHits(val hits: List<PageHit>, val problem: String? = null)

    @Serializable
    data class PageHit(val url: String, val title: String, val snippet: String)

    @Serializable
    data class SpentSoFar(val sessionId: String, val added: Spent, val spent: Spent)

    @Serializable
    data class Event(val sessionId: String, val event: JsonObject)

    @Serializable
    data class Status(val sessionId: String, val status: Activity)

    @Serializable
    enum class Activity {
        @SerialName("idle")
        Idle,

        @SerialName("running")
        Running,
    }

    @Serializable
    data class SubagentStarted(val parentSessionId: String, val childSessionId: String)

    @Serializable
    data class SubagentFinished(
        val parentSessionId: String,
        val childSessionId: String,
        val provider: String,
        val agentId: String,
        val status: String,
        val stopReason: String,
        val lastAssistantMessage: JsonElement? = null,
    )

    @Serializable
    data class CancelCall(val sessionId: String, val callId: String, val reason: String)

    /** [kind] is stored as it comes, here and in [OverBudget], and the projection reads it. */
    @Serializable
    data class Unfinished(val sessionId: String, val kind: String, val message: String)

    @Serializable
    data class OverBudget(val sessionId: String, val kind: String, val used: Double, val limit: Double)
}
