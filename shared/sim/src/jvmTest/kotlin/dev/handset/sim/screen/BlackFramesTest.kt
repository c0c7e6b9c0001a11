package dev.handset.sim.screen

import dev.handset.capability.ErrorCode
import dev.handset.device.Bounds
import dev.handset.device.Capture
import dev.handset.device.Device
import dev.handset.device.ScreenPort
import dev.handset.sim.apps.OWN_PACKAGE
import dev.handset.sim.apps.OpenPage
import dev.handset.sim.apps.UiState
import dev.handset.sim.callerOf
import dev.handset.sim.picture
import dev.handset.tools.deviceTools
import kotlin.test.Test
import kotlin.test.assertContains

class BlackFramesTest : ScreenTest() {
    /** With a clock in the status bar and the gesture handle, which a protected page leaves visible. */
    private fun frame(ground: Int = 0, mark: Bounds? = null) = picture(1080, 2400) {
        fill(Bounds(0, 0, 1080, 2400), ground)
        fill(Bounds(40, 20, 200, 80), 0xffffff)
        fill(Bounds(400, 2360, 680, 2372), 0xffffff)
        mark?.let { fill(it, 0x606060) }
    }

    /** The last one stays. */
    private fun showing(vararg frames: Capture) {
        show("{text: Balance}")
        val left = ArrayDeque(frames.toList())
        val device = object : Device by phone {
            override val screen = object : ScreenPort by phone.screen {
                override suspend fun capture(display: Int) = left.removeFirstOrNull() ?: frames.last()
            }
        }
        caller = callerOf(phone, deviceTools(device, scope))
    }

    @Test
    fun aPageThatStaysBlackGoesToTheUser() {
        showing(frame())
        assertContains(failure(ErrorCode.NeedsUser, "screen_capture"), "This page is protected")
    }

    @Test
    fun aDarkPageABlackVideoAndATransitionDoNot() {
        val darkTheme = frame(ground = 0x121212)
        val thinSeekBar = frame(mark = Bounds(60, 2100, 1020, 2102))
        for (frames in listOf(listOf(darkTheme), listOf(thinSeekBar), listOf(frame(), frame(), darkTheme))) {
            showing(*frames.toTypedArray())
            assertContains(text("screen_capture"), "The screenshot is 1080x2400")
        }
    }

    @Test
    fun handsetsOwnScreenIsInNoScreenshot() {
        given(base, ui = UiState(main = listOf(OpenPage(OWN_PACKAGE, "home"))))
        assertContains(failure(ErrorCode.Failed, "screen_capture"), "hidden from you")
    }

    @Test
    fun aProtectedPageOnTheBackgroundDisplayIsKnownToo() {
        launch("Shop", base.copy(shizuku = true))
        listOf("Kettle descaler", "Continue").forEach(::tap)
        assertContains(failure(ErrorCode.NeedsUser, "screen_capture"), "This page is protected")
    }
}
