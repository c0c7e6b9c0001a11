package dev.handset.ui.state

import androidx.compose.runtime.Immutable
import dev.handset.scenario.ExportedScenario

/** What lies around the conversation. [conversationId] is null while it loads. */
data class HomeState(
    val conversationId: String? = null,
    val title: String? = null,
    val hasRows: Boolean = false,
    val isAsking: Boolean = false,
    /** Whether another conversation has a card. */
    val waitsElsewhere: Boolean = false,
    /** Null unless its screens are being recorded. */
    val recording: RecordingProgress? = null,
)

data class RecordingProgress(val screens: Int, val isFull: Boolean)

sealed interface HomeEvent {
    /** It has opened or closed. */
    data object DrawerMoved : HomeEvent
}

/** [listed] is null while it loads. [waiting] are the ids of the conversations that have a card. */
@Immutable
data class DrawerListState(
    val listed: List<Listed>?,
    val currentId: String? = null,
    val waiting: Set<String> = emptySet(),
)

sealed interface DrawerEvent {
    data class SearchChats(val text: String) : DrawerEvent

    data class RenameChat(val id: String, val title: String) : DrawerEvent

    data class DeleteChat(val id: String) : DrawerEvent

    data class ExportMarkdown(val id: String) : DrawerEvent

    data class PreviewScenario(val id: String) : DrawerEvent
}

/** [hidden] is the text that the user has asked to have replaced. */
@Immutable
data class ScenarioPreviewState(val id: String, val hidden: List<String>, val scenario: ExportedScenario)

sealed interface ScenarioPreviewEvent {
    data class HideMore(val seen: ScenarioPreviewState, val text: String) : ScenarioPreviewEvent

    data class SaveScenario(val seen: ScenarioPreviewState) : ScenarioPreviewEvent

    data object ClosePreview : ScenarioPreviewEvent
}

sealed interface QuickPanelEvent {
    data object ContinueInApp : QuickPanelEvent

    data object ClosePanel : QuickPanelEvent
}
