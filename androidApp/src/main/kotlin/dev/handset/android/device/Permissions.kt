package dev.handset.android.device

import android.Manifest
import android.content.ComponentName
import android.content.Context
import android.content.Intent
import android.content.pm.PackageInstaller
import android.content.pm.PackageManager
import android.os.Build
import android.provider.Settings
import androidx.annotation.RequiresApi
import androidx.core.net.toUri
import dev.handset.device.Permission

internal const val GET_INSTALLED_APPS = "com.android.permission.GET_INSTALLED_APPS"

/**
 * Android's runtime permissions to ask for. Empty for special access, which only its page in Settings grants,
 * and for what this version of Android does not ask about.
 */
val Permission.runtimeNames: List<String>
    get() = when (this) {
        Permission.Contacts -> listOf(Manifest.permission.READ_CONTACTS)
        Permission.WriteContacts -> listOf(Manifest.permission.WRITE_CONTACTS)
        Permission.ReadSms -> listOf(Manifest.permission.READ_SMS)
        Permission.ReceiveSms -> listOf(Manifest.permission.RECEIVE_SMS)
        Permission.SendSms -> listOf(Manifest.permission.SEND_SMS)
        Permission.Calendar -> listOf(Manifest.permission.READ_CALENDAR, Manifest.permission.WRITE_CALENDAR)
        Permission.PlaceCalls -> listOf(Manifest.permission.CALL_PHONE)
        Permission.CallLog -> listOf(Manifest.permission.READ_CALL_LOG)
        Permission.PhoneState -> listOf(Manifest.permission.READ_PHONE_STATE)
        Permission.Location ->
            listOf(Manifest.permission.ACCESS_FINE_LOCATION, Manifest.permission.ACCESS_COARSE_LOCATION)
        Permission.Files if Build.VERSION.SDK_INT < 30 ->
            listOf(Manifest.permission.READ_EXTERNAL_STORAGE, Manifest.permission.WRITE_EXTERNAL_STORAGE)
        Permission.BackgroundLocation ->
            listOf(Manifest.permission.ACCESS_FINE_LOCATION, Manifest.permission.ACCESS_BACKGROUND_LOCATION)
        Permission.NearbyDevices ->
            if (Build.VERSION.SDK_INT >= 31) listOf(Manifest.permission.BLUETOOTH_CONNECT) else emptyList()
        Permission.PostNotifications ->
            if (Build.VERSION.SDK_INT >= 33) listOf(Manifest.permission.POST_NOTIFICATIONS) else emptyList()
        Permission.AppList -> listOf(GET_INSTALLED_APPS)
        Permission.Files, Permission.DoNotDisturb, Permission.WriteSettings, Permission.ExactAlarms -> emptyList()
        Permission.Accessibility, Permission.Notifications -> emptyList()
    }

/** The page on which the user grants [permission], also after Android has stopped asking. Any context can start it. */
fun Context.settingsPageFor(permission: Permission): Intent {
    val own = "package:$packageName".toUri()
    val details = appInfoPage()
    val page = when (permission) {
        Permission.Accessibility -> Intent(Settings.ACTION_ACCESSIBILITY_SETTINGS)
        Permission.DoNotDisturb -> Intent(Settings.ACTION_NOTIFICATION_POLICY_ACCESS_SETTINGS)
        Permission.WriteSettings -> Intent(Settings.ACTION_MANAGE_WRITE_SETTINGS, own)
        Permission.Files -> when {
            Build.VERSION.SDK_INT >= 30 -> Intent(Settings.ACTION_MANAGE_APP_ALL_FILES_ACCESS_PERMISSION, own)
            else -> details
        }
        Permission.Notifications -> when {
            Build.VERSION.SDK_INT >= 30 -> Intent(Settings.ACTION_NOTIFICATION_LISTENER_DETAIL_SETTINGS)
                .putExtra(Settings.EXTRA_NOTIFICATION_LISTENER_COMPONENT_NAME, listenerName.flattenToString())
            else -> Intent(Settings.ACTION_NOTIFICATION_LISTENER_SETTINGS)
        }
        Permission.ExactAlarms -> when {
            Build.VERSION.SDK_INT >= 31 -> Intent(Settings.ACTION_REQUEST_SCHEDULE_EXACT_ALARM, own)
            else -> details
        }
        Permission.PostNotifications ->
            Intent(Settings.ACTION_APP_NOTIFICATION_SETTINGS).putExtra(Settings.EXTRA_APP_PACKAGE, packageName)
        else -> details
    }
    return page.addFlags(Intent.FLAG_ACTIVITY_NEW_TASK)
}

fun Context.appInfoPage(): Intent = Intent(Settings.ACTION_APPLICATION_DETAILS_SETTINGS, "package:$packageName".toUri())
    .addFlags(Intent.FLAG_ACTIVITY_NEW_TASK)

/** What Android calls restricted settings. No app may ask whether the user has lifted them. */
fun Context.restrictedPermissions(): Set<Permission> {
    if (Build.VERSION.SDK_INT < 33 || !wasInstalledFromFile()) return emptySet()
    val services = setOf(Permission.Accessibility, Permission.Notifications)
    val texts = setOf(Permission.ReadSms, Permission.ReceiveSms, Permission.SendSms)
    return if (Build.VERSION.SDK_INT >= 35) services + texts else services
}

@RequiresApi(33)
private fun Context.wasInstalledFromFile(): Boolean = try {
    val source = packageManager.getInstallSourceInfo(packageName).packageSource
    source == PackageInstaller.PACKAGE_SOURCE_LOCAL_FILE || source == PackageInstaller.PACKAGE_SOURCE_DOWNLOADED_FILE
} catch (_: PackageManager.NameNotFoundException) {
    false
}

internal val Context.listenerName get() = ComponentName(this, HandsetListener::class.java)

internal val Context.accessibilityName get() = ComponentName(this, HandsetAccessibility::class.java)

internal val Context.keyboardName get() = ComponentName(this, HandsetKeyboard::class.java)
