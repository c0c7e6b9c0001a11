package dev.handset.ui.state

import dev.handset.ui.words.localized
import dev.handset.words.Words
import dev.handset.words.inWords
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Job
import kotlinx.coroutines.ensureActive
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.launch
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock

/**
 * Runs what the screens ask for, off the UI thread. A failure becomes the [problem] that is shown. Jobs start in the
 * order of their launch, but one that suspends lets the next go ahead. Those that must end in order share a [Lane].
 */
class Work(val scope: CoroutineScope) {
    private val shown = MutableStateFlow<String?>(null)
    val problem: StateFlow<String?> = shown

    fun launch(block: suspend CoroutineScope.() -> Unit): Job = scope.launch {
        try {
            block()
        } catch (failure: Exception) {
            ensureActive()
            shown.value = failure.inWords().localized()
        } catch (fault: Error) {
            shown.value = "$fault"
            // For the scope's handler, which logs it.
            throw fault
        }
    }

    /** Runs [block] for as long as its caller waits. */
    suspend fun follow(block: suspend CoroutineScope.() -> Unit) {
        val following = launch(block)
        try {
            following.join()
        } finally {
            following.cancel()
        }
    }

    /** Empty if it fails. */
    suspend fun <T> read(query: suspend () -> List<T>): List<T> {
        var found = emptyList<T>()
        launch { found = query() }.join()
        return found
    }

    /** For what the user must know of something that happened before the screens were there. */
    fun tell(news: Words) {
        shown.value = news.localized()
    }

    fun dismiss() {
        shown.value = null
    }

    /** Each of its jobs starts only when the one before it has ended, however it ends. */
    inner class Lane {
        private val turn = Mutex()

        fun launch(block: suspend () -> Unit): Job = this@Work.launch { turn.withLock { block() } }
    }
}
