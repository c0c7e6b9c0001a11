package dev.handset.session

import dev.handset.capability.Group
import dev.handset.engine.ToolCategory
import dev.handset.memory.MemorySettings
import dev.handset.money.Budget
import dev.handset.money.Currency
import dev.handset.money.ExchangeRates
import dev.handset.policy.Preset
import dev.handset.provider.ModelChoice
import dev.handset.provider.Price
import dev.handset.provider.Provider
import dev.handset.provider.Secrets
import dev.handset.provider.Vendor
import dev.handset.provider.limitsOf
import dev.handset.provider.resolve
import kotlinx.serialization.Serializable

/** The user's settings. They hold no secret. */
@Serializable
data class Settings(
    val providers: List<Provider> = emptyList(),
    val defaultModel: ModelChoice? = null,
    val modes: List<Mode> = emptyList(),
    val budget: Budget = Budget.DEFAULT,
    /** What amounts are shown in. Null stands for the region's, which [inRegionOf] fills in. */
    val currency: Currency? = null,
    /** What a US dollar buys, where the user has said so. */
    val rates: Map<Currency, Double> = emptyMap(),
    val disabledGroups: Set<Group> = emptySet(),
    /** The engine's own tools that no conversation has, whatever its mode. */
    val disabledTools: Set<ToolCategory> = emptySet(),
    /** The packages of the apps that are not opened, read or touched. */
    val offLimits: Set<String> = emptySet(),
    /** Whether other apps' notifications are kept for seven days. */
    val notificationHistory: Boolean = false,
    val defaultPermission: Mode.Permission = Mode.Permission.Ask,
    /** Private or loopback hosts that `web_fetch` may reach. */
    val allowedFetchHosts: List<String> = emptyList(),
    /** Whether the model names conversations, which costs a request each. */
    val modelTitles: Boolean = false,
    val maxRetries: Int? = null,
    val memory: MemorySettings = MemorySettings(),
    /** The address of the provider that the user chose to search the web for other providers' conversations too. */
    val searchServer: String? = null,
) {
    /** DeepSeek first. A stored provider with its id replaces it. */
    val allProviders: List<Provider>
        get() = (listOf(Provider.DEEPSEEK) + providers).associateBy { it.id }.values.toList()

    val allModes: List<Mode> get() = Mode.BUILT_IN + modes

    /** Those that are switched on, and not known to lack a key. */
    fun readyProviders(secrets: Secrets): List<Provider> =
        allProviders.filter { it.enabled && (it.vendor != Vendor.DeepSeek || secrets.apiKey(it) != null) }

    val exchange: ExchangeRates get() = ExchangeRates(currency ?: Currency.USD, rates)

    fun inRegionOf(locale: String) = copy(currency = currency ?: Currency.ofLocale(locale))

    /** With no [rate], the usual one holds again. */
    fun withRate(of: Currency, rate: Double?) = copy(rates = if (rate == null) rates - of else rates + (of to rate))

    /** A mode that was deleted gives way to the default. */
    fun mode(id: String): Mode = allModes.find { it.id == id } ?: Mode.DEFAULT

    /** The hidden browser is a way to the web too. */
    val groupsOff: Set<Group>
        get() = if (ToolCategory.Web in disabledTools) disabledGroups + Group.Browser else disabledGroups

    /** What a person's new conversation starts with. Only a mode of their own can raise it above their default. */
    fun presetFor(mode: Mode): Preset {
        val wanted = (mode.permission ?: defaultPermission).preset
        return if (mode in Mode.BUILT_IN) minOf(wanted, defaultPermission.preset) else wanted
    }

    /** Full access as a default is for what the user asks for, and not for what another app or agent does. */
    val presetForOthers: Preset get() = minOf(defaultPermission.preset, Preset.Ask)

    fun withTools(category: ToolCategory, isOn: Boolean) =
        copy(disabledTools = if (isOn) disabledTools - category else disabledTools + category)

    /** With all that [other] rules out in the place of its own. */
    fun restrictedAs(other: Settings) = copy(
        disabledGroups = other.disabledGroups,
        disabledTools = other.disabledTools,
        offLimits = other.offLimits,
        notificationHistory = other.notificationHistory,
    )

    /** Of the model that answers when [choice] is asked for. */
    fun priceOf(choice: ModelChoice?): Price? {
        val chosen = allProviders.resolve(choice, defaultModel).choice
        return allProviders.find { it.id == chosen.provider }?.run { limitsOf(model(chosen.model)).price }
    }

    fun withProvider(provider: Provider) = copy(providers = providers.filter { it.id != provider.id } + provider)
}
