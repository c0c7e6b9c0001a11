package dev.handset.sim.rules

import dev.handset.capability.Need
import dev.handset.device.Permission
import dev.handset.rules.RunOutcome
import dev.handset.sim.SimLocation
import dev.handset.sim.meet
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.time.Duration.Companion.hours
import kotlin.time.Duration.Companion.minutes

/** The simulated phone keeps from Handset what Android would. */
class HearingTest : RuleTest() {
    private class Case(val trigger: String, val permission: Permission, val event: String, val undoing: String)

    @Test
    fun aTriggerFiresOnlyWithItsPermission() {
        val away = "location: {latitude: 53, longitude: 13}"
        val here = "latitude: 52, longitude: 13"
        val cases = listOf(
            Case("type: wifi, ssid: Home", Permission.BackgroundLocation, "wifi: Home", "wifi: 'off'"),
            Case("type: area, $here", Permission.BackgroundLocation, "location: {$here}", away),
            Case("type: bluetooth", Permission.NearbyDevices, "bluetooth: Car", "bluetooth: 'off'"),
            Case("type: app_open, app: Clock", Permission.Accessibility, "open: com.android.deskclock", "battery: 50"),
            Case("type: sms", Permission.ReceiveSms, "sms: {from: Bank, text: Hi}", "battery: 50"),
            Case("type: call, event: missed", Permission.PhoneState, "call: {kind: missed}", "battery: 50"),
            Case("type: call, event: ended", Permission.CallLog, "call: {kind: ended}", "battery: 50"),
            Case("type: notification", Permission.Notifications, "notification: {app: a.b, text: Hi}", "battery: 50"),
        )
        for (case in cases) {
            // The name of an app is known without the list of them.
            val denied = setOf(case.permission, Permission.AppList)
            given(rule(case.trigger), state = base.copy(denied = denied, location = SimLocation(53.0, 13.0)))
            happen(case.event)
            happen(case.undoing)
            assertEquals(emptyList(), outcomes, case.trigger)
            phone.meet(Need.Grant(case.permission))
            happen(case.event)
            assertEquals(listOf(RunOutcome.Done), outcomes, case.trigger)
        }
    }

    @Test
    fun anyWifiIsHeardWithoutItsName() {
        given(rule("type: wifi"), state = base.copy(denied = setOf(Permission.BackgroundLocation)))
        happen("wifi: Home")
        assertEquals("", runs().single().data["name"])
    }

    @Test
    fun theAlarmIsLateUntilExactAlarmsAreGranted() {
        given(rule("type: daily, time: 22:30"), state = base.copy(denied = setOf(Permission.ExactAlarms)))
        pass(16.hours)
        phone.meet(Need.Grant(Permission.ExactAlarms))
        pass(22.hours + 31.minutes)
        assertEquals(listOf("11 23:00 Done", "12 22:30 Done"), timeline)
    }
}
