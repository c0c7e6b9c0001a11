package dev.handset.android.device

import android.accessibilityservice.AccessibilityService
import android.graphics.Rect
import android.os.Build
import android.text.InputType
import android.view.accessibility.AccessibilityEvent
import android.view.accessibility.AccessibilityWindowInfo
import android.view.inputmethod.EditorInfo
import dev.handset.android.device.bench.AndroidBench
import dev.handset.android.device.bench.FORM_APP
import dev.handset.android.device.bench.LAUNCHER
import dev.handset.android.device.bench.Stage.Companion.node
import dev.handset.android.device.bench.Stage.Companion.window
import dev.handset.android.device.bench.eventually
import dev.handset.contracts.ScreenContract
import dev.handset.device.Bounds
import dev.handset.device.Capture
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.NodeAction
import dev.handset.device.Point
import dev.handset.device.Signal
import dev.handset.device.SystemKey
import dev.handset.device.WindowKind
import kotlinx.coroutines.cancelAndJoin
import kotlinx.coroutines.launch
import kotlinx.coroutines.runBlocking
import org.junit.Assume.assumeTrue
import org.junit.Rule
import org.junit.rules.TestName
import org.junit.runner.RunWith
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import org.robolectric.shadow.api.Shadow
import org.robolectric.shadows.ShadowAccessibilityInputConnection
import org.robolectric.util.ReflectionHelpers
import java.util.concurrent.CopyOnWriteArrayList
import kotlin.test.BeforeTest
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertIs
import kotlin.test.assertTrue
import kotlin.time.Duration.Companion.milliseconds

@RunWith(RobolectricTestRunner::class)
class AndroidScreenTest : ScreenContract() {
    @get:Rule
    public override val bench = AndroidBench()

    @get:Rule
    val test = TestName()

    private val stage get() = bench.stage
    private val whole = Rect(0, 0, 400, 800)

    private fun windows() = bench.settle().let { device.screen.read(MAIN_DISPLAY).windows }

    @BeforeTest
    fun letTheFormOpen() = bench.settle()

    @BeforeTest
    fun skipWhatAndroid10Lacks() {
        val lacking = listOf(
            ::aScreenshotHasTheTreesSizeUnlessThePageIsProtected,
            ::homeLeavesTheAppAndTheBackgroundDisplayLeavesTheMainOneAlone,
        )
        val isLacking = Build.VERSION.SDK_INT == 29 && lacking.any { test.methodName.startsWith(it.name) }
        assumeTrue("Android 10 has neither screenshots nor a background display.", !isLacking)
    }

    @Test
    fun windowsAreOrderedToldApartAndCutToWhereTheyTakeTouches() {
        val own = device.apps.ownPackage
        val ball = Rect(0, 0, 50, 50)
        stage.others +=
            window(AccessibilityWindowInfo.TYPE_INPUT_METHOD, node("keys", whole), 1, Rect(0, 500, 400, 800))
        stage.others += window(AccessibilityWindowInfo.TYPE_SYSTEM, null, 2, Rect(0, 0, 400, 24))
        stage.others += window(AccessibilityWindowInfo.TYPE_SYSTEM, node(own, ball), 3)
        stage.others += window(AccessibilityWindowInfo.TYPE_ACCESSIBILITY_OVERLAY, node(own, ball), 4)
        assertEquals(
            listOf(
                Triple(FORM_APP, WindowKind.App, Bounds(0, 0, 400, 800)),
                Triple("keys", WindowKind.Keyboard, Bounds(0, 500, 400, 800)),
                Triple("", WindowKind.System, Bounds(0, 0, 400, 24)),
                Triple(own, WindowKind.Overlay, Bounds(0, 0, 50, 50)),
                Triple(own, WindowKind.TaskOverlay, Bounds(0, 0, 50, 50)),
            ),
            windows().map { Triple(it.packageName, it.kind, it.root.bounds) },
        )
    }

    @Test
    fun anUnmaskedPasswordIsMaskedAndATreeWithoutEndIsCut() {
        val faulty = node("faulty", whole).apply {
            isPassword = true
            text = "hunter2"
        }
        repeat(2) { shadowOf(faulty).addChild(faulty) }
        stage.others += window(AccessibilityWindowInfo.TYPE_APPLICATION, faulty, 1)
        val nodes = windows().last().root.walk().toList()
        assertEquals(5_000 to setOf("•••••••"), nodes.size to nodes.map { it.text }.toSet())
        assertFalse(device.screen.perform(MAIN_DISPLAY, 1_000_000, NodeAction.Focus))
    }

    @Test
    fun aGestureThatWasCutShortIsNotToBeRepeatedAndARefusedOneIs(): Unit = runBlocking {
        suspend fun swipe() = device.screen.gesture(MAIN_DISPLAY, Point(10, 700), Point(10, 100), 300.milliseconds)
        stage.cancelsGestures = true
        assertTrue(swipe())
        val stroke = shadowOf(stage.service).gesturesDispatched.single().description().getStroke(0)
        assertEquals(
            listOf(0f, 10f, 700f, 1f, 10f, 100f) to 300L,
            stroke.path.approximate(1f).toList() to stroke.duration,
        )
        shadowOf(stage.service).setCanDispatchGestures(false)
        assertFalse(swipe())
    }

    @Test
    fun eventsOfHandsetOfABarAndOfAnotherDisplayDoNotCount() {
        val bar = window(AccessibilityWindowInfo.TYPE_SYSTEM, node("bars", Rect(0, 0, 400, 24)), 1)
        stage.others += bar.also { shadowOf(it).setId(7) }
        windows()
        val changed = AccessibilityEvent.TYPE_WINDOW_CONTENT_CHANGED
        val before = device.screen.eventCount(MAIN_DISPLAY)
        stage.announce(changed, from = device.apps.ownPackage)
        stage.announce(changed, from = "bars") { ReflectionHelpers.setField(this, "mSourceWindowId", 7) }
        if (Build.VERSION.SDK_INT >= 33) {
            stage.announce(changed) { ReflectionHelpers.setField(this, "mSourceDisplayId", 2) }
            assertEquals(before + 1, device.screen.eventCount(2))
        }
        assertEquals(before, device.screen.eventCount(MAIN_DISPLAY))
        stage.announce(changed)
        assertEquals(before + 1, device.screen.eventCount(MAIN_DISPLAY))
    }

    @Test
    fun aToastIsKeptButNeitherANotificationNorHandsetsOwn() {
        fun post(from: String, kind: String, words: String) =
            stage.announce(AccessibilityEvent.TYPE_NOTIFICATION_STATE_CHANGED, from = from) {
                className = kind
                text += words
            }
        post(FORM_APP, "android.widget.Toast", "Saved")
        post(FORM_APP, "android.app.Notification", "Your code is 4821")
        post(device.apps.ownPackage, "android.widget.Toast", "Started")
        post("older", "android.widget.Toast\$TN", "已保存")
        val kept = device.screen.toasts().map { it.packageName to it.text }
        assertEquals(listOf(FORM_APP to "Saved", "older" to "已保存"), kept)
    }

    @Test
    fun theAppInFrontIsNeitherAFloatingVideoNorTheOtherHalfOfTheScreen() {
        val video = window(AccessibilityWindowInfo.TYPE_APPLICATION, node("video", Rect(0, 0, 200, 100)), 2)
        stage.others += window(AccessibilityWindowInfo.TYPE_APPLICATION, node("half", Rect(0, 400, 400, 800)), 1)
        stage.others += video.also { shadowOf(it).setPictureInPicture(true) }
        assertEquals(WindowKind.Overlay, windows().last().kind)
        assertEquals(FORM_APP, device.screen.read(MAIN_DISPLAY).frontApp?.packageName)
    }

    @Test
    fun eachAppThatComesToTheFrontIsSignalledOnceAndTheKeyboardNever() {
        val heard = CopyOnWriteArrayList<Signal>()
        val listening = bench.scope.launch { DeviceSignals.flow.collect { heard += it } }
        fun await(app: String) = eventually("$app is in front") { Signal.AppInFront(app) in heard }
        await(FORM_APP)
        stage.others += window(AccessibilityWindowInfo.TYPE_INPUT_METHOD, node("keys", whole))
        stage.announce(AccessibilityEvent.TYPE_WINDOW_STATE_CHANGED, from = "keys")
        device.screen.press(SystemKey.Home)
        await(LAUNCHER)
        runBlocking { listening.cancelAndJoin() }
        assertEquals<List<Signal>>(listOf(FORM_APP, LAUNCHER).map(Signal::AppInFront), heard)
    }

    @Test
    @Config(sdk = [36])
    fun aScreenshotThatCameTooSoonIsAskedForAgain(): Unit = runBlocking {
        stage.screenshotErrors += AccessibilityService.ERROR_TAKE_SCREENSHOT_INTERVAL_TIME_SHORT
        assertIs<Capture.Picture>(device.screen.capture(MAIN_DISPLAY))
        stage.screenshotErrors += AccessibilityService.ERROR_TAKE_SCREENSHOT_INTERNAL_ERROR
        assertEquals(Capture.Unavailable("Android gave no screenshot (error 1)."), device.screen.capture(MAIN_DISPLAY))
    }

    @Test
    @Config(sdk = [36])
    fun theServicesInputConnectionNeedsAField() {
        ReflectionHelpers.setField(stage.service, "mInputMethod", stage.service.onCreateInputMethod())
        for ((type, takesText) in listOf(InputType.TYPE_NULL to false, InputType.TYPE_CLASS_TEXT to true)) {
            shadowOf(stage.service).startInput(EditorInfo().apply { inputType = type })
            assertEquals(takesText, device.keyboard.commitThroughAccessibility("你好"))
        }
        val field = Shadow.extract<ShadowAccessibilityInputConnection>(
            stage.service.inputMethod?.currentInputConnection,
        )
        assertEquals(listOf("你好"), field.commitTextArguments.map { it.text() })
    }
}
