package dev.handset.capability

import dev.handset.log.ResultDetails
import dev.handset.policy.Reads
import dev.handset.schema.Problem
import dev.handset.words.Words
import kotlinx.serialization.EncodeDefault
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlinx.serialization.Transient

@Serializable
sealed interface Content {
    @Serializable
    @SerialName("text")
    data class Text(val text: String) : Content

    /** [data] is base64. */
    @Serializable
    @SerialName("image")
    data class Image(val mimeType: String, val data: String) : Content
}

@Serializable
enum class ErrorCode {
    @SerialName("not_authorized")
    NotAuthorized,

    @SerialName("permission_missing")
    PermissionMissing,

    @SerialName("device_locked_timeout")
    DeviceLockedTimeout,

    @SerialName("waiting_for_user")
    WaitingForUser,

    @SerialName("timeout")
    Timeout,

    @SerialName("cancelled")
    Cancelled,

    @SerialName("invalid_args")
    InvalidArgs,

    @SerialName("shizuku_unavailable")
    ShizukuUnavailable,

    @SerialName("needs_user")
    NeedsUser,

    @SerialName("failed")
    Failed,
}

@Serializable
data class ToolError(val code: ErrorCode, val message: String)

/**
 * [unchanged] marks an action that went through and changed nothing, which the engine's loop guard counts.
 * [wholePage] marks a screen or a page that needs no earlier result to be understood, so those can be dropped.
 * [screenMark] is equal for results that leave the same screen. [rateLimited] marks an app's call to slow down.
 */
@Serializable
data class ToolResult(
    val ok: Boolean,
    val content: List<Content>,
    val error: ToolError? = null,
    val unchanged: Boolean = false,
    @EncodeDefault(EncodeDefault.Mode.NEVER) val wholePage: Boolean = false,
    @EncodeDefault(EncodeDefault.Mode.NEVER) val screenMark: String? = null,
    @EncodeDefault(EncodeDefault.Mode.NEVER) val rateLimited: Boolean = false,
    @Transient val details: ResultDetails? = null,
    /** For a person, where there is a translation: the [error], or why it is [unchanged]. A rule's history shows it. */
    @Transient val reason: Words? = null,
    /** What it shows the model, in the place of what its tool declares. */
    @Transient val reads: List<Reads>? = null,
    /** For a rule's later steps, by the names that its tool [gives][ToolFacts.gives]. */
    @Transient val parts: Map<String, String> = emptyMap(),
    /** For the same, its text without what is said to the model. */
    @Transient val plain: String? = null,
) {
    constructor(text: String, unchanged: Boolean = false) : this(true, listOf(Content.Text(text)), null, unchanged)

    constructor(error: ToolError) : this(false, listOf(Content.Text(error.message)), error)

    fun giving(vararg more: Pair<String, Any?>) =
        copy(parts = parts + more.map { (name, value) -> name to value?.toString().orEmpty() })

    fun with(details: ResultDetails?) = copy(details = details)
}

/** Ends a tool call with an error that the model can act on. [problems] are of its arguments, each at its place. */
class ToolFailure(
    val code: ErrorCode,
    override val message: String,
    private val reason: Words? = null,
    val problems: List<Problem> = emptyList(),
) : Exception(message) {
    constructor(code: ErrorCode, reason: Words) : this(code, reason.english, reason)

    val result get() = ToolResult(ToolError(code, message)).copy(reason = reason)
}
