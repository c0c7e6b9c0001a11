package dev.handset.contracts

import dev.handset.device.Alarm
import dev.handset.device.Intent
import dev.handset.device.Namespace
import dev.handset.device.Permission
import dev.handset.device.Radio
import dev.handset.device.SoundMode
import dev.handset.device.Stream
import dev.handset.device.nextRing
import kotlinx.coroutines.runBlocking
import kotlinx.datetime.LocalTime
import kotlinx.datetime.toLocalDateTime
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNotEquals
import kotlin.test.assertNotNull
import kotlin.test.assertNull
import kotlin.test.assertTrue
import kotlin.time.Duration.Companion.minutes

/** The ports for access, status, audio, settings, the torch, radios, Shizuku, alarms, location and the clipboard. */
abstract class SystemContract : PortContract() {
    @Test
    fun accessFollowsTheLockAndThePermissions() {
        assertFalse(device.access.isLocked())
        assertTrue(Permission.entries.all(device.access::isConnected))
        bench.revoke(Permission.Accessibility)
        bench.lock()
        assertTrue(device.access.isLocked())
        assertEquals(listOf(Permission.Accessibility), Permission.entries.filterNot(device.access::isConnected))
    }

    @Test
    fun statusIsInRange() {
        assertTrue(device.status.battery().percent in 0..100)
        assertTrue(device.status.hardware().androidVersion.toInt() >= 10)
    }

    @Test
    fun eachLevelOfMediaIsKeptAndLeavesTheAlarmAlone(): Unit = with(device.audio) {
        val alarm = level(Stream.Alarm)
        for (wanted in 0..steps(Stream.Media)) {
            setLevel(Stream.Media, wanted)
            assertEquals(wanted, level(Stream.Media))
        }
        assertEquals(alarm, level(Stream.Alarm))
    }

    @Test
    fun soundModeAndDoNotDisturbReadBack(): Unit = with(device.audio) {
        for (mode in listOf(SoundMode.Vibrate, SoundMode.Normal)) {
            setSoundMode(mode)
            assertEquals(mode, soundMode())
        }
        for (on in listOf(true, false)) {
            setDoNotDisturb(on)
            bench.settle()
            assertEquals(on, isDoNotDisturb())
        }
        assertNeeds(Permission.DoNotDisturb) { setDoNotDisturb(true) }
    }

    @Test
    fun aSystemSettingStaysInItsNamespace(): Unit = with(device.settings) {
        putSystem("screen_off_timeout", "45000")
        assertEquals("45000", get(Namespace.System, "screen_off_timeout"))
        assertNull(get(Namespace.Global, "screen_off_timeout"))
        assertNeeds(Permission.WriteSettings) { putSystem("screen_off_timeout", "1") }
    }

    @Test
    fun theTorchReadsBack() {
        for (on in listOf(true, false)) {
            device.torch.set(on)
            bench.settle()
            assertEquals(on, device.torch.isOn())
        }
    }

    @Test
    fun shizukuSwitchesARadioAndItsPanelDoesNot(): Unit = runBlocking {
        for ((word, on) in listOf("enable" to true, "disable" to false)) {
            assertEquals(0, device.shizuku.run(listOf("svc", "bluetooth", word)).exitCode)
            device.radios.openPanel(Radio.Bluetooth)
            bench.settle()
            assertEquals(on, device.radios.isOn(Radio.Bluetooth))
        }
    }

    @Test
    fun noShellReadsShizukusArguments(): Unit = runBlocking {
        val value = "a b; echo \$HOME 'c'"
        device.shizuku.run(listOf("settings", "put", "secure", "handset_contract", value))
        assertEquals(value, device.settings.get(Namespace.Secure, "handset_contract"))
        assertNotEquals(0, device.shizuku.run(listOf("no-such-program")).exitCode)
    }

    @Test
    fun aNewAlarmIsTheNextToRing() {
        val soon = (device.clock.now() + 2.minutes).toLocalDateTime(device.clock.zone)
        val alarm = Alarm(LocalTime(soon.hour, soon.minute), "Contract", emptySet())
        device.alarms.set(alarm)
        bench.settle()
        assertEquals(alarm.nextRing(device.clock.now(), device.clock.zone), device.alarms.next())
    }

    @Test
    fun onlyTheAlarmAtThatTimeIsDismissed() {
        val (soon, other) = listOf(2, 3).map { (device.clock.now() + it.minutes).toLocalDateTime(device.clock.zone) }
            .map { LocalTime(it.hour, it.minute) }
        device.alarms.set(Alarm(soon, "", emptySet()))
        device.alarms.dismiss(other)
        bench.settle()
        assertNotNull(device.alarms.next())
        device.alarms.dismiss(soon)
        bench.settle()
        assertNull(device.alarms.next())
    }

    @Test
    fun aTimerReachesTheClockAppAndIsNoAlarm() {
        device.alarms.startTimer(600, "茶")
        device.alarms.startTimer(1, "")
        bench.settle()
        assertEquals(listOf(600 to "茶", 1 to ""), bench.timers)
        assertNull(device.alarms.next())
    }

    @Test
    fun theLocationIsWhereThePhoneIs() {
        bench.moveTo(48.25, -1.5)
        assertEquals(48.25 to -1.5, runBlocking { device.location.current() }?.run { latitude to longitude })
        assertNeeds(Permission.Location) { device.location.current() }
    }

    @Test
    fun theLastFixIsKnownWithoutASearchUntilLocationIsOff(): Unit = with(device.location) {
        bench.moveTo(48.25, -1.5)
        assertTrue(isOn())
        val last = assertNotNull(lastKnown())
        assertEquals(48.25 to -1.5, last.latitude to last.longitude)
        assertTrue(last.age < 1.minutes)
        bench.switchLocationOff()
        assertEquals(false to null, isOn() to lastKnown())
        assertNeeds(Permission.Location) { lastKnown() }
    }

    @Test
    fun theNameOfTheWifiNeedsTheLocationAllTheTimeAndBeingOffItNeedsNothing(): Unit = with(device.radios) {
        bench.joinWifi("Cafe 5G")
        assertEquals("Cafe 5G", wifiName())
        assertNeeds(Permission.BackgroundLocation) { wifiName() }
        bench.joinWifi(null)
        assertNull(wifiName())
    }

    @Test
    fun aBluetoothDeviceIsNamedOnlyWhileItIsConnected() {
        bench.connectBluetooth("Car")
        assertEquals(setOf("Car"), device.radios.bluetoothNames())
        bench.connectBluetooth(null)
        assertEquals(emptySet(), device.radios.bluetoothNames())
    }

    @Test
    fun theClipboardIsHiddenFromTheBackgroundButNotFromShizuku(): Unit = runBlocking {
        device.apps.start(Intent(Intent.MAIN, bench.formApp))
        bench.settle()
        for (text in listOf("第一行\nשלום 🙂", null)) {
            device.clipboard.set(text)
            assertEquals(false to null, device.clipboard.isReadable() to device.clipboard.get())
            assertEquals(text, device.clipboard.getThroughShizuku())
        }
    }
}
