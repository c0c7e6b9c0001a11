package dev.handset.ui.state

import androidx.compose.runtime.Immutable
import dev.handset.engine.ocr.Ocr
import dev.handset.engine.ocr.OcrModels
import kotlinx.coroutines.Job
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.update
import okio.Path.Companion.toPath

/** [progress] is from 0 to 1 while an installation runs. */
@Immutable
data class OcrState(val models: OcrModels? = null, val progress: Float? = null)

sealed interface OcrEvent {
    /** [source] is a mirror's address or a folder's path. A blank one is the maker's hub. */
    data class Install(val source: String) : OcrEvent

    data object CancelInstall : OcrEvent

    data object RemoveModels : OcrEvent
}

/** An installation goes on when its page is left. */
class OcrHolder internal constructor(
    private val ocr: Ocr,
    private val work: Work,
    private val navigate: (NavigationEvent) -> Unit,
) {
    private val shown = MutableStateFlow(OcrState())
    private var installing: Job? = null

    internal fun state() = feedOf(shown) { shown.value }

    fun reload() = work.launch { shown.update { it.copy(models = ocr.models()) } }

    fun on(event: OcrEvent) {
        when (event) {
            is NavigationEvent -> navigate(event)
            is OcrEvent.Install -> if (installing?.isCompleted != false) installing = install(event.source.trim())
            OcrEvent.CancelInstall -> installing?.cancel()
            OcrEvent.RemoveModels -> changing { ocr.remove() }
        }
    }

    private fun install(source: String) = changing {
        showProgress(0f)
        when {
            source.startsWith('/') -> ocr.copyFrom(source.toPath())
            else -> ocr.download(source.ifEmpty { null }) { showProgress(it.bytes.toFloat() / it.total) }
        }
    }

    private fun showProgress(share: Float) = shown.update { it.copy(progress = share) }

    private fun changing(change: suspend () -> Unit) = work.launch {
        try {
            change()
        } finally {
            shown.value = OcrState(ocr.models())
        }
    }
}
