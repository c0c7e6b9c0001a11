package dev.handset.device

import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.update
import kotlinx.serialization.Serializable

/** A passing message, which is in no window's tree. A later one has a higher [number]. */
@Serializable
data class Toast(val number: Long, val packageName: String, val text: String)

/** What a [ScreenPort] keeps of them. */
class RecentToasts {
    private val kept = MutableStateFlow(emptyList<Toast>())

    val all: List<Toast> get() = kept.value

    fun add(packageName: String, text: String) = kept.update { before ->
        (before + Toast((before.lastOrNull()?.number ?: 0) + 1, packageName, text)).takeLast(MOST)
    }

    private companion object {
        const val MOST = 16
    }
}
