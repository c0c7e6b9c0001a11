package dev.handset.android.app

import android.Manifest
import android.app.ActivityManager
import android.app.ApplicationExitInfo
import android.content.ContextWrapper
import android.content.Intent
import android.content.IntentFilter
import android.content.pm.PackageManager
import android.net.Uri
import android.provider.Settings
import androidx.core.content.FileProvider
import androidx.core.content.IntentCompat
import dev.handset.android.device.bench.ShizukuServer
import dev.handset.android.device.bench.Stage
import dev.handset.android.device.bench.install
import dev.handset.android.device.service
import dev.handset.contracts.drawn
import dev.handset.contracts.pdfOf
import dev.handset.ui.state.Destination
import dev.handset.ui.state.SettingsPage
import kotlinx.coroutines.async
import kotlinx.coroutines.launch
import kotlinx.coroutines.runBlocking
import okio.FileSystem
import org.robolectric.Robolectric
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import org.robolectric.shadows.ShadowActivityManager.ApplicationExitInfoBuilder
import org.robolectric.shadows.ShadowBuild
import java.io.File
import kotlin.concurrent.thread
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNotNull
import kotlin.test.assertNull
import kotlin.test.assertTrue

@Config(sdk = [36])
class SelfCheckTest : AppTest() {
    private fun check(name: String) = SelfChecks(handset).all().find { it.name == name }

    private fun openSelfCheck() = openApp().also {
        await("the app is ready") { handset.app.chat.value != null }
        handset.app.go(Destination.Setting(SettingsPage.SelfCheck))
    }

    @Test
    fun theDiagnosticFileTellsOfACrashAndHoldsNothingOfTheUsers() {
        val key = "sk-planted-key"
        val contact = "Marisol Okonkwo"
        val message = "the spare door code is under the geranium"
        val fileName = "biopsy-result.pdf"
        val number = "15550177"
        File(handset.core.install.cwd).apply { mkdirs() }.resolve(fileName)
            .writeBytes(pdfOf(drawn(72, 700, "Call +$number")))
        val model = connect(model("file_read" to """{"path": "$fileName"}"""))
        val provider = handset.core.settings.value.providers.single()
        SealedKeys(handset.core.install.dataFolder.parent!! / "keys").setApiKey(provider, key)
        openApp()
        handset.app.open(prompt = "Tell $contact that $message")
        see("All done.")
        val sent = model.keys.last() + model.bodies.last()
        val planted = listOf(key, contact, message, fileName, number)
        planted.forEach { assertContains(sent, it) }

        val quotingAll = planted.joinToString("\n")
        thread(name = contact) { throw IllegalStateException(quotingAll, NumberFormatException(number)) }.join()
        runBlocking { host.scope.launch { throw ArithmeticException(quotingAll) }.join() }
        // Node's own report of a failure, in the place where the engine's would go.
        ProcessBuilder("node", "-e", "require('fs').readFileSync(process.argv[1])", planted.joinToString(" "))
            .redirectError(ProcessBuilder.Redirect.appendTo(handset.core.install.logFile.toFile())).start().waitFor()
        assertContains(FileSystem.SYSTEM.read(handset.core.install.logFile) { readUtf8() }, message)
        val exit = ApplicationExitInfoBuilder.newBuilder().setProcessName(host.packageName)
            .setReason(ApplicationExitInfo.REASON_CRASH).setDescription(quotingAll).build()
        shadowOf(host.service<ActivityManager>()).addApplicationExitInfo(exit)
        shadowOf(host).grantPermissions(Manifest.permission.READ_CONTACTS)

        val report = shareDiagnostics()
        (planted + model.baseUrl + host.dataDir.path).forEach { assertFalse(it in report, "$it is in:\n$report") }
        val expected = listOf(
            "Handset: ${host.appVersion}",
            "(API 36)",
            "Providers: DeepSeek, Custom",
            "Contacts: granted\nWriteContacts: not granted",
            "PROBLEM Screen control: It is off.",
            "PROBLEM Background work",
            "Z crash, status 0",
            "java.lang.IllegalStateException\n  at dev.handset.android.app.SelfCheckTest",
            "Caused by: java.lang.NumberFormatException\n",
            "java.lang.ArithmeticException\n",
            "ENOENT",
        )
        expected.forEach { assertContains(report, it) }
    }

    /** What the app that the user picks in the share sheet would read. */
    private fun shareDiagnostics(): String {
        val provider = host.packageManager.resolveContentProvider("dev.handset.files", PackageManager.GET_META_DATA)
        Robolectric.buildContentProvider(FileProvider::class.java).create(provider)
        handset.app.go(Destination.Setting(SettingsPage.SelfCheck))
        tap("Share")
        await("the share sheet opens") { shadowOf(host).peekNextStartedActivity()?.action == Intent.ACTION_CHOOSER }
        val sheet = shadowOf(host).nextStartedActivity
        val send = assertNotNull(IntentCompat.getParcelableExtra(sheet, Intent.EXTRA_INTENT, Intent::class.java))
        assertTrue(send.flags and Intent.FLAG_GRANT_READ_URI_PERMISSION != 0)
        val file = assertNotNull(IntentCompat.getParcelableExtra(send, Intent.EXTRA_STREAM, Uri::class.java))
        return assertNotNull(host.contentResolver.openInputStream(file)).reader().use { it.readText() }
    }

    @Test
    fun theMakersStepsAreShownAndLeadToTheAppsDetailsWhereItsPageIsMissing() {
        assertNull(check("This phone's battery manager"))
        ShadowBuild.setManufacturer("Xiaomi")
        val screen = openSelfCheck()
        see("set the battery saver to No restrictions")
        screen.get().picture("self-check-xiaomi")
        shadowOf(host).checkActivities(true)
        host.install("com.android.settings", detailsPage)
        tap("Open")
        await("a page opens") { shadowOf(host).peekNextStartedActivity() != null }
        assertEquals(Settings.ACTION_APPLICATION_DETAILS_SETTINGS, shadowOf(host).nextStartedActivity.action)
    }

    private val detailsPage
        get() = IntentFilter(Settings.ACTION_APPLICATION_DETAILS_SETTINGS).apply { addDataScheme("package") }

    @Test
    fun aMakersPageThatIsClosedToOtherAppsGivesWayToTheNext() {
        val opened = mutableListOf<String?>()
        val phone = object : ContextWrapper(host) {
            override fun startActivity(intent: Intent) {
                val app = intent.component?.packageName
                if (app == "com.oplus.battery") throw SecurityException("Not exported.")
                opened += app
            }
        }
        phone.openFirstOf(assertNotNull(batteryManagerOf("OnePlus")).pages)
        assertEquals<List<String?>>(listOf("com.coloros.safecenter"), opened)
        listOf("HUAWEI", "HONOR", "realme", "vivo", "samsung", "TECNO MOBILE LIMITED", "INFINIX", "Meizu", "asus")
            .forEach { assertNotNull(batteryManagerOf(it), it) }
    }

    @Test
    @Config(application = Downloaded::class)
    fun afterAnInstallFromAFileTheStepsThroughRestrictedSettingsAreShown() {
        openSelfCheck()
        see("Screen control")
        see("Allow restricted settings")
        handset.app.go(Destination.Setting(SettingsPage.Permissions))
        see("Not allowed")
        see("Allow restricted settings")
    }

    @Test
    fun shizukuIsSaidToStandInOnlyIfItCanReadTheScreen() {
        val server = ShizukuServer(host) { error("No program runs.") }
        fun screenControl(): String {
            val checks = host.scope.async { SelfChecks(handset).afterConnecting() }
            await("the checks have run") { checks.isCompleted }
            return runBlocking { checks.await() }.single { it.name == "Screen control" }.detail
        }
        server.start()
        try {
            assertContains(screenControl(), "Advanced Protection")
            server.stage = Stage(host)
            assertContains(screenControl(), "Shizuku stands in")
            assertFalse(handset.core.device.shellScreen.isConnected)
        } finally {
            server.stop()
        }
    }

    @Test
    fun aShizukuThatIsAllowedButStartsNoServiceIsReported() {
        val server = ShizukuServer(host) { error("No program runs.") }
        server.fault = ShizukuServer.Fault.Refuses
        server.start()
        try {
            openSelfCheck()
            see("does not start Handset's service")
            assertFalse(handset.core.device.shizuku.isReady())
        } finally {
            server.stop()
        }
    }
}
