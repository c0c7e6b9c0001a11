package dev.handset.android.triggers

import dev.handset.android.app.Handset
import dev.handset.android.work.startInForeground
import dev.handset.rules.StoredRule
import dev.handset.rules.triggers.AppOpenTrigger
import dev.handset.rules.triggers.AreaTrigger
import dev.handset.rules.triggers.BatteryLowTrigger
import dev.handset.rules.triggers.BootTrigger
import dev.handset.rules.triggers.CalendarTrigger
import dev.handset.rules.triggers.ConnectionTrigger
import dev.handset.rules.triggers.ManualTrigger
import dev.handset.rules.triggers.NotificationTrigger
import dev.handset.rules.triggers.ScreenTrigger
import dev.handset.rules.triggers.SenderTrigger
import dev.handset.rules.triggers.TimeTrigger
import dev.handset.rules.triggers.Trigger
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.flow.collectLatest
import kotlinx.coroutines.flow.combine
import kotlinx.coroutines.flow.distinctUntilChanged
import kotlinx.coroutines.flow.map
import kotlinx.coroutines.launch

/** Whether Android tells only a running app of it. */
private val Trigger.needsMonitor: Boolean
    get() = when (this) {
        is ConnectionTrigger, is BatteryLowTrigger, is ScreenTrigger -> true
        // These wake the TriggerReceiver.
        is TimeTrigger, is AreaTrigger, BootTrigger, ManualTrigger -> false
        // Android starts the process for these.
        is SenderTrigger, is CalendarTrigger -> false
        // Android keeps their services running.
        is NotificationTrigger, is AppOpenTrigger -> false
    }

private val List<StoredRule>.triggers get() = filter { it.rule.enabled }.flatMap { it.rule.triggers }

internal val List<StoredRule>.needMonitor get() = triggers.any { it.needsMonitor }

/** Follows the rules and the reminders. It looks again when the user comes back, who may have granted something meanwhile. */
suspend fun Handset.armTriggers() = coroutineScope {
    val looks = combine(core.rules.rules, context.front.activity) { rules, _ -> rules }
    launch { looks.collect { startMonitorIfNeeded() } }
    launch { looks.map { context.storesFollowedBy(it.triggers) }.distinctUntilChanged().collect(::follow) }
    combine(looks, core.reminders.changes) { _, _ -> wantedPlaces() }
        .distinctUntilChanged()
        .collectLatest { watchAreasAnew() }
}

/** The service ends by itself. */
internal fun Handset.startMonitorIfNeeded() {
    if (core.rules.rules.value.needMonitor) context.startInForeground(MonitorService::class.java)
}
