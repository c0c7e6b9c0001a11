package dev.handset.tools.screen.recording

import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.update

/** The recordings that the user has started. They are never stored, since nothing in them is replaced yet. */
class ScreenRecordings {
    private val recorders = MutableStateFlow(emptyMap<String, TaskRecorder>())
    private val recordings = MutableStateFlow(emptyMap<String, TaskRecording>())

    val byConversation: StateFlow<Map<String, TaskRecording>> = recordings

    fun start(conversation: String) {
        if (conversation in recorders.value) return
        recordings.update { it + (conversation to TaskRecording()) }
        val recorder = TaskRecorder { grown ->
            recordings.update { if (conversation in it) it + (conversation to grown) else it }
        }
        recorders.update { it + (conversation to recorder) }
    }

    fun discard(conversation: String) {
        recorders.update { it - conversation }
        recordings.update { it - conversation }
    }

    internal fun recorderOf(conversation: String): TaskRecorder? = recorders.value[conversation]
}
