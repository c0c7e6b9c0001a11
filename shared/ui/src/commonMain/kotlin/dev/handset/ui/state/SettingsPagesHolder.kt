package dev.handset.ui.state

import dev.handset.capability.Group
import dev.handset.money.Budget
import dev.handset.provider.resolve
import dev.handset.session.Mode
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.conflate
import kotlinx.coroutines.flow.map
import kotlinx.coroutines.launch

/** The state of the settings' pages, and what their controls do. Extensions and notes have holders of their own. */
internal class SettingsPagesHolder(
    private val holder: SettingsHolder,
    private val work: Work,
    private val navigate: (NavigationEvent) -> Unit,
    private val onRestored: () -> Unit,
) {
    private val settings get() = holder.settings.value

    fun home(): StateFeed<SettingsHomeState> {
        val switches = holder.switches
        return feedOf(holder.settings, *switches.map { it.isOn }.toTypedArray()) {
            val ofPlatform = switches.map { PlatformSwitchState(it.title, it.about, it.isOn.value) }
            SettingsHomeState(ofPlatform, keepsNotifications = settings.notificationHistory)
        }
    }

    fun providers() = page(
        feedOf(holder.settings, holder.ready) {
            val readyIds = holder.ready.value.map { it.id }
            ProvidersContent(
                providers = settings.allProviders.filter {
                    !it.enabled || it.id in readyIds
                }.filterNot(holder::isScript),
                default = settings.allProviders.resolve(chosen = null, settings.defaultModel).choice,
                modelTitles = settings.modelTitles,
                searchServer = settings.searchServer,
                maxRetries = settings.maxRetries,
            )
        },
    )

    fun tools() = page(
        feedOf(holder.settings) {
            ToolsContent(Group.entries.toSet() - settings.disabledGroups, settings.disabledTools)
        },
    )

    fun modes() = page(
        feedOf(holder.settings) { ModesContent(settings.allModes, own = settings.modes, settings.defaultPermission) },
    )

    fun modeEditor(id: String?) = feedOf(holder.settings) { ModeEditorState(settings.modes.find { it.id == id }) }

    fun budgets() = page(
        feedOfBoth(feedOf(holder.settings) { settings }, loadingFeed { holder.usage() }) { current, usage ->
            BudgetsContent(current.budget, usage, current.exchange)
        },
    )

    fun permissions() =
        page(holder.permissions.startingAs(emptyList()).mapState { PermissionsContent(it, holder.restricted) })

    fun backup() = feedOf(holder.note) { SettingState(BackupContent, holder.note.value) }

    /** It checks once for each of the [occasions], and shows the last outcome meanwhile. */
    fun selfCheck(occasions: Flow<Any?>): StateFeed<SettingState> {
        val checks: Flow<List<SelfCheck>?> = occasions.conflate().map { holder.selfCheck() }
        return page(checks.startingAs(null).mapState { SelfCheckContent(it, holder.restricted) })
    }

    fun engineLog() = page(loadingFeed { holder.engineLog() }.mapState(::EngineLogContent))

    private fun page(content: StateFeed<SettingContent>) =
        feedOfBoth(content, feedOf(holder.note) { holder.note.value }, ::SettingState)

    fun on(event: SettingsEvent) {
        when (event) {
            is NavigationEvent -> navigate(event)
            is NeedEvent -> holder.on(event)
            is SettingsEvent.SetPlatformSwitch -> work.launch { holder.switches[event.index].set(event.isOn) }
            is SettingsEvent.SetRetries -> holder.change { copy(maxRetries = event.count) }
            is SettingsEvent.SetDefaultModel -> holder.change { copy(defaultModel = event.model) }
            is SettingsEvent.SetSearchServer -> holder.change { copy(searchServer = event.address) }
            is SettingsEvent.SwitchNotificationHistory -> holder.change { copy(notificationHistory = event.isOn) }
            is SettingsEvent.SwitchModelTitles -> holder.change { copy(modelTitles = event.isOn) }
            is SettingsEvent.SwitchToolGroup -> holder.change {
                copy(disabledGroups = if (event.isOn) disabledGroups - event.group else disabledGroups + event.group)
            }
            is SettingsEvent.SwitchEngineTools -> holder.change { withTools(event.category, event.isOn) }

            is SettingsEvent.SetDefaultPermission -> holder.change { copy(defaultPermission = event.permission) }

            is SettingsEvent.SaveMode -> replaceMode(event.mode.id, event.mode)
            is SettingsEvent.DeleteMode -> replaceMode(event.id, replacement = null)
            is SettingsEvent.SetLimit -> holder.change { copy(budget = budget.withLimit(event.limit, event.amount)) }
            is SettingsEvent.SetCostLimit -> holder.change { copy(budget = budget.withDailyCostLimit(event.limit)) }
            is SettingsEvent.SetCurrency -> holder.change { copy(currency = event.currency) }
            is SettingsEvent.SetRate -> holder.change { withRate(event.currency, event.perDollar) }
            is SettingsEvent.BackUp -> holder.backUp(event.passphrase)
            is SettingsEvent.RestoreBackup -> holder.restore(event.passphrase, onRestored)
            is SettingsEvent.MendCheck -> holder.mend(event.check)
            SettingsEvent.RestartEngine -> holder.restartEngine()
        }
    }

    private fun replaceMode(id: String, replacement: Mode?) {
        holder.change { copy(modes = modes.filter { it.id != id } + listOfNotNull(replacement)) }
        navigate(NavigationEvent.Back)
    }
}

private fun Budget.withLimit(limit: BudgetLimit, amount: Double?) = when (limit) {
    BudgetLimit.ConversationTokens -> copy(sessionTokenLimit = amount?.toLong())
    BudgetLimit.DailyTokens -> copy(dailyTokenLimit = amount?.toLong())
}
