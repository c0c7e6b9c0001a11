package dev.handset.ui.state

import dev.handset.core.Core
import dev.handset.device.Permission
import dev.handset.scenario.ScenarioExport
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow

/** Exports a conversation as a scenario. What is saved is exactly the [preview] that the user has seen. */
class ScenarioExports(private val core: Core, private val platform: Platform, private val work: Work) {
    private val shown = MutableStateFlow<ScenarioPreviewState?>(null)
    val preview: StateFlow<ScenarioPreviewState?> = shown
    private val previews = work.Lane()

    fun on(event: ScenarioPreviewEvent) {
        when (event) {
            is ScenarioPreviewEvent.HideMore -> open(event.seen.id, event.seen.hidden + event.text)
            is ScenarioPreviewEvent.SaveScenario -> save(event.seen)
            ScenarioPreviewEvent.ClosePreview -> close()
        }
    }

    /** [hidden] is replaced along with what is found. */
    fun open(id: String, hidden: List<String> = emptyList()) = previews.launch {
        val info = core.sessions.find(id) ?: return@launch
        val rows = core.conversations.open(id).export().rows
        val export = ScenarioExport(rows, info.options.mode, info.createdAt, core.device.clock.zone, core.hub.index)
        shown.value = ScenarioPreviewState(id, hidden, export.export(core.contactNames(), hidden))
    }

    fun save(seen: ScenarioPreviewState) = work.launch {
        // Not the conversation's title, which may name someone.
        platform.save("scenario-${seen.id}.yaml") { file ->
            close()
            core.files.write(file) { writeUtf8(seen.scenario.yaml) }
        }
    }

    fun close() {
        shown.value = null
        // A preview that is still being made must not open it again.
        previews.launch { shown.value = null }
    }
}

/** The people whom an export should not name. */
internal fun Core.contactNames(): List<String> =
    if (device.access.isGranted(Permission.Contacts)) device.contacts.all().map { it.name } else emptyList()
