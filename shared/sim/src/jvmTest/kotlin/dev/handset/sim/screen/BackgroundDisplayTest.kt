package dev.handset.sim.screen

import dev.handset.capability.Attendant
import dev.handset.capability.ErrorCode
import dev.handset.capability.Handover
import dev.handset.capability.HandoverAnswer
import dev.handset.capability.Need
import dev.handset.device.CommandResult
import dev.handset.device.Device
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.ShizukuPort
import dev.handset.sim.SimMedia
import dev.handset.sim.apps.BACKGROUND_DISPLAY
import dev.handset.sim.callerOf
import dev.handset.sim.openAsUser
import dev.handset.sim.tapAsUser
import dev.handset.tools.deviceTools
import dev.handset.tools.screen.BackgroundUse
import kotlinx.coroutines.cancelChildren
import kotlinx.coroutines.delay
import okio.FileSystem
import okio.Path.Companion.toOkioPath
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.time.Duration
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds

private const val SHOP = "com.example.shop"
private const val SETTINGS = "com.android.settings"
private val SILENT = mapOf("PLAY_AUDIO" to "ignore")

/** Its sound, and handing its page to the user. */
class BackgroundDisplayTest : ScreenTest() {
    private val file get() = folder.toOkioPath() / "muted.json"
    private val modes get() = phone.ui.appOps
    private var refusedMoves = emptySet<String>()
    private var whenHandedOver: suspend (Handover) -> HandoverAnswer? = { HandoverAnswer.Handled }

    private val user = object : Attendant {
        override suspend fun askFor(need: Need) = Attendant.Refusal.Declined

        override suspend fun takeOver(handover: Handover) = whenHandedOver(handover)
    }

    private fun startHandset() {
        val device = object : Device by phone {
            override val shizuku: ShizukuPort = object : ShizukuPort by phone.shizuku {
                override suspend fun run(argv: List<String>) = if ("move-stack" in argv &&
                    argv.last() in refusedMoves
                ) {
                    CommandResult(0, "")
                } else {
                    phone.shizuku.run(argv)
                }
            }
        }
        val use = BackgroundUse(device, scope, FileSystem.SYSTEM to file).apply { recover() }
        caller = callerOf(phone, deviceTools(device, scope, backgroundUse = use), user)
    }

    private fun open(app: String = "Shop", media: SimMedia? = null, before: () -> Unit = {}) {
        given(base.copy(shizuku = true, media = media))
        before()
        startHandset()
        text("app_launch", """{"app": "$app"}""")
    }

    private fun pass(time: Duration) = finish { delay(time) }

    private fun crash() = scope.coroutineContext.cancelChildren()

    private fun handOver() = text("hand_to_user", """{"reason": "Pay"}""")

    private fun front(display: Int) = phone.tasks.front(display)?.run { app to page }

    @Test
    fun anAppIsSilentThereAndGetsItsVeryModeBackWhenTheDisplayCloses() {
        val earlier = mapOf(SHOP to mapOf("PLAY_AUDIO" to "foreground"))
        open { phone.changeUi { copy(appOps = earlier) } }
        assertEquals(mapOf(SHOP to SILENT), modes)
        pass(11.minutes)
        assertEquals(earlier, modes)
        assertFalse(FileSystem.SYSTEM.exists(file))
    }

    @Test
    fun theUserWhoOpensItHearsItAndWhatTheyHadMutedStaysSo() {
        open { phone.changeUi { copy(appOps = mapOf(SETTINGS to SILENT)) } }
        text("app_launch", """{"app": "Settings"}""")
        listOf(SHOP, SETTINGS).forEach(phone::openAsUser)
        pass(2.seconds)
        assertEquals(mapOf(SETTINGS to SILENT), modes)
    }

    @Test
    fun whatIsListenedToAndTheAlarmsAreNotMutedAndNoOtherAppPausesThem() {
        open(media = SimMedia(app = SHOP, playing = true))
        text("app_launch", """{"app": "Clock"}""")
        text("app_launch", """{"app": "Settings"}""")
        pass(5.seconds)
        assertEquals(mapOf(SETTINGS to SILENT + ("TAKE_AUDIO_FOCUS" to "ignore")), modes)
    }

    @Test
    fun aPlayerThatStartsDuringATaskStaysSilentAndOneThatStartsAfterItIsHeard() {
        fun play(isOn: Boolean) =
            phone.change { copy(media = SimMedia(app = SHOP, playing = isOn)) }.also { pass(2.seconds) }
        open()
        play(true)
        assertEquals(mapOf(SHOP to SILENT), modes)
        play(false)
        phone.sharedScreen.work.run { value = value.copy(steps = emptyMap()) }
        play(true)
        assertEquals(emptyMap(), modes)
    }

    @Test
    fun shizukuGivesTheSoundBackWhenHandsetDies() {
        open()
        crash()
        finish { phone.background.outliveHandset() }
        assertEquals(emptyMap(), modes)
    }

    @Test
    fun afterARebootTheUserIsToldAndTheSoundComesBackWithShizuku() {
        open()
        crash()
        phone.change { copy(shizuku = false) }
        startHandset()
        pass(1.minutes)
        assertContains(phone.state.notifications.single().title, "No sound in Shop")
        phone.change { copy(shizuku = true) }
        pass(6.seconds)
        assertEquals(emptyMap(), modes)
        assertEquals(emptyList(), phone.state.notifications)
    }

    @Test
    fun thePageInAnotherAppsTaskGoesToTheUserAndBackHoweverLongTheyTake() {
        open()
        text("app_send_intent", """{"action": "android.settings.WIFI_SETTINGS"}""")
        val page = front(BACKGROUND_DISPLAY)
        whenHandedOver = {
            assertEquals(page, front(MAIN_DISPLAY))
            assertEquals(mapOf(SHOP to SILENT), modes)
            delay(12.minutes)
            phone.openAsUser("com.android.deskclock")
            HandoverAnswer.Handled
        }
        assertContains(handOver(), "\"Settings\", on the background display.")
        assertEquals(listOf(SHOP, SETTINGS), phone.ui.background?.map { it.app }?.distinct())
        assertEquals(page, front(BACKGROUND_DISPLAY))
        assertEquals("com.android.deskclock", front(MAIN_DISPLAY)?.first)
        assertEquals(setOf(SHOP, SETTINGS), modes.keys)
    }

    @Test
    fun theAgentGoesOnFromWhereTheUserLeftThePage() {
        open()
        whenHandedOver = { HandoverAnswer.Handled.also { phone.tapAsUser("My orders") } }
        assertContains(handOver(), "No orders yet")
        assertContains(text("screen_key", """{"key": "back"}"""), "on the background display")
    }

    @Test
    fun aTaskThatTheUserFinishesStaysWithThemAndOneThatNobodyTakesGoesBack() {
        open()
        whenHandedOver = { null }
        failure(ErrorCode.NeedsUser, "hand_to_user", """{"reason": "Pay"}""")
        assertEquals(SHOP, front(BACKGROUND_DISPLAY)?.first)
        whenHandedOver = { HandoverAnswer.FinishedMyself }
        handOver()
        assertEquals(SHOP to emptyMap(), front(MAIN_DISPLAY)?.first to modes)
    }

    @Test
    fun aRefusedMoveIsSaidToBothAndTheTaskGoesOnOnTheMainDisplay() {
        refusedMoves = setOf("$MAIN_DISPLAY", "$BACKGROUND_DISPLAY")
        open()
        whenHandedOver = {
            assertContains(it.instruction.english, "you may have to find it again")
            assertEquals(SHOP, front(MAIN_DISPLAY)?.first)
            HandoverAnswer.Handled
        }
        val result = handOver()
        assertContains(result, "given the app by its icon")
        assertContains(result, "goes on here.\n\"Shop\".")
        assertEquals(emptyMap(), modes)
    }
}
