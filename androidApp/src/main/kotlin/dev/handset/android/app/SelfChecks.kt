package dev.handset.android.app

import android.annotation.SuppressLint
import android.app.ActivityManager
import android.app.ApplicationExitInfo
import android.app.NotificationManager
import android.content.Intent
import android.os.Build
import android.os.PowerManager
import android.provider.Settings
import androidx.annotation.RequiresApi
import androidx.core.net.toUri
import dev.handset.android.R
import dev.handset.android.device.requestShizuku
import dev.handset.android.device.service
import dev.handset.android.device.settingsPageFor
import dev.handset.android.device.shizuku.isShizukuGranted
import dev.handset.capability.Need
import dev.handset.device.Permission
import dev.handset.rules.Harm
import dev.handset.ui.state.SelfCheck
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.withContext

/**
 * What keeps Handset from working on this phone, as it is now and not as the switches in Settings say.
 * The results go into the diagnostic file, so they are fixed strings.
 */
class SelfChecks(private val handset: Handset) {
    private val context = handset.context
    private val device = handset.core.device
    private val own = "package:${context.packageName}".toUri()
    private val details = Intent(Settings.ACTION_APPLICATION_DETAILS_SETTINGS, own)

    /** Shizuku's permission does not show that it can start Handset's service, so this has it try first. */
    suspend fun afterConnecting(): List<SelfCheck> {
        device.shizuku.connect()
        return listOf(storedData()) + all(shizukuReadsScreen())
    }

    private suspend fun shizukuReadsScreen(): Boolean = with(device.shellScreen) {
        if (isConnected || device.access.isConnected(Permission.Accessibility)) return isConnected
        connect().also { if (it && device.sharedScreen.work.value.steps.isEmpty()) disconnect() }
    }

    fun all(isStoodIn: Boolean = device.shellScreen.isConnected): List<SelfCheck> {
        val checks = listOfNotNull(
            engine(),
            screenControl(isStoodIn),
            connection(Permission.Notifications, R.string.check_listener),
            notifications(),
            battery(),
            makersBatteryManager(),
            if (Build.VERSION.SDK_INT >= 31) exactAlarms() else null,
            rulePermissions(),
            shizuku(),
            if (Build.VERSION.SDK_INT >= 30) lastExit() else null,
            if (context.hasLostWork) check(R.string.check_work, R.string.work_lost, opening(details)) else null,
        )
        return checks + offer(R.string.diagnostics, R.string.diagnostics_about, R.string.diagnostics_share) {
            handset.shareDiagnostics(checks)
        }
    }

    private fun check(name: Int, problem: Int?, mend: (() -> Unit)?) =
        SelfCheck(context.getString(name), problem == null, context.getString(problem ?: R.string.check_ok), mend)

    private fun offer(name: Int, about: Int, label: Int, act: () -> Unit) =
        SelfCheck(context.getString(name), ok = true, context.getString(about), act, offer = context.getString(label))

    private suspend fun storedData(): SelfCheck = withContext(Dispatchers.IO) {
        val problem = R.string.data_damaged.takeIf { context.repair.isNeeded() }
        check(R.string.check_data, problem, context.repair::restartAndRepair)
    }

    private fun opening(page: Intent) = { context.openFirstOf(listOf(page, details)) }

    /** No app can read these switches, so the steps are always shown. */
    private fun makersBatteryManager(): SelfCheck? {
        val manager = batteryManagerOf(Build.MANUFACTURER) ?: return null
        return offer(R.string.check_maker, manager.steps, R.string.maker_open) {
            context.openFirstOf(manager.pages + details)
        }
    }

    private fun shizuku(): SelfCheck {
        val problem = when {
            !isShizukuGranted() -> R.string.shizuku_off
            !device.shizuku.isReady() -> R.string.shizuku_broken
            else -> null
        }
        return check(R.string.check_shizuku, problem) { requestShizuku(context) }
    }

    private fun engine(): SelfCheck {
        if (!context.runtime.isPresent) return check(R.string.check_engine, R.string.lacks_runtime, mend = null)
        val problem = R.string.engine_killed.takeIf { handset.engine.spawner.wasKilled }
        return check(R.string.check_engine, problem, opening(Intent(Settings.ACTION_APPLICATION_DEVELOPMENT_SETTINGS)))
    }

    /** It stays a fault where Shizuku stands in, since that does not do all that the service does. */
    private fun screenControl(isStoodIn: Boolean): SelfCheck {
        val service = connection(Permission.Accessibility, R.string.check_screen)
        if (service.ok) return service
        val more = context.getString(if (isStoodIn) R.string.screen_stood_in else R.string.screen_not_stood_in)
        return service.copy(detail = "${service.detail} $more")
    }

    private fun connection(permission: Permission, name: Int): SelfCheck {
        val problem = when {
            !device.access.isGranted(permission) -> R.string.service_off
            else -> R.string.service_dropped.takeUnless { device.access.isConnected(permission) }
        }
        val need = if (problem == R.string.service_off) Need.Grant(permission) else null
        return check(name, problem, opening(context.settingsPageFor(permission))).copy(need = need)
    }

    private fun notifications(): SelfCheck {
        val page =
            Intent(Settings.ACTION_APP_NOTIFICATION_SETTINGS).putExtra(Settings.EXTRA_APP_PACKAGE, context.packageName)
        val areOn = context.service<NotificationManager>().areNotificationsEnabled()
        return check(R.string.check_notifications, R.string.notifications_off.takeUnless { areOn }, opening(page))
    }

    // Running automations on time is the app's purpose, which is the case that Android allows this request for.
    @SuppressLint("BatteryLife")
    private fun battery(): SelfCheck {
        if (context.service<ActivityManager>().isBackgroundRestricted) {
            return check(R.string.check_battery, R.string.battery_restricted, opening(details))
        }
        val isExempt = context.service<PowerManager>().isIgnoringBatteryOptimizations(context.packageName)
        val page = Intent(Settings.ACTION_REQUEST_IGNORE_BATTERY_OPTIMIZATIONS, own)
        return check(R.string.check_battery, R.string.battery_optimised.takeUnless { isExempt }, opening(page))
    }

    private fun exactAlarms(): SelfCheck {
        val problem = R.string.alarms_inexact.takeUnless { device.access.isGranted(Permission.ExactAlarms) }
        return check(R.string.check_alarms, problem) { context.askFor(Permission.ExactAlarms) }
    }

    private fun rulePermissions(): SelfCheck {
        val core = handset.core
        val lacks = core.rules.rules.value.flatMap { core.ruleNeeds.lacksOf(it.rule) }
        val need = lacks.find { it.harm == Harm.CannotRun }?.need
        return check(R.string.check_rules, need?.let { R.string.rule_cannot_run }) {
            need?.let(handset.app.settings::meet)
        }
    }

    @RequiresApi(30)
    private fun lastExit(): SelfCheck {
        val exits = context.service<ActivityManager>().getHistoricalProcessExitReasons(null, 0, 0)
        val problem = when (exits.find { it.processName == context.packageName }?.reason) {
            ApplicationExitInfo.REASON_CRASH, ApplicationExitInfo.REASON_CRASH_NATIVE -> R.string.exit_crash
            ApplicationExitInfo.REASON_ANR -> R.string.exit_hung
            ApplicationExitInfo.REASON_LOW_MEMORY -> R.string.exit_memory
            ApplicationExitInfo.REASON_SIGNALED,
            ApplicationExitInfo.REASON_EXCESSIVE_RESOURCE_USAGE,
            -> R.string.exit_killed
            else -> null
        }
        return check(R.string.check_exit, problem, opening(details))
    }
}
