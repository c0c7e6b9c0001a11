package dev.handset.device

import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable

/** Android gives each a switch of its own. */
@Serializable
enum class NoticeKind {
    @SerialName("notice")
    Plain,

    /** A rule's failure, or its agent's answer. */
    @SerialName("automation")
    Rule,

    @SerialName("reminder")
    Reminder,
}

enum class NoticeButton(val label: Words) {
    Done(words("notice_done", "Done")),
    Snooze(words("notice_snooze", "Snooze")),
}

/** The [name] tells it from the others of its [kind]. */
data class NoticeKey(val kind: NoticeKind, val name: String)

/** A notification that Handset posts. A press of one of its [buttons] comes back as [Signal.Pressed]. */
data class OwnNotice(
    val key: NoticeKey,
    val title: Words,
    val text: Words,
    val buttons: List<NoticeButton> = emptyList(),
    val isSilent: Boolean = false,
    /** The one that a tap opens. */
    val conversation: String? = null,
    /** Or else the rule, by its id. */
    val rule: String? = null,
)

/** Handset's own notifications. None of them is a [Signal.Posted], so none can fire a rule. */
interface NoticesPort {
    /** Whether the user has switched this kind off. What is posted is then dropped. */
    fun isSwitchedOff(kind: NoticeKind): Boolean

    /** Replaces the one with the same key. It works on a locked phone, and throws [PermissionMissing]. */
    fun post(notice: OwnNotice)

    fun withdraw(key: NoticeKey)

    /** Those that are in the shade, the oldest first. */
    fun showing(): List<NoticeKey>
}

/** Android drops what an app posts beyond 25 or 50, by version, and Handset's approvals need room too. */
private const val MAX_SHOWING = 20

/** If the shade is full, the oldest gives way, and a reminder only if there is no other. */
fun NoticesPort.postWithRoom(notice: OwnNotice) {
    post(notice)
    val others = showing() - notice.key
    others.sortedBy { it.kind }.take(maxOf(0, others.size + 1 - MAX_SHOWING)).forEach(::withdraw)
}
