package dev.handset.android.app

import android.Manifest
import android.app.AlarmManager
import android.content.Intent
import android.location.Location
import android.location.LocationManager
import android.media.AudioManager
import android.net.ConnectivityManager
import android.net.Network
import android.net.NetworkCapabilities
import android.os.SystemClock
import android.provider.Settings
import dev.handset.android.device.service
import dev.handset.android.triggers.MonitorService
import dev.handset.android.triggers.TriggerReceiver
import dev.handset.android.work.Channel
import dev.handset.android.work.startInForeground
import dev.handset.capability.Content
import dev.handset.rules.Rule
import dev.handset.rules.RunOutcome
import dev.handset.rules.Skip
import dev.handset.rules.StoredRule
import dev.handset.storage.SqlRuleStore
import kotlinx.serialization.json.Json
import okio.Path.Companion.toOkioPath
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import org.robolectric.shadows.ShadowAlarmManager
import org.robolectric.shadows.ShadowNetwork
import org.robolectric.shadows.ShadowNetworkCapabilities
import java.time.LocalTime
import java.time.ZoneOffset
import java.time.temporal.ChronoUnit
import java.util.TimeZone
import kotlin.test.AfterTest
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNotEquals
import kotlin.test.assertNotNull
import kotlin.test.assertTrue

private const val MUTE = """{"steps":[{"tool":"volume_set","args":{"stream":"media","percent":0}}]}"""

private fun rule(name: String, trigger: String, action: String = MUTE) =
    Json.decodeFromString<Rule>("""{"name":"$name","trigger":$trigger,"action":$action}""")

private val ZONE = TimeZone.getDefault()

/** A phone that has just started, with the rules that it stored before. */
class Rebooted : TestApplication() {
    override fun onCreate() {
        TimeZone.setDefault(TimeZone.getTimeZone("GMT"))
        ShadowAlarmManager.setCanScheduleExactAlarms(true)
        val soon = LocalTime.now(ZoneOffset.UTC).plusMinutes(30).truncatedTo(ChronoUnit.MINUTES)
        openDatabase(this, noBackupFilesDir.toOkioPath() / "handset.db").use { storage ->
            val store = SqlRuleStore(storage)
            fun add(rule: Rule) = store.save(StoredRule(store.newId(), rule))
            add(rule("Quiet", """{"type":"daily","time":"$soon"}"""))
            add(rule("Start", """{"type":"boot"}""", """{"steps":[{"tool":"device_status"}]}"""))
        }
        super.onCreate()
    }
}

class TriggerTest : AppTest() {
    private val audio = host.service<AudioManager>().apply { setStreamVolume(AudioManager.STREAM_MUSIC, 5, 0) }
    private val isMuted get() = audio.getStreamVolume(AudioManager.STREAM_MUSIC) == 0

    private val alarm get() = shadowOf(host.service<AlarmManager>()).peekNextScheduledAlarm()

    private fun runsOf(name: String) = handset.core.rules.run { runs(named(name)!!.id, limit = 9) }

    private fun isListeningFor(action: String) =
        shadowOf(host).registeredReceivers.any { it.intentFilter.hasAction(action) }

    private fun boot(count: Int) {
        Settings.Global.putInt(host.contentResolver, Settings.Global.BOOT_COUNT, count)
        host.sendBroadcast(Intent(Intent.ACTION_BOOT_COMPLETED))
    }

    @AfterTest fun restoreZone() = TimeZone.setDefault(ZONE)

    @Test
    @Config(application = Rebooted::class)
    fun afterARebootTheAlarmIsSetAgainAndFiresItsRule() {
        boot(count = 1)
        await("the boot rule has run") { runsOf("Start").any { it.outcome == RunOutcome.Done } }
        val set = assertNotNull(alarm)
        assertEquals(ShadowAlarmManager.WINDOW_EXACT, set.windowLengthMs)
        assertContains(27L..30L, (set.triggerAtMs - java.time.Instant.now().toEpochMilli()) / 60_000)
        assertFalse(isMuted)
        assertFalse(host.boots.takeNew(), "The same broadcast after a force-stop is no boot.")

        // The test cannot wait, so the phone's clock gets there by another zone.
        TimeZone.setDefault(TimeZone.getTimeZone("GMT+00:45"))
        @Suppress("DEPRECATION")
        set.operation!!.send()
        await("the rule has run") { isMuted }
        await("the next day's alarm is set") { alarm!!.triggerAtMs > set.triggerAtMs }
        assertFalse(host.noBackupFilesDir.resolve("bundles").exists(), "Fixed steps start no engine.")
    }

    @Test
    @Config(sdk = [36])
    fun withoutLeaveTheAlarmIsInexactUntilItIsGiven() {
        ShadowAlarmManager.setCanScheduleExactAlarms(false)
        handset.core.rules.save(rule("Quiet", """{"type":"interval","everyMinutes":60}"""))
        await("it is set") { alarm != null }
        assertNotEquals(ShadowAlarmManager.WINDOW_EXACT, alarm!!.windowLengthMs)
        assertFalse(SelfChecks(handset).all().single { it.name == "Exact alarms" }.ok)
        ShadowAlarmManager.setCanScheduleExactAlarms(true)
        host.sendBroadcast(Intent(AlarmManager.ACTION_SCHEDULE_EXACT_ALARM_PERMISSION_STATE_CHANGED))
        await("it is exact") { alarm!!.windowLengthMs == ShadowAlarmManager.WINDOW_EXACT }
    }

    @Test
    fun theMonitorRunsOnlyWhileARuleNeedsIt() {
        val id = handset.core.rules.save(rule("Dark", """{"type":"screen","event":"off"}""")).id
        await("it listens") { isListeningFor(Intent.ACTION_SCREEN_OFF) }
        assertContains(services.keys, MonitorService::class.java)
        host.sendBroadcast(Intent(Intent.ACTION_SCREEN_OFF))
        await("the rule has run") { isMuted }
        handset.core.rules.delete(id)
        await("it ends") { MonitorService::class.java !in services }
    }

    @Test
    @Config(sdk = [36])
    fun aChargerFiresItsRuleWithNoAlarmAndEvenIfTheUnpluggingWasMissed() {
        handset.core.rules.save(rule("Plugged", """{"type":"charging"}"""))
        await("it listens") { isListeningFor(Intent.ACTION_POWER_CONNECTED) }
        for (times in 1..2) {
            host.sendBroadcast(Intent(Intent.ACTION_POWER_CONNECTED))
            await("it is recorded") { runsOf("Plugged").count { it.outcome != RunOutcome.Running } == times }
        }
        assertTrue(isMuted)
    }

    @Test
    @Config(sdk = [36])
    fun wifiFiresItsRuleEvenIfTheDropWasMissedButNotForTheSameConnectionAgain() {
        val connectivity = shadowOf(host.service<ConnectivityManager>()).apply { clearAllNetworks() }
        val id = handset.core.rules.save(rule("Online", """{"type":"wifi"}""")).id
        fun changes() = SqlRuleStore(handset.storage).state(id).triggers.sumOf { it.watch.changes.size }
        fun restartMonitor() {
            services.remove(MonitorService::class.java)!!.destroy()
            await("it is deaf") { connectivity.networkCallbacks.isEmpty() }
            host.startInForeground(MonitorService::class.java)
        }

        fun Network.arrive() {
            await("it listens") { connectivity.networkCallbacks.isNotEmpty() }
            connectivity.networkCallbacks.single().onAvailable(this)
        }

        val (first, second) = listOf(1, 2).map(ShadowNetwork::newInstance)
        first.arrive()
        await("the rule has run") { isMuted }
        restartMonitor()
        second.arrive()
        await("the reconnect counts") { changes() == 2 }

        val wifi = ShadowNetworkCapabilities.newInstance()
        shadowOf(wifi).addTransportType(NetworkCapabilities.TRANSPORT_WIFI)
        connectivity.addNetwork(second, null)
        connectivity.setNetworkCapabilities(second, wifi)
        restartMonitor()
        second.arrive()
        connectivity.networkCallbacks.single().onLost(second)
        await("the drop is seen") { SqlRuleStore(handset.storage).state(id).triggers.any { it.watch.isIn == false } }
        assertEquals(3, changes())
    }

    @Test
    fun whereABackgroundStartIsForbiddenATapRunsTheRule() {
        val model = connect(model())
        host.forbidsServices = true
        handset.core.rules.save(rule("Digest", """{"type":"boot"}""", """{"agent":"Sum up my day"}"""))
        boot(count = 1)
        val offer = notice("Tap to run it")
        await("the skip is recorded") { runsOf("Digest").singleOrNull()?.skip == Skip.Background }
        assertEquals(emptyList(), model.bodies)
        host.forbidsServices = false
        offer.contentIntent.send()
        await("it has run") { runsOf("Digest").any { it.answer == "All done." } }

        // The answer is announced once, as the rule's. What the user goes on to ask there is announced too.
        notice("Digest All done.")
        await("the service has gone") { services.isEmpty() }
        fun results() = notices.count { it.channelId == Channel.Results.name }
        assertEquals(0, results())
        val session = runsOf("Digest").firstNotNullOf { it.session }
        host.withHandset { core.conversations.open(session).send(listOf(Content.Text("And tomorrow?"))) }
        await("the second answer is announced") { results() == 1 }
    }

    @Test
    fun anAreaNeedsTheBackgroundLocationAndThenLearnsWhereThePhoneIs() {
        val places = host.service<LocationManager>()
        fun isBlind() = !SelfChecks(handset).all().single { it.name == "What automations need" }.ok
        val home = rule("Home", """{"type":"area","latitude":52.5,"longitude":13.4}""")
        val id = handset.core.rules.save(home).id
        assertTrue(isBlind())
        shadowOf(host)
            .grantPermissions(Manifest.permission.ACCESS_FINE_LOCATION, Manifest.permission.ACCESS_BACKGROUND_LOCATION)
        assertFalse(isBlind())
        handset.core.rules.save(home.copy(name = "At home"), id)
        fun awaitAt(north: Double, holds: () -> Boolean) = await("the position is used") {
            val fix = Location(LocationManager.GPS_PROVIDER).apply {
                latitude = north
                longitude = 13.4
                elapsedRealtimeNanos = SystemClock.elapsedRealtimeNanos()
            }
            shadowOf(places).simulateLocation(fix)
            holds()
        }
        awaitAt(north = 53.0) { SqlRuleStore(handset.storage).state(id).triggers.any { it.watch.isIn == false } }
        host.sendBroadcast(TriggerReceiver.intent(host, TriggerReceiver.AREA))
        awaitAt(north = 52.5) { alarm != null }
    }
}
