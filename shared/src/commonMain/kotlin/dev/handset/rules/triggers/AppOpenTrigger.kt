package dev.handset.rules.triggers

import dev.handset.device.Device
import dev.handset.device.Permission
import dev.handset.device.Signal
import dev.handset.policy.Reads
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Ranked
import dev.handset.tools.quoted
import dev.handset.words.words
import kotlinx.serialization.SerialName
import kotlinx.serialization.Serializable

@Serializable
@SerialName("app_open")
@Ranked(12)
data class AppOpenTrigger(@Doc("its name or package.") @Length(1, 200) val app: String) : SignalTrigger {
    override val dataNames get() = setOf("app")
    override val permissions get() = listOf(Permission.Accessibility)
    override val reads: Reads? get() = null

    override fun inWords() = words("trigger_app_open", "when {app} opens", "app" to quoted(app))

    override fun see(signal: Signal, watch: Watch, cause: Occasion, device: Device): Watched {
        if (signal !is Signal.AppInFront) return Watched(watch)
        val label = device.apps.labelIfWanted(signal.packageName, app) ?: return Watched(watch.copy(isIn = false))
        if (watch.isIn == true) return Watched(watch)
        return Watched(watch.copy(isIn = true), cause.copy(data = mapOf("app" to label)))
    }
}
