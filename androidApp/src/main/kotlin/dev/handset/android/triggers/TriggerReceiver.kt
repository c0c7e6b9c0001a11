package dev.handset.android.triggers

import android.content.BroadcastReceiver
import android.content.Context
import android.content.Intent
import dev.handset.android.app.host
import dev.handset.android.device.notifications.asPress
import dev.handset.device.Signal

/**
 * Wakes the rules and the reminders: for the alarm, for areas and for a reminder's buttons, and whenever Android has
 * dropped, moved or allowed something of theirs.
 */
class TriggerReceiver : BroadcastReceiver() {
    override fun onReceive(context: Context, intent: Intent) {
        val hasBooted = intent.action == Intent.ACTION_BOOT_COMPLETED && context.host.boots.takeNew()
        wakeRules(context) {
            startMonitorIfNeeded()
            if (hasBooted) core.automations.deliver(Signal.Boot)
            // Any signal sets the alarm again.
            core.automations.deliver(Signal.Time)
            when (intent.action) {
                AREA -> hearOfArea(intent)
                ALARM -> refreshPlaceForSun(hasTravelled = false)
                // Handset may have started before Play services could take its geofences.
                Intent.ACTION_BOOT_COMPLETED, Intent.ACTION_MY_PACKAGE_REPLACED -> watchAreasAnew()
                PRESS -> core.automations.deliver(intent.asPress())
                Intent.ACTION_TIMEZONE_CHANGED -> {
                    // It took the zone when it started.
                    core.conversations.restartEngine()
                    refreshPlaceForSun(hasTravelled = true)
                }
            }
        }
    }

    companion object {
        const val ALARM = "alarm"
        const val AREA = "area"
        const val PRESS = "press"

        fun intent(context: Context, action: String): Intent =
            Intent(context, TriggerReceiver::class.java).setAction(action)
    }
}
