package dev.handset.sim

import dev.handset.capability.Content
import dev.handset.capability.ErrorCode
import dev.handset.capability.ToolFailure
import dev.handset.capability.ToolResult
import dev.handset.device.Device
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.Permission
import dev.handset.device.Point
import dev.handset.device.SystemKey
import dev.handset.policy.Preset
import dev.handset.schema.parseJson
import dev.handset.schema.textAt
import dev.handset.session.Settings
import dev.handset.sim.apps.BACKGROUND_DISPLAY
import dev.handset.sim.apps.OpenPage
import dev.handset.sim.apps.UiState
import dev.handset.sim.rehearsal.RuleOnlyStores
import dev.handset.sim.rehearsal.Sandbox
import dev.handset.sim.rehearsal.VirtualTime
import dev.handset.sim.screen.Dump
import dev.handset.tools.screen.BackgroundPreview
import dev.handset.tools.screen.PreviewFrame
import kotlinx.coroutines.runBlocking
import okio.FileSystem
import okio.Path.Companion.toOkioPath
import org.junit.jupiter.api.io.TempDir
import java.io.File
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertFalse
import kotlin.test.assertIs
import kotlin.test.assertNull
import kotlin.test.assertTrue
import kotlin.time.Duration.Companion.milliseconds

private const val SHOP = "com.example.shop"
private const val NOTES = "com.example.notes"
private const val SHADE = "com.android.systemui"
private const val SECRET = "Parcel for Zoe"
private const val WHOLE = "[0,0][1000,2000]"

/** The whole core on a simulated phone, on which Shop is off limits. */
class OffLimitsTest {
    @TempDir
    lateinit var folder: File

    private var phones = 0
    private lateinit var sandbox: Sandbox
    private lateinit var caller: DirectCaller
    private val phone get() = sandbox.phone

    private val base = PhoneState(
        shizuku = false,
        notifications = listOf(
            SimNotification(SHOP, "Your order", SECRET, reply = true),
            SimNotification(NOTES, "Reminder", "Water the fern"),
        ),
    )

    private fun given(state: PhoneState = base, closed: Set<String> = setOf(SHOP), ui: UiState = UiState()) {
        val home = folder.toOkioPath() / "home${++phones}"
        val time = VirtualTime()
        val files = PhoneFiles(FileSystem.SYSTEM, home / "phone").apply { install(emptyMap()) }
        val stores = RuleOnlyStores(Settings(offLimits = closed))
        sandbox = Sandbox(SimPhone(state, files, time.clock, ui), time, home, stores)
        caller = DirectCaller(sandbox.core.hub, preset = Preset.Ask)
    }

    /** The [windows] run from the bottom to the top. */
    private fun givenWindows(vararg windows: String, state: PhoneState = base) {
        val xml = "<hierarchy>${windows.joinToString("")}</hierarchy>"
        given(state, ui = UiState(dump = xml, main = listOf(OpenPage(Dump(xml).packageName, OpenPage.DUMP))))
    }

    private fun window(app: String, bounds: String, vararg nodes: String) =
        """<node package="$app" bounds="$bounds">${nodes.joinToString("")}</node>"""

    private fun label(text: String, bounds: String, id: String = "") =
        """<node class="android.widget.TextView" text="$text" resource-id="$id" bounds="$bounds"/>"""

    private fun control(bounds: String, inside: String, more: String = "") =
        """<node class="android.widget.FrameLayout" clickable="true" $more bounds="$bounds">$inside</node>"""

    private fun row(text: String, bounds: String) =
        control(bounds, label(text, bounds), """resource-id="$SHADE:id/expandableNotificationRow"""")

    private fun putOffLimits(app: String) = sandbox.core.settings.update { it.copy(offLimits = it.offLimits + app) }

    private fun <T> finish(work: suspend () -> T) = runBlocking { sandbox.finish(work) }

    private fun call(tool: String, args: String = "{}") = finish { caller.call(tool, parseJson(args)) }

    private val ToolResult.text get() = content.filterIsInstance<Content.Text>().joinToString("\n") { it.text }

    private fun text(tool: String, args: String = "{}") = call(tool, args).also { assertNull(it.error) }.text

    private fun assertRefused(tool: String, args: String = "{}") {
        val before = phone.effects.toList()
        val result = call(tool, args)
        assertFalse(result.ok, "$tool $args")
        assertContains(result.text, "off limits", message = "$tool $args")
        assertTrue(result.content.none { it is Content.Image })
        assertEquals(before, phone.effects, "$tool $args")
    }

    /** With the tools left out, as one that forgot to check would reach the port. */
    private fun assertUntouchable(x: Int, y: Int) = assertFailsWith<ToolFailure> {
        finish { sandbox.core.device.screen.gesture(MAIN_DISPLAY, Point(x, y), Point(x, y), 50.milliseconds) }
    }.let { assertContains(it.message, "off limits") }

    @Test
    fun thePreviewShowsNothingOfItNorOfAProtectedPageOrALockedPhone() {
        given(base.copy(shizuku = true))
        val preview = BackgroundPreview(sandbox.core.device)
        fun next() = finish { preview.next(360) }
        text("app_launch", """{"app": "Notes"}""")
        assertEquals("direct", sandbox.core.backgroundUse.conversation.value)
        assertEquals(360, assertIs<PreviewFrame.Shown>(next()).picture.width)
        phone.tasks.open(BACKGROUND_DISPLAY, SHOP, "login")
        assertEquals(PreviewFrame.Withheld, next())
        sandbox.core.settings.update { it.copy(offLimits = emptySet()) }
        assertEquals(listOf(PreviewFrame.Withheld, PreviewFrame.Black), List(2) { next() })
        phone.sharedScreen.useApp()
        assertContains(call("screen_capture", """{"screen": "main"}""").error?.message.orEmpty(), "hidden from you")
        phone.change { copy(locked = true) }
        assertEquals(PreviewFrame.Withheld, next())
    }

    @Test
    fun shizukuNeitherReadsNorTouchesItWithoutTheService() {
        val state = base.copy(shizuku = true, denied = setOf(Permission.Accessibility))
        given(state, ui = UiState(main = listOf(OpenPage(SHOP, "home"))))
        assertFalse("Kettle" in text("screen_read"))
        assertEquals(ErrorCode.NotAuthorized, call("screen_tap", """{"x": 500, "y": 700}""").error?.code)
        assertEquals(emptyList(), phone.effects)
    }

    @Test
    fun noWayOpensItAndNobodyIsAsked() {
        given(base.copy(shizuku = true), closed = setOf(SHOP, NOTES))
        assertRefused("app_launch", """{"app": "Shop"}""")
        assertRefused("app_launch", """{"app": "$SHOP", "screen": "agent"}""")
        assertRefused("app_open_link", """{"url": "shop://orders"}""")
        assertRefused("app_send_intent", """{"action": "android.intent.action.VIEW", "data": "shop://orders"}""")
        assertRefused("share_to_app", """{"app": "Notes", "text": "a"}""")
        assertRefused("app_guide", """{"app": "Shop"}""")
        assertRefused("app_note", """{"app": "Shop", "text": "Orders are last"}""")
        assertEquals(emptyList(), caller.asked)
        assertRefused("app_send_intent", """{"action": "android.settings.SETTINGS", "data": "package:$SHOP"}""")
        text("share_to_app", """{"text": "a"}""")
        assertEquals("com.android.messaging", phone.effects.last().textAt("app"))
    }

    @Test
    fun toolsThatOpenAnAppOfTheirOwnAreHeldToo() {
        given(closed = setOf("com.android.deskclock", "com.android.calendar", "com.android.settings"))
        assertRefused("alarm_show")
        assertRefused("timer_set", """{"seconds": 60}""")
        phone.change { copy(alarms = listOf(SimAlarm("7:00"))) }
        assertRefused("alarm_dismiss")
        assertRefused("alarm_set", """{"time": "7:30"}""")
        assertRefused("calendar_new_event", """{"title": "a", "start": "2027-01-13"}""")
        assertRefused("wifi_toggle", """{"on": false}""")
        given(closed = setOf("com.android.dialer"))
        for (to in listOf("+15550100", "112")) assertRefused("call_place", """{"to": "$to"}""")
    }

    @Test
    fun itHoldsAtOnceOnEitherDisplay() {
        for (display in listOf("main", "agent")) {
            given(base.copy(shizuku = true), closed = emptySet())
            assertContains(text("app_launch", """{"app": "Shop", "screen": "$display"}"""), "Kettle")
            putOffLimits(SHOP)
            val read = text("screen_read")
            assertContains(read, "has put Shop off limits")
            assertFalse("Kettle" in read)
            assertFalse(call("screen_wait", """{"text": "Kettle", "seconds": 1}""").ok)
            assertRefused("screen_capture")
            assertRefused("screen_tap", """{"text": "Kettle"}""")
            assertRefused("screen_tap", """{"x": 500, "y": 700}""")
            assertRefused("screen_swipe", """{"x1": 500, "y1": 1500, "x2": 500, "y2": 600}""")
            assertRefused("screen_key", """{"key": "back"}""")
            assertContains(text("app_launch", """{"app": "Notes", "screen": "$display"}"""), "New note")
            assertTrue(call("screen_capture").content.any { it is Content.Image })
        }
    }

    @Test
    fun itsToastsAreNotThere() {
        given(closed = emptySet())
        text("app_launch", """{"app": "Shop"}""")
        text("screen_scroll")
        phone.toasts.add(SHOP, "Code 4821")
        assertContains(text("screen_read"), "4821")
        putOffLimits(SHOP)
        phone.toasts.add(SHOP, "Code 7356")
        assertFalse("7356" in text("screen_read"))
        assertFalse(call("screen_wait", """{"text": "Code", "seconds": 1}""").ok)
    }

    @Test
    fun theHomeKeyLeadsAwayFromIt() {
        given()
        phone.openAsUser(SHOP)
        assertContains(text("screen_key", """{"key": "home"}"""), "\"Notes\"")
    }

    @Test
    fun thePortsRefuseKeysAndShizukusInput() {
        given(base.copy(shizuku = true))
        phone.openAsUser(SHOP)
        val before = phone.effects.toList()
        val ways = listOf<suspend Device.() -> Any>(
            { screen.press(SystemKey.Back) },
            { keyboard.commitThroughAccessibility("a") },
            { keyboard.commitThroughOwnKeyboard("a") },
            { shizuku.run("input -d 0 text a".split(' ')) },
            { shizuku.run("input -d 0 swipe 500 700 500 700 50".split(' ')) },
            { notifications.open(phone.notifications.active().first().key) },
            { notifications.reply(phone.notifications.active().first().key, "a") },
            { notifications.dismiss(phone.notifications.active().first().key) },
        )
        for (way in ways) assertFailsWith<ToolFailure> { finish { sandbox.core.device.way() } }
        assertEquals(before, phone.effects)
    }

    @Test
    fun besideOrOverAnotherAppOnlyTheOtherIsShown() {
        val upper = "[0,0][1000,1000]"
        val lower = "[0,1000][1000,2000]"
        val dialog = "[100,300][900,700]"
        val notes = control("[0,1200][1000,1400]", label("Details", "[0,1200][1000,1400]"))
        givenWindows(window(SHOP, upper, label(SECRET, upper)), window(NOTES, lower, notes))
        assertEquals(listOf(true, false), text("screen_read").let { listOf("Details" in it, SECRET in it) })
        assertRefused("screen_capture")
        assertUntouchable(500, 500)
        text("screen_tap", """{"text": "Details"}""")

        givenWindows(window(NOTES, WHOLE, notes), window(SHOP, dialog, label(SECRET, dialog)))
        assertFalse(SECRET in text("screen_read"))
        assertUntouchable(500, 1300)
    }

    @Test
    fun thereIsNoScreenshotOfWhatMayLieBehindADialogOrInRecents() {
        val dialog = "[100,300][900,700]"
        givenWindows(window(NOTES, dialog, label("Choose", dialog)))
        assertRefused("screen_capture")

        val card = "[100,200][900,1000]"
        val other = "[100,1100][900,1900]"
        val cards =
            control(card, label(SECRET, card), """content-desc="Shop"""") + control(other, label("Notes", other))
        givenWindows(window("com.android.launcher3", WHOLE, cards))
        assertEquals(listOf(true, false), text("screen_read").let { listOf("Notes" in it, SECRET in it) })
        assertRefused("screen_capture")
        assertUntouchable(500, 600)
    }

    @Test
    fun itsWidgetIsHiddenInAnyApp() {
        val widget = "[0,0][1000,400]"
        givenWindows(window(NOTES, WHOLE, control(widget, label(SECRET, widget, id = "$SHOP:id/total"))))
        assertFalse(SECRET in text("screen_read"))
        assertUntouchable(500, 200)
    }

    @Test
    fun itsRowsInTheShadeAreHiddenThoughTheyDoNotNameIt() {
        val notes = window(NOTES, WHOLE, label("A note", "[0,1500][1000,1600]"))
        val shade = window(SHADE, WHOLE, row(SECRET, "[0,200][1000,400]"), row("Water the fern", "[0,400][1000,600]"))
        givenWindows(notes, shade)
        assertEquals(listOf(true, false), text("screen_read").let { listOf("fern" in it, SECRET in it) })
        assertRefused("screen_capture")
        assertUntouchable(500, 300)

        givenWindows(notes, shade, state = base.copy(denied = setOf(Permission.Notifications)))
        assertEquals(listOf(false, false), text("screen_read").let { listOf("fern" in it, SECRET in it) })

        val headsUp = "[0,0][1000,190]"
        givenWindows(notes, window(SHADE, headsUp, row(SECRET, headsUp)))
        assertFalse(SECRET in text("screen_read"))
        assertRefused("screen_capture")

        given()
        val pulled = text("screen_key", """{"key": "notifications"}""")
        assertEquals(listOf(true, false), listOf("fern" in pulled, SECRET in pulled))
    }

    @Test
    fun itsIconInTheStatusBarIsSilentAndStopsNoScreenshot() {
        val icon = """<node class="android.widget.ImageView" content-desc="Shop: $SECRET" bounds="[0,0][60,60]"/>"""
        givenWindows(window(NOTES, WHOLE, label("A note", WHOLE)), window(SHADE, "[0,0][1000,60]", icon))
        assertFalse(SECRET in text("screen_read"))
        assertTrue(call("screen_capture").content.any { it is Content.Image })
    }

    @Test
    fun itsNotificationsAreNotThere() {
        given(closed = emptySet())
        val id = text("notification_list").lines().single { SECRET in it }.substringBefore(' ')
        putOffLimits(SHOP)
        val listed = text("notification_list")
        assertEquals(listOf(true, false), listOf("fern" in listed, SECRET in listed))
        assertContains(listed, "off limits: \"Shop\"")
        for (tool in listOf("notification_open", "notification_dismiss", "notification_list")) {
            assertFalse(call(tool, """{"id": "$id"}""").ok)
        }
        assertFalse(call("notification_reply", """{"id": "$id", "text": "a"}""").ok)
        assertEquals(emptyList(), phone.effects)
    }

    @Test
    fun itsPlayerIsNeitherNamedNorPaused() {
        val playing = base.copy(media = SimMedia(SHOP, listOf(SECRET), playing = true))
        given(playing)
        assertFalse(SECRET in text("media_control", """{"action": "play"}"""))
        assertRefused("media_control", """{"action": "pause"}""")

        given(playing.copy(denied = setOf(Permission.Notifications)))
        assertEquals(ErrorCode.PermissionMissing, call("media_control", """{"action": "pause"}""").error?.code)
        assertEquals(emptyList(), phone.effects)
    }
}
