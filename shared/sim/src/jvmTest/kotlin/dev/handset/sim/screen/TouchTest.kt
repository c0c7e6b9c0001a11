package dev.handset.sim.screen

import dev.handset.capability.Content
import dev.handset.capability.ErrorCode
import dev.handset.device.Intent
import dev.handset.sim.SimContact
import dev.handset.sim.SimNotification
import dev.handset.sim.SimScreen
import dev.handset.sim.appOf
import dev.handset.sim.apps.OWN_PACKAGE
import dev.handset.sim.apps.UiState
import kotlinx.coroutines.launch
import okio.ByteString.Companion.decodeBase64
import javax.imageio.ImageIO
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertTrue
import kotlin.time.Duration.Companion.milliseconds

class TouchTest : ScreenTest() {
    private fun button(label: String, bounds: String, more: String = "") =
        """<node class="android.widget.Button" text="$label" clickable="true" bounds="$bounds" $more/>"""

    @Test
    fun aResultSaysWhetherItShowsAWholePage() {
        launch("Settings")
        val results = listOf("Network & internet", "Wi-Fi").map { call("screen_tap", """{"text": "$it"}""") } +
            call("screen_read") + call("app_launch", """{"app": "Clock"}""") + call("device_status")
        assertEquals(listOf(true, false, true, true, false), results.map { it.wholePage })
    }

    @Test
    fun anActionReportsOnlyWhatChangedAndIdsStay() {
        launch("Settings")
        val page = tap("Network & internet")
        val wifi = page.idOf("Wi-Fi")
        val report = text("screen_tap", """{"id": $wifi}""").lines()
        assertContains(report.first(), "(via accessibility)")
        assertEquals(listOf("~ $wifi switch off \"Wi-Fi\""), report.drop(2))
        assertFalse(phone.state.wifi)
        assertEquals(page.idOf("Mobile data"), text("screen_read").idOf("Mobile data"))
    }

    @Test
    fun aTapThatChangesNothingSaysSo() {
        show("{button: Idle}")
        val result = call("screen_tap", """{"text": "idle"}""")
        assertTrue(result.unchanged)
        assertContains("${result.content}", "Nothing changed.")
    }

    @Test
    fun aPartlyCoveredTargetIsTappedWhereItIsFreeAndAHiddenOneIsRefused() {
        val cover = button("Advert", "[300,0][1000,900]")
        showDump(button("Next", "[0,100][1000,300]") + button("Under", "[400,400][900,600]") + cover)
        tap("Next")
        assertContains(failure(ErrorCode.Failed, "screen_tap", """{"text": "Under"}"""), "covered by element")
        assertEquals(listOf("Next"), tapped)
    }

    @Test
    fun aStaleIdIsRefusedWithTheScreenAsItIs() {
        val sam = launch("Contacts").idOf("Sam Lee")
        phone.change { copy(contacts = contacts.drop(1)) }
        val message = failure(ErrorCode.Failed, "screen_tap", """{"id": $sam}""")
        assertContains(message, "\"Sam Lee\", is no longer there")
        assertContains(message, "\"Mia Chen\"")
        assertContains(failure(ErrorCode.Failed, "screen_tap", """{"id": 999}"""), "You have seen no element 999")
        assertEquals(emptyList(), tapped)
    }

    @Test
    fun anIdFollowsItsElementWhenTheListShifts() {
        val mia = launch("Contacts").idOf("Mia Chen")
        phone.change { copy(contacts = listOf(SimContact("Ada")) + contacts) }
        text("screen_tap", """{"id": $mia}""")
        assertEquals(listOf("Mia Chen"), tapped)
    }

    @Test
    fun anErrorLineLeavesTheIdsAlone() {
        val page = show("{field: Task, bind: task}", "{button: Add, do: [{fail: Enter a task.}]}")
        assertEquals("+ 6 \"Enter a task.\"", tap("Add").lines().drop(2).single())
        assertEquals(page.idOf("Add"), text("screen_read").idOf("Add"))
    }

    @Test
    fun coordinatesFromAPageThatHasGoneAreRefused() {
        launch("Contacts")
        phone.apps.start(Intent(Intent.MAIN, "com.example.shop"))
        assertContains(failure(ErrorCode.Failed, "screen_tap", """{"x": 500, "y": 700}"""), "has changed since")
        assertEquals(emptyList(), tapped)
    }

    @Test
    fun twinsNeedAnIdAndADisabledControlIsNamed() {
        val twins = button("Edit", "[0,0][500,200]") + button("Edit", "[0,300][500,500]")
        showDump(twins + button("Next", "[0,600][500,800]", """enabled="false""""))
        assertContains(failure(ErrorCode.Failed, "screen_tap", """{"text": "Edit"}"""), "needs an id")
        assertEquals("\"Next\" is disabled.", failure(ErrorCode.Failed, "screen_tap", """{"text": "Next"}"""))
        for (args in listOf("{}", """{"x": 1}""", """{"id": 1, "text": "Edit"}""", """{"x": 5000, "y": 1}""")) {
            failure(ErrorCode.InvalidArgs, "screen_tap", args)
        }
        assertEquals(emptyList(), tapped)
    }

    @Test
    fun handsetsOwnCardsAndScreensAreNeitherSeenNorOperated() {
        assertFalse("Allow" in show("{button: Idle}", state = base.copy(screen = SimScreen(card = true))))
        failure(ErrorCode.Failed, "screen_tap", """{"text": "Allow"}""")
        failure(ErrorCode.NotAuthorized, "screen_tap", """{"x": 900, "y": 2300}""")
        failure(ErrorCode.NotAuthorized, "screen_swipe", """{"x1": 900, "y1": 2300, "x2": 901, "y2": 2300}""")
        failure(ErrorCode.NotAuthorized, "app_launch", """{"app": "Handset"}""")
        assertEquals(emptyList(), effectKinds)

        // A task that had been in another app would go back to it.
        given(base)
        phone.apps.start(Intent(Intent.MAIN, OWN_PACKAGE))
        assertFalse("Stop" in text("screen_read"))
        val attempts = mapOf("screen_tap" to """{"x": 500, "y": 500}""", "screen_type" to """{"text": "a"}""")
        for ((tool, args) in attempts + ("screen_key" to """{"key": "enter"}""") + ("screen_scroll" to "{}")) {
            failure(ErrorCode.NotAuthorized, tool, args)
        }
        assertEquals(listOf("app.opened"), effectKinds)
    }

    @Test
    fun anActionWaitsForASpinnerAndNoLonger() {
        launch("Shop")
        val start = clock.now()
        assertContains(tap("Kettle"), "\"Continue\"")
        assertTrue(clock.now() - start in 800.milliseconds..1_200.milliseconds)
    }

    @Test
    fun aPageThatKeepsLoadingIsReportedAndCanBeWaitedFor() {
        val pages = "{a: {items: [{button: Go, do: [{go: b}]}]}, b: {title: B, loads: 20000, items: [{text: Ready}]}}"
        given(base, ui = UiState(listOf(appOf("{package: a.b, label: Slow, pages: $pages}"))))
        text("app_launch", """{"app": "Slow"}""")
        assertContains(tap("Go"), "It is still changing.")
        val wait = """{"text": "Ready", "seconds": 10}"""
        assertContains(failure(ErrorCode.Timeout, "screen_wait", wait), "\"Ready\" is not there after 10 s.")
        assertContains(text("screen_wait", wait), "\"Ready\" is there.")
        failure(ErrorCode.InvalidArgs, "screen_wait", """{"gone": true}""")
    }

    @Test
    fun gesturesFallBackToShizuku() {
        val deaf = base.copy(screen = SimScreen(gestures = false))
        show("{button: Go}", state = deaf)
        assertContains(failure(ErrorCode.Failed, "screen_tap", """{"text": "Go"}"""), "did not take the gesture")
        phone.change { copy(shizuku = true) }
        assertContains(tap("Go"), "(via Shizuku)")
        assertEquals(listOf("Go"), tapped)
    }

    @Test
    fun scrollingFindsTextAndKnowsTheEnd() {
        launch("Contacts", base.copy(contacts = List(60) { SimContact("Person $it") }))
        assertContains(text("screen_scroll", """{"until": "Person 45"}"""), "\"Person 45\" is there.")
        assertContains(text("screen_scroll", """{"until": "Nobody"}"""), "It goes no further. \"Nobody\" is not there.")
        assertTrue(call("screen_scroll").unchanged)
        assertContains(text("screen_swipe", """{"x1": 500, "y1": 500, "x2": 500, "y2": 2000}"""), "\"Person 40\"")
    }

    @Test
    fun anEmptyTreeComesWithAScreenshotAndItsTapsAreAsked() {
        show("{button: Hidden}", page = "blank: true,")
        val image = call("screen_read").content.filterIsInstance<Content.Image>().single()
        val picture = ImageIO.read(image.data.decodeBase64()!!.toByteArray().inputStream())
        assertEquals(1080 to 2400, picture.width to picture.height)
        text("screen_tap", """{"x": 500, "y": 340}""")
        assertContains(caller.asked.single().summary.english, "cannot read what that does")
        assertEquals(listOf("Hidden"), tapped)
    }

    @Test
    fun aProtectedPageGoesToTheUser() {
        show("{text: Balance}", page = "secure: true,")
        assertContains(failure(ErrorCode.NeedsUser, "screen_capture"), "This page is protected")
    }

    @Test
    fun keysGoBackHomeAndToTheShade() {
        launch("Settings", base.copy(notifications = listOf(SimNotification(OWN_PACKAGE, "Allow the SMS?"))))
        tap("Display")
        assertContains(text("screen_key", """{"key": "back"}"""), "Connected devices")
        assertContains(text("screen_key", """{"key": "home"}"""), "\"Launcher\"")
        assertFalse("Allow the SMS?" in text("screen_key", """{"key": "notifications"}"""))
        assertContains(text("screen_key", """{"key": "quick_settings"}"""), "switch on \"Wi-Fi\"")
        assertEquals(
            "No field has the focus. Tap the field first, or give submit: true to screen_type.",
            failure(ErrorCode.Failed, "screen_key", """{"key": "enter"}"""),
        )
    }
}
