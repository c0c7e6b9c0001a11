package dev.handset.ui.state

import dev.handset.ui.settings.EngineLog
import dev.handset.ui.settings.Permissions

sealed interface Destination {
    data object Setup : Destination

    data object Account : Destination

    data object Activity : Destination

    /** The task that has this [row], as a rule. */
    data class DoAgain(val conversation: String, val row: Int) : Destination

    data class ProviderDetail(val id: String) : Destination

    /** Set-up's form, for a provider that is stored. */
    data class ProviderKey(val id: String) : Destination

    data class ModelDetail(val provider: String, val model: String) : Destination

    data object RuleGallery : Destination

    /** [key] is that of an open draft. */
    data class DraftEditor(val key: Int) : Destination

    data object Rules : Destination

    data class RuleDetail(val id: String) : Destination

    data class RunDetail(val ruleId: String, val key: Long) : Destination

    /** With no [ruleId], the conversations that are under no rule. */
    data class RuleChats(val ruleId: String?) : Destination

    data object Reminders : Destination

    data object SettingsHome : Destination

    data class Setting(val page: SettingsPage) : Destination

    /** With no [id], a new one. */
    data class ModeEditor(val id: String?) : Destination
}

enum class SettingsPage {
    Providers,
    Tools,
    OffLimits,
    Grants,
    Extensions,
    Ocr,
    Memory,
    Notes,
    Modes,
    Budgets,
    Permissions,
    Backup,
    SelfCheck,
    EngineLog,
}
