package dev.handset.ui.state

import androidx.compose.runtime.Immutable
import dev.handset.core.Core
import dev.handset.scenario.ExportedRecording
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow

/** [hidden] is the text that the user has asked to have replaced. */
@Immutable
data class RecordingPreviewState(
    val id: String,
    val hidden: List<String>,
    val allScreenshots: Boolean,
    val exported: ExportedRecording,
)

sealed interface RecordingEvent {
    data class StartRecording(val id: String) :
        RecordingEvent,
        HomeEvent

    data class ReviewRecording(
        val id: String,
        val hidden: List<String> = emptyList(),
        val allScreenshots: Boolean = false,
    ) : RecordingEvent,
        HomeEvent

    data class DiscardRecording(val id: String) : RecordingEvent

    data class SaveRecording(val seen: RecordingPreviewState) : RecordingEvent

    data object GoOnRecording : RecordingEvent
}

/** Records a conversation's screens as simulated apps. What is saved is exactly the [preview] that the user has seen. */
class RecordingHolder(private val core: Core, private val platform: Platform, private val work: Work) {
    private val shown = MutableStateFlow<RecordingPreviewState?>(null)
    val preview: StateFlow<RecordingPreviewState?> = shown
    private val previews = work.Lane()

    fun on(event: RecordingEvent) {
        when (event) {
            is RecordingEvent.StartRecording -> core.screenRecordings.start(event.id)
            is RecordingEvent.ReviewRecording -> review(event)
            is RecordingEvent.DiscardRecording -> end(event.id)
            is RecordingEvent.SaveRecording -> save(event.seen)
            RecordingEvent.GoOnRecording -> close()
        }
    }

    private fun review(asked: RecordingEvent.ReviewRecording) = previews.launch {
        val (id, hidden, allScreenshots) = asked
        val recording = core.screenRecordings.byConversation.value[id] ?: return@launch
        val exporter = checkNotNull(core.recordingExporter) { "This host cannot export a recording." }
        val exported = exporter.export(recording, core.contactNames(), hidden, allScreenshots)
        shown.value = RecordingPreviewState(id, hidden, allScreenshots, exported)
    }

    private fun save(seen: RecordingPreviewState) = work.launch {
        val saved = platform.save("screens-${seen.id}.zip") { core.files.write(it) { seen.exported.writeZip(this) } }
        if (saved != null) end(seen.id)
    }

    private fun end(id: String) {
        core.screenRecordings.discard(id)
        close()
    }

    /** After any preview that is still being made, which would open it again. */
    private fun close() = previews.launch { shown.value = null }
}
