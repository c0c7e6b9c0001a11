package dev.handset.android.app

import android.Manifest
import android.app.Activity
import android.app.AlertDialog
import android.app.NotificationManager
import android.content.pm.PackageInstaller
import android.content.pm.PackageManager
import android.provider.Settings
import dev.handset.android.device.restrictedPermissions
import dev.handset.android.device.service
import dev.handset.android.work.LostNotices
import dev.handset.capability.Need
import dev.handset.device.Permission
import dev.handset.rules.Rule
import kotlinx.coroutines.launch
import kotlinx.serialization.json.Json
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import org.robolectric.shadows.ShadowAlertDialog
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse

private fun TestApplication.installFrom(source: Int) =
    shadowOf(packageManager).setInstallSourceInfo(packageName, null, null, null, null, null, source)

class Downloaded : TestApplication() {
    override fun onCreate() {
        installFrom(PackageInstaller.PACKAGE_SOURCE_DOWNLOADED_FILE)
        super.onCreate()
    }
}

/** How a person gets to grant things, and what they hear when they have not. */
@Config(sdk = [36])
class PermissionsTest : AppTest() {
    private fun nextPage(): String? {
        await("a page of Settings opens") { shadowOf(host).peekNextStartedActivity() != null }
        return shadowOf(host).nextStartedActivity.action
    }

    /** Plays the user in Android's dialog. */
    private fun Activity.grant(vararg names: String) {
        fun asked() = shadowOf(this).lastRequestedPermission?.requestedPermissions?.toList()
        await("Android is asked for ${names.toList()}") { asked() == names.toList() }
        shadowOf(host).grantPermissions(*names)
        val request = shadowOf(this).lastRequestedPermission
        @Suppress("DEPRECATION")
        onRequestPermissionsResult(
            request.requestCode,
            request.requestedPermissions,
            IntArray(names.size) { PackageManager.PERMISSION_GRANTED },
        )
    }

    @Test
    @Config(application = Downloaded::class)
    fun afterAnInstallFromAFileTheCardLeadsThroughRestrictedSettings() {
        val screen = openApp().get()
        await("the app is ready") { handset.app.chat.value != null }
        handset.app.back()
        val person = handset.cards.of(handset.app.chat.value!!.conversation.id)
        val asking = host.scope.launch { person.askFor(Need.Grant(Permission.SendSms)) }
        see("Allow restricted settings")
        screen.picture("restricted")
        tap("App info")
        assertEquals(Settings.ACTION_APPLICATION_DETAILS_SETTINGS, nextPage())
        asking.cancel()

        assertFalse(Permission.Contacts in host.restrictedPermissions())
        host.installFrom(PackageInstaller.PACKAGE_SOURCE_OTHER)
        assertEquals(emptySet(), host.restrictedPermissions())
    }

    @Test
    fun theLocationAllTheTimeIsAskedForAfterThePreciseOne() {
        val screen = openApp().get()
        host.askFor(Permission.BackgroundLocation)
        screen.grant(Manifest.permission.ACCESS_FINE_LOCATION, Manifest.permission.ACCESS_COARSE_LOCATION)
        assertFalse(handset.core.device.access.isGranted(Permission.BackgroundLocation))
        screen.grant(Manifest.permission.ACCESS_BACKGROUND_LOCATION)
        await("it is granted") { handset.core.device.access.isGranted(Permission.BackgroundLocation) }
    }

    @Test
    fun whoeverMissedAFailedRunsNoticeIsAskedAgain() {
        shadowOf(host.service<NotificationManager>()).setNotificationsEnabled(false)
        val rule = """{"name":"Quiet","trigger":{"type":"boot"},
            "action":{"steps":[{"tool":"dnd_set","args":{"on":true}}]}}"""
        handset.app.rules.runNow(handset.core.rules.save(Json.decodeFromString<Rule>(rule)).id)
        await("the notice is lost") { LostNotices(host).areWorthAsking }

        val screen = openApp()
        await("it asks") { ShadowAlertDialog.getLatestAlertDialog()?.isShowing == true }
        val dialog = ShadowAlertDialog.getLatestAlertDialog()
        assertContains(shadowOf(dialog).message, "its notifications are off")
        dialog.getButton(AlertDialog.BUTTON_POSITIVE).performClick()
        screen.get().grant(Manifest.permission.POST_NOTIFICATIONS)
        assertFalse(LostNotices(host).areWorthAsking)
    }
}
