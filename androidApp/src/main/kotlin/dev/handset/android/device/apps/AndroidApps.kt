package dev.handset.android.device.apps

import android.content.Context
import android.content.Intent
import android.content.pm.ApplicationInfo
import android.content.pm.PackageInfo
import android.content.pm.PackageManager
import dev.handset.android.device.needs
import dev.handset.android.device.shizuku.AndroidShellScreen
import dev.handset.device.AppsPort
import dev.handset.device.InstalledApp
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.Permission
import java.util.Locale
import java.util.concurrent.ConcurrentHashMap
import dev.handset.device.Intent as PlainIntent

internal class AndroidApps(private val context: Context, private val shell: AndroidShellScreen) : AppsPort {
    private val packages get() = context.packageManager

    /** A label costs opening the app's resources, and the screen tools name their app at each step. */
    private val labels = ConcurrentHashMap<Triple<String, Long, Locale>, String>()

    override val ownPackage: String = context.packageName

    override fun installed(): List<InstalledApp> {
        context.needs(Permission.AppList)
        val icons = packages.queryIntentActivities(launcherIntent(), 0).map { it.activityInfo.packageName }.toSet()
        return packages.getInstalledPackages(0).mapNotNull { appOf(it, hasLauncherIcon = it.packageName in icons) }
    }

    override fun find(packageName: String): InstalledApp? = try {
        val info = packages.getPackageInfo(packageName, 0)
        appOf(info, hasLauncherIcon = packages.queryIntentActivities(launcherIntent().setPackage(packageName), 0).any())
    } catch (_: PackageManager.NameNotFoundException) {
        null
    }

    private fun launcherIntent() = Intent(Intent.ACTION_MAIN).addCategory(Intent.CATEGORY_LAUNCHER)

    private fun appOf(info: PackageInfo, hasLauncherIcon: Boolean): InstalledApp? {
        val app = info.applicationInfo ?: return null
        val label = labels.getOrPut(Triple(info.packageName, info.lastUpdateTime, Locale.getDefault())) {
            app.loadLabel(packages).toString()
        }
        val isSystem = app.flags and ApplicationInfo.FLAG_SYSTEM != 0
        return InstalledApp(info.packageName, label, info.versionName.orEmpty(), isSystem, hasLauncherIcon)
    }

    override fun permissionsOf(packageName: String): List<String> = try {
        val info = packages.getPackageInfo(packageName, PackageManager.GET_PERMISSIONS)
        info.requestedPermissions.orEmpty().filterIndexed { index, _ ->
            (info.requestedPermissionsFlags?.get(index) ?: 0) and PackageInfo.REQUESTED_PERMISSION_GRANTED != 0
        }
    } catch (_: PackageManager.NameNotFoundException) {
        emptyList()
    }

    override fun shippedTexts(packageName: String): Set<String> = try {
        packages.getResourcesForApplication(packageName).allStrings()
    } catch (_: PackageManager.NameNotFoundException) {
        emptySet()
    }

    override fun handlers(intent: PlainIntent): List<String> {
        val real = context.intentOf(intent) ?: return emptyList()
        real.component?.let { return listOf(it.packageName) }
        val takers = packages.queryIntentActivities(real, PackageManager.MATCH_DEFAULT_ONLY)
            .map { it.activityInfo }.filter { it.exported }.map { it.packageName }.distinct()
        // A system that hides apps may be hiding the one that takes it.
        if (takers.isEmpty()) context.needs(Permission.AppList)
        return takers
    }

    override fun start(intent: PlainIntent) = context.intentOf(intent)?.let { shell.start(it, MAIN_DISPLAY) } == true
}
