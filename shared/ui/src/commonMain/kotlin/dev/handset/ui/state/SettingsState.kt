package dev.handset.ui.state

import androidx.compose.runtime.Immutable
import dev.handset.backup.BackedUp
import dev.handset.backup.Restored
import dev.handset.capability.Group
import dev.handset.capability.Need
import dev.handset.device.Permission
import dev.handset.engine.ToolCategory
import dev.handset.money.Budget
import dev.handset.money.Currency
import dev.handset.money.ExchangeRates
import dev.handset.money.MoneyAmount
import dev.handset.provider.ModelChoice
import dev.handset.provider.Provider
import dev.handset.session.Mode

@Immutable
data class SettingsHomeState(
    val switches: List<PlatformSwitchState> = emptyList(),
    val keepsNotifications: Boolean = false,
)

data class PlatformSwitchState(val title: String, val about: String, val isOn: Boolean)

/** One page of the settings, under the [note] on what was last done there. */
@Immutable
data class SettingState(val content: SettingContent, val note: SettingsNote? = null)

/** How the last test, change, backup or restore went. */
sealed interface SettingsNote {
    data object Working : SettingsNote

    data object Saved : SettingsNote

    data class Answered(val model: String) : SettingsNote

    data class ModelsListed(val count: Int) : SettingsNote

    data class BackupMade(val made: BackedUp) : SettingsNote

    data class BackupRestored(val restored: Restored) : SettingsNote
}

/** A list that is null is still loading. */
sealed class SettingContent(val page: SettingsPage)

data class ProvidersContent(
    val providers: List<Provider>,
    val default: ModelChoice,
    val modelTitles: Boolean,
    val searchServer: String? = null,
    val maxRetries: Int? = null,
) : SettingContent(SettingsPage.Providers)

data class ToolsContent(val enabled: Set<Group>, val switchedOff: Set<ToolCategory> = emptySet()) :
    SettingContent(SettingsPage.Tools)

/** Only the user's [own] can be edited. */
data class ModesContent(
    val all: List<Mode>,
    val own: List<Mode>,
    val defaultPermission: Mode.Permission = Mode.Permission.Ask,
) : SettingContent(SettingsPage.Modes)

data class BudgetsContent(
    val budget: Budget,
    val usage: List<DayUsage>?,
    val exchange: ExchangeRates = ExchangeRates(),
) : SettingContent(SettingsPage.Budgets)

data class PermissionsContent(val grants: List<GrantState>, val restricted: Set<Permission> = emptySet()) :
    SettingContent(SettingsPage.Permissions)

data object BackupContent : SettingContent(SettingsPage.Backup)

data class SelfCheckContent(val checks: List<SelfCheck>?, val restricted: Set<Permission> = emptySet()) :
    SettingContent(SettingsPage.SelfCheck)

data class EngineLogContent(val lines: List<String>?) : SettingContent(SettingsPage.EngineLog)

/** Something that the user can grant, and the [need] that is in its way. With no [permission], it is Shizuku. */
data class GrantState(val permission: Permission?, val need: Need?, val isStoodIn: Boolean = false)

/** With no [stored] mode, it makes a new one. */
@Immutable
data class ModeEditorState(val stored: Mode?)

enum class BudgetLimit { ConversationTokens, DailyTokens }

sealed interface SettingsEvent {
    /** [index] is its place in [SettingsHomeState.switches]. */
    data class SetPlatformSwitch(val index: Int, val isOn: Boolean) : SettingsEvent

    /** With no [count], the usual number. */
    data class SetRetries(val count: Int?) : SettingsEvent

    data class SetDefaultModel(val model: ModelChoice) : SettingsEvent

    data class SetSearchServer(val address: String?) : SettingsEvent

    data class SwitchNotificationHistory(val isOn: Boolean) : SettingsEvent

    data class SwitchModelTitles(val isOn: Boolean) : SettingsEvent

    data class SwitchToolGroup(val group: Group, val isOn: Boolean) : SettingsEvent

    data class SwitchEngineTools(val category: ToolCategory, val isOn: Boolean) : SettingsEvent

    data class SetDefaultPermission(val permission: Mode.Permission) : SettingsEvent

    data class SaveMode(val mode: Mode) : SettingsEvent

    data class DeleteMode(val id: String) : SettingsEvent

    /** With no [amount], the limit is off. */
    data class SetLimit(val limit: BudgetLimit, val amount: Double?) : SettingsEvent

    data class SetCostLimit(val limit: MoneyAmount?) : SettingsEvent

    /** With none, it is the region's. */
    data class SetCurrency(val currency: Currency?) : SettingsEvent

    /** With no [perDollar], the usual rate holds. */
    data class SetRate(val currency: Currency, val perDollar: Double?) : SettingsEvent

    data class BackUp(val passphrase: String? = null) : SettingsEvent

    data class RestoreBackup(val passphrase: String? = null) : SettingsEvent

    data class MendCheck(val check: SelfCheck) : SettingsEvent

    data object RestartEngine : SettingsEvent
}
