package dev.handset.android.app

import android.Manifest
import android.app.PendingIntent
import android.app.job.JobScheduler
import android.content.Intent
import android.location.Location
import android.location.LocationManager
import android.os.SystemClock
import android.provider.Settings
import com.google.android.gms.common.api.ApiException
import com.google.android.gms.common.api.Status
import com.google.android.gms.location.Geofence
import com.google.android.gms.location.GeofenceStatusCodes.GEOFENCE_NOT_AVAILABLE
import com.google.android.gms.location.GeofencingClient
import com.google.android.gms.location.GeofencingRequest
import com.google.android.gms.tasks.Task
import com.google.android.gms.tasks.Tasks
import dev.handset.android.device.service
import dev.handset.android.triggers.LocationSwitchJob
import dev.handset.rules.Rule
import dev.handset.storage.SqlRuleStore
import kotlinx.serialization.json.Json
import org.robolectric.Robolectric
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import org.robolectric.util.ReflectionHelpers
import java.lang.reflect.Proxy
import java.util.concurrent.CopyOnWriteArrayList
import kotlin.test.BeforeTest
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertNotNull
import kotlin.test.assertNull

/** Play services as their documents describe them. Real ones do not run under Robolectric. */
private class PlayServices : GeofencingClient {
    @Volatile var fences = emptyList<Geofence>()

    @Volatile var receiver: PendingIntent? = null

    @Volatile var isAvailable = true

    override fun addGeofences(request: GeofencingRequest, intent: PendingIntent): Task<Void> {
        val isRefused = !isAvailable || fences.size + request.geofences.size > 100
        if (isRefused) return Tasks.forException(ApiException(Status(GEOFENCE_NOT_AVAILABLE)))
        receiver = intent
        fences += request.geofences
        return Tasks.forResult(null)
    }

    override fun removeGeofences(intent: PendingIntent): Task<Void> {
        if (intent == receiver) fences = emptyList()
        return Tasks.forResult(null)
    }

    override fun removeGeofences(ids: List<String>) = error("Handset removes them all.")

    override fun getApiKey() = error("Only Play services ask.")
}

@Config(sdk = [36])
class AreaTest : AppTest() {
    private val manager = host.service<LocationManager>()
    private val play = PlayServices()
    private val requested = CopyOnWriteArrayList<PendingIntent>()
    private val alerts get() = requested.filterNot { shadowOf(it).isCanceled }.distinct()
    private val job get() = host.service<JobScheduler>().getPendingJob(LocationSwitchJob.ID)

    /** Robolectric has no proximity alerts, so this takes the place of the system's service. */
    @BeforeTest
    fun listenForAlerts() {
        val type = Class.forName("android.location.ILocationManager")
        val system = Proxy.newProxyInstance(type.classLoader, arrayOf(type)) { _, method, args ->
            if (method.name == "requestGeofence") requested += args.filterIsInstance<PendingIntent>()
            ReflectionHelpers.defaultValueForType(method.returnType.name)
        }
        ReflectionHelpers.setField(manager, "mService", system)
        shadowOf(host).grantPermissions(
            Manifest.permission.ACCESS_FINE_LOCATION,
            Manifest.permission.ACCESS_BACKGROUND_LOCATION,
        )
    }

    private fun save(name: String, vararg triggers: String): String {
        val action = """{"steps":[{"tool":"device_status"}]}"""
        val rule = """{"name":"$name","trigger":[${triggers.joinToString()}],"action":$action}"""
        return handset.core.rules.save(Json.decodeFromString<Rule>(rule)).id
    }

    private fun area(north: Double) = """{"type":"area","latitude":$north,"longitude":13.4}"""

    private fun stateOf(id: String) = SqlRuleStore(handset.storage).state(id).triggers.firstOrNull()

    private fun fix(north: Double) = Location(LocationManager.GPS_PROVIDER).apply {
        latitude = north
        longitude = 13.4
        elapsedRealtimeNanos = SystemClock.elapsedRealtimeNanos()
    }

    private fun awaitAt(north: Double, holds: () -> Boolean) = await("the position is used") {
        shadowOf(manager).simulateLocation(fix(north))
        holds()
    }

    @Test
    fun withoutPlayServicesProximityAlertsTellOfACrossing() {
        assertNull(host.geofencing)
        val id = save("Home", area(52.5))
        awaitAt(53.0) { stateOf(id)?.watch?.isIn == false }
        assertEquals(2, alerts.size)
        alerts.first().send()
        awaitAt(52.5) { stateOf(id)?.watch?.isIn == true }
        handset.core.rules.delete(id)
        await("nothing is watched") { alerts.isEmpty() && job == null }
    }

    @Test
    fun geofencesBringTheirOwnFixAndAreSetAgainAfterARebootAndWhenLocationIsBack() {
        host.playServices = play
        val id = save("Home", area(52.5))
        awaitAt(53.0) { stateOf(id)?.watch?.isIn == false }
        assertEquals(listOf(150f, 330f) to emptyList(), play.fences.map { it.radius } to alerts)
        shadowOf(manager).setProviderEnabled(LocationManager.GPS_PROVIDER, false)
        val crossing = Intent()
            .putExtra("com.google.android.location.intent.extra.transition", Geofence.GEOFENCE_TRANSITION_ENTER)
            .putExtra("com.google.android.location.intent.extra.geofence_list", arrayListOf<ByteArray>())
            .putExtra("com.google.android.location.intent.extra.triggering_location", fix(52.5))
        play.receiver!!.send(host, 0, crossing)
        await("the phone is there") { stateOf(id)?.watch?.isIn == true }

        play.fences = emptyList()
        host.sendBroadcast(Intent(Intent.ACTION_BOOT_COMPLETED))
        await("they are set again") { play.fences.size == 2 }

        play.fences = emptyList()
        play.receiver!!.send(host, 0, Intent().putExtra("gms_error_code", GEOFENCE_NOT_AVAILABLE))
        await("Android's own alerts stand in") { alerts.size == 2 }

        val waiting = assertNotNull(job)
        assertEquals(Settings.Secure.getUriFor("location_mode"), waiting.triggerContentUris!!.single().uri)
        Robolectric.setupService(LocationSwitchJob::class.java).onStartJob(null)
        await("the geofences are back, and the job waits again") {
            play.fences.size == 2 && alerts.isEmpty() && job.let { it != null && it !== waiting }
        }
    }

    @Test
    fun whatPlayServicesDoNotTakeGoesToProximityAlerts() {
        host.playServices = play
        val ids = List(6) { rule -> save("R$rule", *Array(9) { area(10.0 * rule + it) }) }
        await("each circle is watched") { play.fences.size == 100 && alerts.size == 8 }
        play.isAvailable = false
        ids.drop(1).forEach(handset.core.rules::delete)
        await("the alerts have them all") { play.fences.isEmpty() && alerts.size == 18 }
    }

    @Test
    fun aRuleForTheSunLearnsWhereThePhoneIsAndLooksAgainInAnotherZone() {
        val id = save("Dusk", """{"type":"sun","event":"sunset"}""")
        awaitAt(52.52) { stateOf(id)?.place?.latitude == 52.5 }
        assertNotNull(stateOf(id)?.slot)
        host.sendBroadcast(Intent(Intent.ACTION_TIMEZONE_CHANGED))
        awaitAt(-33.9) { stateOf(id)?.place?.latitude == -33.9 }
    }
}
