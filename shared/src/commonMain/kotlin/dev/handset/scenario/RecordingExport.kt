package dev.handset.scenario

import dev.handset.tools.screen.recording.TaskRecording
import okio.BufferedSink

/** Makes simulated apps of a task's screens. The simulator does this, and it lies above the core. */
fun interface RecordingExporter {
    /** [names] and [hidden] are as for [Redaction]. Without [allScreenshots], only those that seem safe are kept. */
    fun export(
        recording: TaskRecording,
        names: List<String>,
        hidden: List<String>,
        allScreenshots: Boolean,
    ): ExportedRecording
}

/** [texts] is all the text that its files hold, for a person to look through. */
class ExportedRecording(
    val apps: List<ExportedApp>,
    val replacements: List<Replacement>,
    val texts: List<String>,
    val writeZip: (BufferedSink) -> Unit,
)

data class ExportedApp(val label: String, val pages: Int, val paths: Int, val screenshots: Int)
