package dev.handset.sim.recorded

import dev.handset.scenario.ExportedRecording
import dev.handset.scenario.RecordingExporter
import dev.handset.tools.screen.recording.TaskRecording
import okio.Buffer
import okio.BufferedSink
import okio.Source
import okio.buffer
import java.util.zip.ZipEntry
import java.util.zip.ZipOutputStream

/** A zip with a folder for each app, and a phone file that names them all. */
object TaskExport : RecordingExporter {
    private const val LABEL_LENGTH = 60

    override fun export(
        recording: TaskRecording,
        names: List<String>,
        hidden: List<String>,
        allScreenshots: Boolean,
    ): ExportedRecording {
        val recordings = TaskApps(recording.visits).recordings
        // One for all, so that a code which is read in one app and typed into another has one stand-in.
        val personal = PersonalText(recordings.values.flatMap { it.screens }, names, hidden, kept = emptyList())
        val screenshots = if (allScreenshots) KeptScreenshots.All else KeptScreenshots.Safe
        val apps = recordings.map { (app, recorded) ->
            val label = app.label.take(LABEL_LENGTH).ifBlank { null }
            ImportedApp(recorded, ImportChoices(label, screenshots = screenshots), personal)
        }
        return ExportedRecording(apps.map { it.summary }, personal.replacements, personal.textsLeft) { sink ->
            writeZip(filesOf(apps), sink)
        }
    }

    private fun filesOf(apps: List<ImportedApp>): Map<String, () -> Source> = buildMap {
        for (each in apps) putAll(each.files().mapKeys { "${each.app.packageName}/${it.key}" })
        val lines = apps.joinToString("") { "  - ${it.app.packageName}/${ImportedApp.FILE}\n" }
        put("phone.yaml") { Buffer().writeUtf8("apps:\n$lines") }
    }

    private fun writeZip(files: Map<String, () -> Source>, sink: BufferedSink) =
        ZipOutputStream(sink.outputStream()).use { zip ->
            for ((path, content) in files) {
                zip.putNextEntry(ZipEntry(path))
                zip.write(content().buffer().use { it.readByteArray() })
            }
        }
}
