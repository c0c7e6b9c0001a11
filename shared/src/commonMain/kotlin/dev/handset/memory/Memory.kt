package dev.handset.memory

import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable
import kotlin.time.Instant

const val MAX_MEMORY = 500

/** One thing that Handset remembers of the person. With no [conversation], they wrote it themselves. */
@Serializable
data class Memory(
    val id: Int,
    val text: String,
    val savedAt: Instant,
    val conversation: String? = null,
    val mark: Mark = Mark.Private,
) {
    /** What keeps it out of the prompt, besides its words. */
    @Serializable
    enum class Mark {
        @SerialName("none")
        None,

        /** Its conversation had read private data, and the words are not the person's. */
        @SerialName("after-private-data")
        AfterPrivateData,

        /** The person or the model said so. */
        @SerialName("private")
        Private,
    }

    /** Never stored, so that neither a backup nor an edit of the file can put such words into the prompt. */
    val identifies: Identifying? by lazy { identifyingIn(text) }

    val isPrivate: Boolean get() = mark != Mark.None || identifies != null
}

/** Where the model finds a memory. */
@Serializable
enum class MemoryPlace {
    @SerialName("prompt")
    Prompt,

    /** The prompt has no room for it, so it takes a search. */
    @SerialName("overflow")
    Overflow,

    @SerialName("private")
    Private,
}
