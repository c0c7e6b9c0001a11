package dev.handset.android.triggers

import android.Manifest
import android.content.Context
import android.os.Build
import dev.handset.android.app.Handset
import dev.handset.android.device.isAllowed
import dev.handset.android.work.startInForeground
import dev.handset.rules.StoredRule
import dev.handset.rules.Trigger
import dev.handset.rules.TriggerType
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.flow.collectLatest
import kotlinx.coroutines.flow.combine
import kotlinx.coroutines.flow.distinctUntilChanged
import kotlinx.coroutines.flow.map
import kotlinx.coroutines.launch

/** Android tells only a running app of these. */
private val MONITORED = setOf(
    TriggerType.Wifi,
    TriggerType.Bluetooth,
    TriggerType.Charging,
    TriggerType.Headset,
    TriggerType.BatteryLow,
    TriggerType.Screen,
)

internal val List<StoredRule>.triggers get() = filter { it.rule.enabled }.map { it.rule.trigger }

internal val List<StoredRule>.needMonitor get() = triggers.any { it.type in MONITORED }

/** What Android wants before it reports [trigger] to an app in the background, in the order to ask. */
fun permissionsFor(trigger: Trigger): List<String> = when {
    trigger.type == TriggerType.Area || trigger.ssid != null ->
        listOf(Manifest.permission.ACCESS_FINE_LOCATION, Manifest.permission.ACCESS_BACKGROUND_LOCATION)
    trigger.type == TriggerType.Bluetooth && Build.VERSION.SDK_INT >= 31 ->
        listOf(Manifest.permission.BLUETOOTH_CONNECT)
    else -> emptyList()
}

/** Follows the rules. It looks again when the user comes back, who may have granted something meanwhile. */
suspend fun Handset.armTriggers() = coroutineScope {
    val looks = combine(core.rules.rules, context.front.activity) { rules, _ -> rules }
    launch { looks.collect { startMonitorIfNeeded() } }
    looks
        .map { rules -> rules.triggers.filter { it.type == TriggerType.Area && context.maySee(it) } }
        .distinctUntilChanged()
        .collectLatest { areas ->
            context.watchAreas(areas)
            // A rule must know which side the phone starts on.
            if (areas.isNotEmpty()) reportPosition()
        }
}

private fun Context.maySee(trigger: Trigger) = permissionsFor(trigger).all(::isAllowed)

/** The service ends by itself. */
internal fun Handset.startMonitorIfNeeded() {
    if (core.rules.rules.value.needMonitor) context.startInForeground(MonitorService::class.java)
}
