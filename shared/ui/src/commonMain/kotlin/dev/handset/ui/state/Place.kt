package dev.handset.ui.state

import dev.handset.ui.settings.EngineLog
import dev.handset.ui.settings.Permissions

sealed interface Place {
    data object Setup : Place

    data object Rules : Place

    data class RuleDetail(val id: String) : Place

    data object SettingsHome : Place

    data class Setting(val page: SettingsPage) : Place

    /** With no [id], a new one. */
    data class ModeEditor(val id: String?) : Place
}

enum class SettingsPage {
    Providers,
    Tools,
    Extensions,
    Notes,
    Modes,
    Budgets,
    Permissions,
    Backup,
    SelfCheck,
    EngineLog,
}
