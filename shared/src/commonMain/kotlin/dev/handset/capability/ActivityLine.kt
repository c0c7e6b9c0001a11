package dev.handset.capability

import dev.handset.words.Words
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlinx.serialization.Transient
import kotlinx.serialization.json.JsonElement
import kotlin.time.Instant

/** A turn of a conversation, a run of a rule, or an undo: what gets one receipt. */
@Serializable
data class Errand(
    val id: String,
    /** What the person asked for, or the rule's name. */
    val title: Words,
    val conversation: String? = null,
    /** A row of its turn in the conversation's transcript. */
    val row: Int? = null,
    val isRule: Boolean = false,
)

/** What one thing of a [Restorable] kind was, and what it became. */
@Serializable
data class ThingChange(val kind: String, val key: String, val before: JsonElement?, val after: JsonElement? = null)

/** One thing that was done. Only one with a [change] can be taken back. */
@Serializable
data class ActivityLine(
    val errand: Errand,
    val at: Instant,
    val tool: String,
    val text: Words,
    val state: State,
    val change: ThingChange? = null,
    /** Which of a home's simulated phones it was done on. */
    val phone: String = "",
    /** For a line of an undo, the one that it took back. */
    val undoes: Long? = null,
    @Transient val id: Long = 0,
) {
    val isUseOfApp get() = text.key == usingApp("").key

    @Serializable
    enum class State {
        /** It was begun, and no end is on record. Its text says what was meant. */
        @SerialName("unknown")
        Unknown,

        @SerialName("done")
        Done,

        /** An undo was begun, and no end is on record. */
        @SerialName("undoing")
        Undoing,

        @SerialName("undone")
        Undone,

        /** An undo found that it had been changed since. */
        @SerialName("left_alone")
        LeftAlone,

        /** An undo found it as it had been before. */
        @SerialName("already_back")
        AlreadyBack,
    }
}
