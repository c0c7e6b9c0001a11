package dev.handset.rules

import dev.handset.policy.Reads
import dev.handset.rules.conditions.ConditionResult
import dev.handset.rules.triggers.Slot
import dev.handset.words.Words
import dev.handset.words.verbatim
import dev.handset.words.words
import kotlinx.serialization.EncodeDefault
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlinx.serialization.Transient
import kotlinx.serialization.json.JsonElement
import kotlin.time.Instant

/** One firing or skip of a rule. [count] is above 1 for a row of skips with one reason. */
@Serializable
data class RuleRun(
    val rule: String,
    val at: Instant,
    val outcome: RunOutcome,
    val reason: Words = verbatim(""),
    val skip: Skip? = null,
    val count: Int = 1,
    val lateSeconds: Long = 0,
    /** Which of the rule's triggers it was. Null for a run by hand. */
    val trigger: Int? = null,
    /** That trigger as it was then, since the rule may have changed. */
    val cause: Words? = null,
    val data: TriggerData = emptyMap(),
    val conditions: List<ConditionResult> = emptyList(),
    val steps: List<StepRun> = emptyList(),
    /** What the rule would have to grant for its refused calls to run. */
    val missingGrants: List<Words> = emptyList(),
    /** The same, as far as it can be added to the rule. */
    val wanted: List<Wanted> = emptyList(),
    /** What the calls that it put in the outbox would do. */
    val outbox: List<Words> = emptyList(),
    /** An agent's conversation, and its last words. */
    val session: String? = null,
    val answer: String? = null,
    val tokens: Long = 0,
    /** It leaves out the [unpricedTokens]. */
    val costCny: Double = 0.0,
    /** Older records lack it. No model was free then, so tokens that cost nothing had no price. */
    val unpricedTokens: Long = if (costCny == 0.0) tokens else 0,
    /** The id of the errand on whose receipt its steps are. */
    val errand: String? = null,
    /** While it waits, until when, and what it needs to go on. */
    val resumesAt: Instant? = null,
    @EncodeDefault(EncodeDefault.Mode.NEVER) val waiting: Waiting? = null,
    @EncodeDefault(EncodeDefault.Mode.NEVER) val handover: RunHandover? = null,
    /** In the store. */
    @Transient val key: Long = 0,
) {
    /** Those of its agent and of its `ask` steps. */
    val conversations: List<String> get() = listOfNotNull(session) + steps.mapNotNull { it.session }
}

/** All that a run needs to go on in another process. [rule] is a digest of the rule that it began under. */
@Serializable
data class Waiting(
    val until: Slot,
    val rule: String,
    val event: String,
    val progress: Progress,
    /** The key of a run that must put things back first. Its end, and not [until], ends this wait. */
    val behind: Long? = null,
)

/** The steps that are [left], and the [results] so far with what they [read]. Times in the data are in [zone]. */
@Serializable
data class Progress(
    val left: List<RuleStep>,
    val zone: String,
    val results: Map<String, String> = emptyMap(),
    val read: Set<Reads> = emptySet(),
)

/** A step that is no call has the name of its [kind] as its [tool]. [ok] is null while the outcome is unknown. */
@Serializable
data class StepRun(
    val tool: String,
    val args: JsonElement,
    val ok: Boolean?,
    /** For an `if`, the branch that it took: `then` or `else`. */
    val result: String = "",
    /** A fixed step in plain words, with its data, and when it was taken. */
    val said: Words? = null,
    val at: Instant? = null,
    /** When the run went on after this wait. */
    @EncodeDefault(EncodeDefault.Mode.NEVER) val endedAt: Instant? = null,
    /** For a person, what a call read or that it changed nothing. Its [result] is written for a model. */
    @EncodeDefault(EncodeDefault.Mode.NEVER) val outcome: Words? = null,
    val conditions: List<ConditionResult> = emptyList(),
    /** The conversation of an `ask`. */
    val session: String? = null,
    val kind: StepKind = StepKind.Call,
)

@Serializable
enum class StepKind {
    @SerialName("call")
    Call,

    @SerialName("wait")
    Wait,

    @SerialName("if")
    If,

    @SerialName("undo")
    Undo,

    @SerialName("ask")
    Ask,
}

@Serializable
enum class RunOutcome {
    @SerialName("running")
    Running,

    @SerialName("waiting")
    Waiting,

    @SerialName("done")
    Done,

    @SerialName("failed")
    Failed,

    /** Its wait was cut short by something that the person did. */
    @SerialName("stopped")
    Stopped,

    @SerialName("skipped")
    Skipped,
}

@Serializable
enum class Skip {
    @SerialName("condition")
    Condition,

    @SerialName("too-soon")
    TooSoon,

    @SerialName("daily-limit")
    DailyLimit,

    @SerialName("budget")
    Budget,

    @SerialName("own-notification")
    OwnNotification,

    @SerialName("other-sender")
    OtherSender,

    @SerialName("flapping")
    Flapping,

    @SerialName("loop")
    Loop,

    @SerialName("still-running")
    StillRunning,

    @SerialName("missed")
    Missed,

    @SerialName("background")
    Background,
}
