package dev.handset.android.device

import android.Manifest
import android.content.Intent
import android.location.LocationManager
import android.net.wifi.WifiManager
import android.os.BatteryManager
import android.os.PowerManager
import android.provider.AlarmClock
import dev.handset.android.device.bench.AndroidBench
import dev.handset.contracts.SystemContract
import dev.handset.device.Alarm
import dev.handset.device.Battery
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.Permission
import dev.handset.device.Radio
import dev.handset.device.ServiceDown
import kotlinx.coroutines.runBlocking
import kotlinx.datetime.DayOfWeek
import kotlinx.datetime.LocalTime
import org.junit.Rule
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf
import org.robolectric.shadows.ShadowPowerManager
import org.robolectric.shadows.ShadowSystemClock
import org.robolectric.shadows.ShadowWifiInfo
import java.time.Duration
import java.util.Calendar
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertFalse
import kotlin.test.assertNull
import kotlin.test.assertTrue

@RunWith(RobolectricTestRunner::class)
class AndroidSystemTest : SystemContract() {
    @get:Rule
    public override val bench = AndroidBench()

    @Test
    fun aDroppedServiceIsGrantedButNotConnected() {
        bench.listener.onListenerDisconnected()
        bench.stage.service.onUnbind(null)
        val dropped = listOf(Permission.Accessibility, Permission.Notifications)
        assertTrue(dropped.all(device.access::isGranted))
        assertEquals(dropped, Permission.entries.filterNot(device.access::isConnected))
        assertFailsWith<ServiceDown> { device.screen.eventCount(MAIN_DISPLAY) }
        assertFailsWith<ServiceDown> { device.notifications.active() }
        assertFailsWith<ServiceDown> { device.media.sessions() }
    }

    @Test
    fun aDarkScreenCountsAsLocked() {
        shadowOf(bench.app.service<PowerManager>()).turnScreenOn(false)
        assertTrue(device.access.isLocked())
    }

    @Test
    fun anApproximatePositionWillDoAndNoProviderGivesNone() {
        shadowOf(bench.app).denyPermissions(Manifest.permission.ACCESS_FINE_LOCATION)
        assertTrue(device.access.isGranted(Permission.Location))
        shadowOf(bench.app.service<LocationManager>()).setLocationEnabled(false)
        assertNull(runBlocking { device.location.current() })
    }

    @Test
    fun aWifiWhoseNameAndroidHidesHasAnEmptyOne() {
        bench.joinWifi("Home")
        shadowOf(bench.app.service<WifiManager>()).setConnectionInfo(ShadowWifiInfo.newInstance())
        assertEquals("", device.radios.wifiName())
    }

    @Test
    fun aFixGrowsOld() {
        bench.moveTo(48.25, -1.5)
        ShadowSystemClock.advanceBy(Duration.ofMinutes(9))
        assertEquals(9, device.location.lastKnown()?.age?.inWholeMinutes)
    }

    @Test
    @Suppress("DEPRECATION")
    fun theBatteryIsReadOnItsOwnScale() {
        val state = Intent(Intent.ACTION_BATTERY_CHANGED).putExtra(BatteryManager.EXTRA_LEVEL, 51)
            .putExtra(BatteryManager.EXTRA_SCALE, 255).putExtra(BatteryManager.EXTRA_PLUGGED, 2)
        bench.app.sendStickyBroadcast(state)
        assertEquals(Battery(20, charging = true), device.status.battery())
    }

    @Test
    fun theWakeLockIsNotCounted() {
        listOf(false, true, true).forEach(device.power::keepAwake)
        assertTrue(ShadowPowerManager.getLatestWakeLock().isHeld)
        device.power.keepAwake(false)
        assertFalse(ShadowPowerManager.getLatestWakeLock().isHeld)
    }

    @Test
    fun anHourToDismissSaysItsHalfOfTheDayOnlyWhereItCouldBeEither() {
        listOf(0, 7, 12, 19).forEach { device.alarms.dismiss(LocalTime(it, 5)) }
        bench.settle()
        val halves = bench.started.map { request ->
            request.getBooleanExtra(AlarmClock.EXTRA_IS_PM, false).takeIf { request.hasExtra(AlarmClock.EXTRA_IS_PM) }
        }
        assertEquals(listOf(false, false, true, null), halves)
    }

    @Test
    fun aTimerThatAndroidWouldDropAsksForTheService() {
        assertNeeds(Permission.Accessibility) { device.alarms.startTimer(60, "") }
        bench.settle()
        assertEquals(emptyList(), bench.timers)
    }

    @Test
    fun anAlarmsDaysAreNumberedFromSunday() {
        device.alarms.set(Alarm(LocalTime(7, 5), "起床", setOf(DayOfWeek.SUNDAY, DayOfWeek.MONDAY, DayOfWeek.SATURDAY)))
        bench.settle()
        assertEquals<List<Int>?>(
            listOf(Calendar.MONDAY, Calendar.SATURDAY, Calendar.SUNDAY),
            bench.started.single().getIntegerArrayListExtra(AlarmClock.EXTRA_DAYS),
        )
    }

    @Test
    fun aMissingSystemAppIsNamed() {
        val failure = assertFailsWith<IllegalStateException> { device.radios.openPanel(Radio.Wifi) }
        assertEquals(
            "This phone has no settings app that takes the request. app_launch opens an app, to do it on the screen.",
            failure.message,
        )
    }

    @Test
    fun handsetsKeyboardMayReadTheClipboard() {
        device.clipboard.set("密码")
        assertNull(device.clipboard.get())
        bench.stage.useKeyboard(device.keyboard.ownKeyboardId)
        assertEquals("密码", device.clipboard.get())
    }
}
