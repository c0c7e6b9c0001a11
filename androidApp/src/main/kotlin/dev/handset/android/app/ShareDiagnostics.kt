package dev.handset.android.app

import android.app.ActivityManager
import android.app.ApplicationExitInfo
import android.content.Context
import android.os.Build
import androidx.annotation.RequiresApi
import dev.handset.android.device.service
import dev.handset.diagnostics.CheckResult
import dev.handset.diagnostics.Diagnostics
import dev.handset.diagnostics.Installation
import dev.handset.diagnostics.ProcessExit
import dev.handset.ui.state.SelfCheck
import okio.FileSystem
import kotlin.time.Instant

/** Writes the diagnostic file, and offers it in Android's share sheet. */
internal fun Handset.shareDiagnostics(checks: List<SelfCheck>) {
    val file = context.cacheDir.resolve("diagnostics").apply { mkdirs() }.resolve("handset-diagnostics.txt")
    file.writeText(diagnosticReport(checks))
    context.offerToApps(file, type = "text/plain")
}

private fun Handset.diagnosticReport(checks: List<SelfCheck>): String {
    val installation = Installation(
        version = context.appVersion,
        maker = Build.MANUFACTURER,
        model = Build.MODEL,
        system = "Android ${Build.VERSION.RELEASE} (API ${Build.VERSION.SDK_INT}), ${Build.DISPLAY}",
        processor = Build.SUPPORTED_ABIS.first(),
    )
    val diagnostics = Diagnostics(
        installation,
        core.device.access,
        engineLog = core.install.logFile,
        engineFolder = core.install.bundle,
        files = FileSystem.SYSTEM,
        clock = core.wallClock,
    )
    return diagnostics.report(
        core.settings.value,
        // An offer is advice, and has no result.
        checks = checks.filter { it.offer == null }.map { CheckResult(it.name, it.ok, it.detail) },
        exits = if (Build.VERSION.SDK_INT >= 30) context.exits() else emptyList(),
        crashes = context.faults.crashes,
        faults = context.faults.caught,
    )
}

/** Not their descriptions, which are free text. */
@RequiresApi(30)
private fun Context.exits() = service<ActivityManager>().getHistoricalProcessExitReasons(null, 0, 0)
    .filter { it.processName == packageName }
    .map { ProcessExit(Instant.fromEpochMilliseconds(it.timestamp), nameOfExit(it.reason), it.status, it.rss) }

@RequiresApi(30)
private fun nameOfExit(reason: Int) = when (reason) {
    ApplicationExitInfo.REASON_CRASH -> "crash"
    ApplicationExitInfo.REASON_CRASH_NATIVE -> "native crash"
    ApplicationExitInfo.REASON_ANR -> "not responding"
    ApplicationExitInfo.REASON_LOW_MEMORY -> "low memory"
    ApplicationExitInfo.REASON_SIGNALED -> "signal"
    ApplicationExitInfo.REASON_EXCESSIVE_RESOURCE_USAGE -> "excessive use of resources"
    ApplicationExitInfo.REASON_PERMISSION_CHANGE -> "permission changed"
    ApplicationExitInfo.REASON_USER_REQUESTED -> "stopped by the user"
    else -> "ApplicationExitInfo reason $reason"
}
