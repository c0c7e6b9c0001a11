package dev.handset.ui.rules

import androidx.compose.runtime.Composable
import dev.handset.rules.Conditions
import dev.handset.rules.Trigger
import dev.handset.rules.TriggerEvent
import dev.handset.rules.TriggerType
import dev.handset.rules.lowPercent
import dev.handset.schema.dayNamed
import dev.handset.ui.Res
import dev.handset.ui.a_bluetooth
import dev.handset.ui.a_charger
import dev.handset.ui.a_headset
import dev.handset.ui.if_battery
import dev.handset.ui.if_charging
import dev.handset.ui.if_not_charging
import dev.handset.ui.weekdays
import dev.handset.ui.when_app
import dev.handset.ui.when_battery
import dev.handset.ui.when_boot
import dev.handset.ui.when_connected
import dev.handset.ui.when_daily
import dev.handset.ui.when_disconnected
import dev.handset.ui.when_enter
import dev.handset.ui.when_interval
import dev.handset.ui.when_leave
import dev.handset.ui.when_notification
import dev.handset.ui.when_off
import dev.handset.ui.when_on
import dev.handset.ui.when_once
import dev.handset.ui.when_unlock
import dev.handset.ui.when_weekly
import org.jetbrains.compose.resources.stringResource

@Composable
internal fun Trigger.words(): String = when (type) {
    TriggerType.Daily -> stringResource(Res.string.when_daily, time.orEmpty())
    TriggerType.Weekly -> stringResource(Res.string.when_weekly, dayNames(days), time.orEmpty())
    TriggerType.Interval -> stringResource(Res.string.when_interval, everyMinutes ?: 0)
    TriggerType.Once -> stringResource(Res.string.when_once, at.orEmpty().replace('T', ' '))
    TriggerType.BatteryLow -> stringResource(Res.string.when_battery, "$lowPercent%")
    TriggerType.Screen ->
        when (event) {
            TriggerEvent.On -> stringResource(Res.string.when_on)
            TriggerEvent.Off -> stringResource(Res.string.when_off)
            else -> stringResource(Res.string.when_unlock)
        }
    TriggerType.Notification ->
        listOfNotNull(stringResource(Res.string.when_notification), app, keyword?.let { "“$it”" })
            .joinToString(" · ")
    TriggerType.AppOpen -> stringResource(Res.string.when_app, app.orEmpty())
    TriggerType.Area if event == TriggerEvent.Leave ->
        stringResource(Res.string.when_leave, "$latitude, $longitude")
    TriggerType.Area -> stringResource(Res.string.when_enter, "$latitude, $longitude")
    TriggerType.Boot -> stringResource(Res.string.when_boot)
    TriggerType.Wifi -> connection(listOfNotNull("Wi-Fi", ssid).joinToString(" "))
    TriggerType.Bluetooth -> connection(device ?: stringResource(Res.string.a_bluetooth))
    TriggerType.Charging -> connection(stringResource(Res.string.a_charger))
    TriggerType.Headset -> connection(stringResource(Res.string.a_headset))
}

@Composable
private fun Trigger.connection(subject: String) = when (event) {
    TriggerEvent.Disconnected -> stringResource(Res.string.when_disconnected, subject)
    else -> stringResource(Res.string.when_connected, subject)
}

@Composable
internal fun Conditions.words(): String = listOfNotNull(
    "${from ?: "00:00"}–${to ?: "24:00"}".takeIf { from != null || to != null },
    days?.let { dayNames(it) },
    stringResource(Res.string.if_battery, "${batteryMin ?: 0}–${batteryMax ?: 100}%")
        .takeIf { batteryMin != null || batteryMax != null },
    charging?.let { stringResource(if (it) Res.string.if_charging else Res.string.if_not_charging) },
).joinToString(" · ")

@Composable
private fun dayNames(days: List<String>?): String {
    val names = stringResource(Res.string.weekdays).split(' ')
    return days.orEmpty().mapNotNull(::dayNamed).joinToString { names[it.ordinal] }
}
