package dev.handset.android.device

import android.app.Activity
import android.app.UiAutomation
import android.graphics.BitmapFactory
import android.graphics.Rect
import android.media.AudioPlaybackConfiguration
import android.os.Looper
import android.view.MotionEvent
import android.view.accessibility.AccessibilityWindowInfo
import android.widget.Button
import dev.handset.android.device.bench.AndroidBench
import dev.handset.android.device.bench.FORM_APP
import dev.handset.android.device.bench.LAUNCHER
import dev.handset.android.device.bench.Stage.Companion.node
import dev.handset.android.device.bench.Stage.Companion.window
import dev.handset.android.device.bench.onMain
import dev.handset.android.entry.ignoreInputWhile
import dev.handset.device.Capture
import dev.handset.device.Intent
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.NodeAction
import dev.handset.device.Permission
import dev.handset.device.PermissionMissing
import dev.handset.device.SystemKey
import dev.handset.device.Trait
import kotlinx.coroutines.runBlocking
import org.junit.Rule
import org.junit.runner.RunWith
import org.robolectric.Robolectric
import org.robolectric.RobolectricTestRunner
import org.robolectric.Shadows.shadowOf
import org.robolectric.annotation.Config
import org.robolectric.util.ReflectionHelpers
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertFalse
import kotlin.test.assertIs
import kotlin.test.assertNull
import kotlin.test.assertTrue

/** The screen through Handset's real Shizuku service, with the accessibility service off. */
@RunWith(RobolectricTestRunner::class)
class ShellScreenTest {
    @get:Rule
    val bench = AndroidBench()

    private val device get() = bench.device
    private val whole = Rect(0, 0, 400, 800)

    private fun standIn() {
        bench.revoke(Permission.Accessibility)
        onMain { bench.stage.service.onUnbind(null) }
        assertFalse(runBlocking { device.shellScreen.connect() })
        bench.shizuku.stage = bench.stage
        assertTrue(runBlocking { device.shellScreen.connect() })
    }

    private fun front() = checkNotNull(device.screen.read(MAIN_DISPLAY).frontApp)

    private fun field() = front().root.walk().first { Trait.Editable in it.traits }

    @Test
    fun itOpensReadsTypesAndSeesUntilShizukuStops() {
        standIn()
        assertTrue(device.apps.start(Intent(Intent.MAIN, FORM_APP)))
        assertEquals(listOf("cmd", "activity", "start-activity", "--display", "0"), bench.programs.single().take(5))
        val events = device.screen.eventCount(MAIN_DISPLAY)
        assertTrue(device.screen.perform(MAIN_DISPLAY, field().handle, NodeAction.SetText("你好 🙂")))
        assertEquals("你好 🙂", field().text)
        assertTrue(device.screen.eventCount(MAIN_DISPLAY) > events)
        val bytes = assertIs<Capture.Picture>(runBlocking { device.screen.capture(MAIN_DISPLAY) }).bytes
        assertTrue(bytes.size > 64_000)
        assertEquals(800, BitmapFactory.decodeByteArray(bytes.toByteArray(), 0, bytes.size).height)
        assertTrue(device.screen.press(SystemKey.Home))
        assertEquals(LAUNCHER, front().packageName)
        device.shellScreen.disconnect()
        assertNull(bench.stage.shellListener)
        assertTrue(runBlocking { device.shellScreen.connect() })
        bench.shizuku.stop()
        assertFailsWith<PermissionMissing> { front() }
    }

    @Test
    fun aLinkNeverGetsTheShellsPermissions() {
        standIn()
        device.apps.start(Intent(Intent.VIEW, data = "https://example.com/"))
        assertEquals(emptyList(), bench.programs)
    }

    @Test
    @Config(sdk = [36])
    fun aStateAndAnErrorArriveAndASensitiveViewDoesNot() {
        standIn()
        val root = node("bank", whole).apply {
            stateDescription = "Collapsed"
            error = "Too short"
        }
        shadowOf(root).addChild(node("bank", whole).apply { isAccessibilityDataSensitive = true })
        bench.stage.cover = window(AccessibilityWindowInfo.TYPE_APPLICATION, root)
        assertEquals(Triple("Collapsed", "Too short", 0), front().root.run { Triple(state, error, children.size) })
    }

    @Test
    fun theServiceGivesTheSoundBackWhenHandsetDies() {
        val undoing = listOf("cmd", "appops", "set", "a.b", "PLAY_AUDIO", "allow")
        runBlocking { device.background.runWhenHandsetEnds(listOf(undoing)) }
        assertEquals(emptySet(), runBlocking { device.background.playingApps() })
        bench.shizuku.destroyService()
        assertEquals(listOf(undoing), bench.programs)
        assertTrue(bench.shizuku.hasExited)
    }

    @Test
    fun handsetsOwnScreenTakesNoTouchThatShizukuMayHaveSent() {
        var clicks = 0
        var isInjecting = true
        val activity = onMain { Robolectric.buildActivity(Activity::class.java).setup().get() }
        onMain {
            activity.setContentView(Button(activity).apply { setOnClickListener { clicks++ } })
            activity.window.ignoreInputWhile { isInjecting }
        }
        fun clicksAfterTap(): Int {
            bench.settle()
            for (action in listOf(MotionEvent.ACTION_DOWN, MotionEvent.ACTION_UP)) {
                onMain { activity.window.decorView.dispatchTouchEvent(MotionEvent.obtain(0, 0, action, 100f, 300f, 0)) }
            }
            bench.settle()
            return clicks
        }
        assertEquals(0, clicksAfterTap())
        isInjecting = false
        assertEquals(1, clicksAfterTap())
    }

    @Test
    fun theHiddenMembersAreAndroids() {
        val connection = Class.forName("android.app.IUiAutomationConnection")
        assertTrue(connection.isAssignableFrom(Class.forName("android.app.UiAutomationConnection")))
        UiAutomation::class.java.getConstructor(Looper::class.java, connection)
        UiAutomation::class.java.getMethod("connect", Int::class.java)
        UiAutomation::class.java.getMethod("disconnect")
        val player = AudioPlaybackConfiguration::class.java
        listOf("getPlayerState", "getClientUid").forEach {
            assertEquals(Int::class.java, player.getMethod(it).returnType)
        }
        assertEquals(2, ReflectionHelpers.getStaticField(player, "PLAYER_STATE_STARTED"))
    }
}
