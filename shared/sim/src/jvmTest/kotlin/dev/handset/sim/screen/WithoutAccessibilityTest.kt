package dev.handset.sim.screen

import dev.handset.capability.ErrorCode
import dev.handset.capability.Need
import dev.handset.device.Device
import dev.handset.device.Permission
import dev.handset.device.Point
import dev.handset.device.ScreenPort
import dev.handset.device.SystemKey
import dev.handset.sim.Granter
import dev.handset.sim.SimScreen
import dev.handset.sim.callerOf
import dev.handset.tools.deviceTools
import kotlinx.coroutines.delay
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.time.Duration
import kotlin.time.Duration.Companion.minutes

class WithoutAccessibilityTest : ScreenTest() {
    private val state = base.copy(shizuku = true, denied = setOf(Permission.Accessibility))

    @Test
    fun shizukuOpensReadsTapsTypesAndPressesKeysAndThenLetsGo() {
        given(state)
        assertContains(text("app_launch", """{"app": "Shop", "screen": "main"}"""), "\"Kettle\"")
        assertContains(type("Search", "感冒灵"), "read back")
        assertContains(tap("999感冒灵"), "via Shizuku")
        assertContains(text("screen_capture"), "The screenshot is 1080x2400")
        assertContains(text("screen_key", """{"key": "back"}"""), "via Shizuku")
        assertContains(text("screen_key", """{"key": "home"}"""), "(via Shizuku).\n\"Launcher\"")
        finish { delay(12.minutes) }
        assertFalse(phone.shellScreen.isConnected)
    }

    @Test
    fun aTouchIsJudgedAsItIsWithTheService() {
        val asked = listOf(base, state).map {
            show("{text: 'Total: €5.00'}", "{button: Pay}", state = it)
            tap("Pay")
            caller.asked.single().summary.english
        }
        assertEquals(asked[0], asked[1])
    }

    @Test
    fun aCardNeedsNotificationsAndWithNeitherWayTheServiceIsAskedFor() {
        val lacks = mapOf(
            state.copy(denied = state.denied + Permission.PostNotifications) to Permission.PostNotifications,
            state.copy(shizukuBroken = true) to Permission.Accessibility,
        )
        for ((lacking, permission) in lacks) {
            given(lacking)
            val person = Granter(phone)
            caller = callerOf(phone, toolsOf(phone), person)
            assertContains(text("screen_read"), "\"Launcher\"")
            assertEquals<List<Need>>(listOf(Need.Grant(permission)), person.asked)
        }
    }

    /** The port is offered each touch and key after it was judged, and before Shizuku sends it. */
    private fun justBeforeInput(interruption: () -> Unit) {
        show("{button: Next}", state = state)
        val device = object : Device by phone {
            override val screen = object : ScreenPort by phone.screen {
                override fun press(key: SystemKey) = false.also { interruption() }

                override suspend fun gesture(display: Int, from: Point, to: Point, duration: Duration) =
                    false.also { interruption() }
            }
        }
        caller = callerOf(phone, deviceTools(device, scope))
        text("screen_read")
    }

    @Test
    fun whatComesBetweenTheReadAndTheTouchIsNotTouched() {
        val card = { phone.change { copy(screen = SimScreen(card = true)) } }
        val others = listOf({ phone.sharedScreen.pullShadeDown() }, { phone.sharedScreen.useApp() })
        val calls = (others + card).map { Triple(it, "screen_tap", """{"x": 900, "y": 2300}""") } +
            others.map { Triple(it, "screen_key", """{"key": "back"}""") }
        for ((interruption, tool, args) in calls) {
            justBeforeInput(interruption)
            assertContains(failure(ErrorCode.Failed, tool, args), "Something came over the app just now")
            assertEquals(emptyList(), tapped)
            assertFalse(phone.sharedScreen.work.value.isInjecting)
        }
    }
}
