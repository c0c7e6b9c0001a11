package dev.handset.sim.rehearsal

import dev.handset.rules.TriggerData
import dev.handset.rules.triggers.AppOpenTrigger
import dev.handset.rules.triggers.AreaTrigger
import dev.handset.rules.triggers.BatteryLowTrigger
import dev.handset.rules.triggers.BluetoothTrigger
import dev.handset.rules.triggers.BootTrigger
import dev.handset.rules.triggers.CalendarTrigger
import dev.handset.rules.triggers.ChargingTrigger
import dev.handset.rules.triggers.HeadsetTrigger
import dev.handset.rules.triggers.ManualTrigger
import dev.handset.rules.triggers.NotificationTrigger
import dev.handset.rules.triggers.ScreenTrigger
import dev.handset.rules.triggers.SenderTrigger
import dev.handset.rules.triggers.TimeTrigger
import dev.handset.rules.triggers.Trigger
import dev.handset.rules.triggers.WifiTrigger
import dev.handset.rules.triggers.triggerData
import dev.handset.schema.BadInput
import dev.handset.schema.suggest
import dev.handset.sim.MESSAGES_APP
import dev.handset.sim.SimNotification
import dev.handset.sim.SimPhone
import dev.handset.sim.post

/** Moves the phone to the moment when [trigger] fires, and returns its data, with what the user has [given]. */
internal fun SimPhone.stage(trigger: Trigger, given: TriggerData): TriggerData {
    val unknown = given.keys.find { it !in trigger.dataNames }
    if (unknown != null) {
        throw BadInput("This trigger has no data \"$unknown\". ${suggest(unknown, trigger.dataNames.toList())}")
    }
    return when (trigger) {
        is TimeTrigger -> {
            val next = trigger.slotsAfter(clock.now(), clock.zone).firstOrNull()
            if (next != null) setClockOn(next.instant(clock.zone) - clock.now())
            given
        }
        is NotificationTrigger -> stageNotification(trigger, given)
        is SenderTrigger -> (trigger.addressOn(this) ?: "+15550199").let { mapOf("from" to it, "name" to it) } + given
        is CalendarTrigger -> given
        is WifiTrigger -> mapOf("name" to (trigger.ssid ?: "Home")) + given
        is BluetoothTrigger -> mapOf("name" to (trigger.device ?: "Headphones")) + given
        is AppOpenTrigger -> mapOf("app" to trigger.app) + given
        is ChargingTrigger -> {
            change { copy(charging = trigger.firesOnConnecting) }
            given
        }
        is BatteryLowTrigger -> stageBattery(trigger.threshold, given)
        is HeadsetTrigger, is ScreenTrigger, is AreaTrigger, BootTrigger, ManualTrigger -> given
    }
}

private fun SimPhone.stageBattery(percent: Int, given: TriggerData): TriggerData {
    change { copy(battery = given["percent"]?.toIntOrNull()?.coerceIn(0, 100) ?: percent) }
    return mapOf("percent" to "${state.battery}")
}

/** Posts one, so that a reply has something to go to: a fitting one from the phone file, or else a sample. */
private fun SimPhone.stageNotification(trigger: NotificationTrigger, given: TriggerData): TriggerData {
    val wanted = given["app"] ?: trigger.app
    val app = wanted?.let { name ->
        apps.all().find { it.label.equals(name, ignoreCase = true) }?.packageName ?: name
    }
    val fitting = state.notifications.find { (app == null || it.app == app) && trigger.fits(it.title, it.text) }
    val sender = trigger.title ?: state.contacts.firstOrNull()?.name ?: "Sam Lee"
    val base = fitting ?: SimNotification(app ?: MESSAGES_APP, sender, trigger.keyword ?: "Hello", reply = true)
    change { copy(notifications = notifications - base) }
    val posted = post(base.copy(title = given["title"] ?: base.title, text = given["text"] ?: base.text))
    return posted.triggerData(apps.find(posted.packageName)?.label ?: posted.packageName)
}
