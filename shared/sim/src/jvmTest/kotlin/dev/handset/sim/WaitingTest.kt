package dev.handset.sim

import dev.handset.capability.Attendant
import dev.handset.capability.Call
import dev.handset.capability.Content
import dev.handset.capability.ErrorCode
import dev.handset.capability.Handover
import dev.handset.capability.HandoverAnswer
import dev.handset.capability.Hub
import dev.handset.capability.Need
import dev.handset.capability.ToolResult
import dev.handset.device.CalendarPort
import dev.handset.device.Device
import dev.handset.device.Intent
import dev.handset.device.Permission
import dev.handset.device.StoredEvent
import dev.handset.schema.parseJson
import dev.handset.sim.apps.UiState
import dev.handset.sim.screen.ScreenTest
import dev.handset.tools.deviceTools
import kotlinx.coroutines.Deferred
import kotlinx.coroutines.async
import kotlinx.coroutines.awaitCancellation
import kotlinx.coroutines.delay
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertNull
import kotlin.test.assertTrue
import kotlin.time.Duration
import kotlin.time.Duration.Companion.minutes

/** Calls that must wait for the user, or for the screen. */
class WaitingTest : ScreenTest() {
    private val cards = mutableListOf<Need>()
    private var handover = HandoverAnswer.Handled
    private lateinit var hub: Hub

    /** Shows each card, and leaves the phone to the test. */
    private val user = object : Attendant {
        override suspend fun askFor(need: Need): Attendant.Refusal = try {
            cards += need
            awaitCancellation()
        } finally {
            cards -= need
        }

        override suspend fun takeOver(handover: Handover) = delay(1.minutes).let { this@WaitingTest.handover }
    }

    private fun start(state: PhoneState, attendant: Attendant? = user) {
        given(state)
        caller = callerOf(phone, toolsOf(phone), attendant)
        hub = Hub(toolsOf(phone), phone.access, phone.shizuku, phone.clock)
    }

    private fun begin(tool: String, args: String, conversation: String = "a") = scope.async {
        val call = Call(conversation, conversation, "1", tool, parseJson(args))
        hub.approve(call, caller)?.let(::ToolResult) ?: hub.invoke(call, caller)
    }

    private fun pass(time: Duration) = finish { delay(time) }

    private val openClock = "app_launch" to """{"app": "Clock"}"""
    private val obstacles = listOf(
        Triple(Need.Unlock, base.copy(locked = true), openClock),
        Triple(Need.Shizuku, base, "setting_put" to """{"namespace": "secure", "key": "a", "value": "b"}"""),
        Triple(
            Need.Grant(Permission.SendSms),
            base.copy(denied = setOf(Permission.SendSms)),
            "sms_send" to """{"to": "+15550100", "text": "Hi"}""",
        ),
        Triple(
            Need.Reconnect(Permission.Accessibility),
            base.copy(disconnected = setOf(Permission.Accessibility)),
            "screen_key" to """{"key": "recents"}""",
        ),
    )

    private fun atEachObstacle(check: (Need, Deferred<ToolResult>, untouched: () -> Boolean) -> Unit) {
        for ((need, state, call) in obstacles) {
            start(state)
            val result = begin(call.first, call.second)
            pass(1.minutes)
            assertEquals(listOf(need), cards)
            check(need, result) { phone.effects.isEmpty() && phone.ui == UiState() }
            assertEquals(emptyList(), cards)
        }
    }

    @Test
    fun aCallGoesOnByItselfOnceTheUserHasSeenToIt() = atEachObstacle { need, result, untouched ->
        assertTrue(untouched())
        phone.meet(need)
        assertNull(finish { result.await() }.error)
        assertFalse(untouched())
    }

    @Test
    fun aCancelledCallNeverActs() = atEachObstacle { need, result, untouched ->
        result.cancel()
        phone.meet(need)
        pass(1.minutes)
        assertTrue(untouched())
    }

    @Test
    fun aCallPastItsDeadlineNeverActs() = atEachObstacle { need, result, untouched ->
        assertEquals(ErrorCode.WaitingForUser, finish { result.await() }.error?.code)
        phone.meet(need)
        pass(1.minutes)
        assertTrue(untouched())
    }

    @Test
    fun anUnattendedCallGetsItsErrorAtOnce() {
        val codes = obstacles.map { (_, state, call) ->
            start(state, attendant = null)
            call(call.first, call.second).error?.code
        }
        val missing = ErrorCode.PermissionMissing
        assertEquals(listOf(ErrorCode.DeviceLockedTimeout, ErrorCode.ShizukuUnavailable, missing, missing), codes)
        assertTrue(clock.now().epochSeconds < 1)
    }

    @Test
    fun aTapThatWaitedForTheUnlockLooksAgainFirst() {
        start(base)
        val clockId = finish { begin("screen_read", "{}").await() }.content.filterIsInstance<Content.Text>()
            .single().text.idOf("Clock")
        phone.change { copy(locked = true) }
        val tap = begin("screen_tap", """{"id": $clockId}""")
        pass(1.minutes)
        phone.meet(Need.Unlock)
        phone.apps.start(Intent(Intent.MAIN, "com.example.shop"))
        assertContains(finish { tap.await() }.error!!.message, "The screen has changed since you saw it")
        assertEquals(emptyList(), tapped)
    }

    @Test
    fun aPermissionThatGoesAfterTheEffectDoesNotRunItAgain() {
        given(base)
        val calendar = object : CalendarPort by phone.calendar {
            override fun add(event: StoredEvent) = phone.calendar.add(event).also {
                phone.change { copy(denied = setOf(Permission.Calendar)) }
            }
        }
        val device = object : Device by phone {
            override val calendar = calendar
        }
        caller = callerOf(phone, deviceTools(device, scope), user)
        val message = failure(ErrorCode.PermissionMissing, "calendar_add", """{"title": "a", "start": "2027-01-13"}""")
        assertContains(message, "Check whether calendar_add took effect.")
    }

    @Test
    fun aTakeoverEndsInEachOfItsWays() {
        start(base)
        val login = """{"reason": "Please log in"}"""
        assertContains(text("hand_to_user", login), "\"Launcher\"")
        handover = HandoverAnswer.FinishedMyself
        assertContains(text("hand_to_user", login), "Do no more.")
        handover = HandoverAnswer.Abandon
        failure(ErrorCode.Cancelled, "hand_to_user", login)
        start(base, attendant = null)
        failure(ErrorCode.NeedsUser, "hand_to_user", login)
    }

    @Test
    fun aSecondConversationGetsTheScreenWhenTheFirstsTurnEnds() {
        start(base)
        val first = begin(openClock.first, openClock.second)
        val second = begin("app_launch", """{"app": "Shop"}""", conversation = "b")
        assertTrue(finish { first.await() }.ok)
        pass(1.minutes)
        assertTrue(finish { begin("screen_tap", """{"text": "Timer"}""").await() }.ok)
        assertTrue(finish { begin("flashlight", """{"on": true}""", conversation = "b").await() }.ok)
        assertFalse(second.isCompleted)
        hub.forget("a")
        assertTrue(finish { second.await() }.ok)
        assertEquals(listOf("app.opened", "screen.tapped", "flashlight.set", "app.opened"), effectKinds)
    }
}
