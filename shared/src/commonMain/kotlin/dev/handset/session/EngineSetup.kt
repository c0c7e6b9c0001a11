package dev.handset.session

import dev.handset.device.Device
import dev.handset.engine.BudgetSpec
import dev.handset.engine.EngineInstall
import dev.handset.engine.ToEngine
import dev.handset.engine.toSpec
import dev.handset.extensions.Extensions
import dev.handset.provider.Secrets
import dev.handset.provider.resolve
import kotlinx.serialization.json.Json
import kotlin.time.Clock

/** What the engine is told of the settings and the phone, as they are now. */
class EngineSetup(
    private val install: EngineInstall,
    private val device: Device,
    private val secrets: Secrets,
    private val wallClock: Clock,
    private val settings: LiveSettings,
    internal val extensions: Extensions,
) {
    /** What a running engine can be told anew. The keys are in [providers]. */
    internal class Changeable(
        val providers: ToEngine.Providers,
        val budget: BudgetSpec,
        val switchedOff: Set<Enum<*>>,
    ) {
        fun isSameAs(other: Changeable) = budget == other.budget && switchedOff == other.switchedOff &&
            Json.encodeToString(providers) == Json.encodeToString(other.providers)
    }

    internal fun changeable() = with(settings.fresh()) {
        Changeable(ToEngine.Providers(providers()), budget.toSpec(exchange), switchedOff = groupsOff + disabledTools)
    }

    private fun providers() = with(settings.value) {
        allProviders.filter { it.enabled }.map { it.toSpec(secrets, maxRetries, searchServer, exchange) }
    }

    internal fun initial() = with(settings.value) {
        val default = allProviders.resolve(chosen = null, defaultModel).choice
        ToEngine.Initialize(
            cwd = install.cwd,
            provider = default.provider,
            model = default.model,
            approvalRequests = true,
            capabilities = CAPABILITIES,
            providers = providers(),
            workspace = install.workspace,
            timeZone = device.clock.zone.id,
            clockOffsetMs = (device.clock.now() - wallClock.now()).inWholeMilliseconds,
            locale = device.status.hardware().locale,
            modelTitles = modelTitles,
            allowedFetchHosts = allowedFetchHosts,
        )
    }

    private companion object {
        val CAPABILITIES = ToEngine.Capabilities(
            userQuestions = true,
            device = true,
            eventLog = true,
            untrustedText = true,
            sharedStorage = true,
            trash = true,
            pictures = true,
            clock = true,
        )
    }
}
