package dev.handset.contracts

import dev.handset.device.Capture
import dev.handset.device.Intent
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.Node
import dev.handset.device.NodeAction
import dev.handset.device.Permission
import dev.handset.device.SystemKey
import dev.handset.device.Trait
import dev.handset.device.WindowKind
import kotlinx.coroutines.runBlocking
import kotlin.test.BeforeTest
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.test.assertIs
import kotlin.test.assertNotEquals
import kotlin.test.assertNotNull
import kotlin.test.assertNull
import kotlin.test.assertTrue
import kotlin.time.Duration.Companion.milliseconds

/** The ports for apps, the screen, the keyboard and the background display. */
abstract class ScreenContract : PortContract() {
    private val screen get() = device.screen
    private val launch get() = Intent(Intent.MAIN, bench.formApp)

    private fun front(display: Int = MAIN_DISPLAY) =
        bench.settle().let { screen.read(display).windows.last { it.kind == WindowKind.App } }

    private fun node(test: (Node) -> Boolean) = front().root.walk().first(test)

    private fun name() = node { it.hint == "Name" }

    private fun tap(label: String) = node { it.text == label }.bounds.centre.let { point ->
        assertTrue(runBlocking { screen.gesture(MAIN_DISPLAY, point, point, 50.milliseconds) })
    }

    private fun Node.perform(action: NodeAction) = screen.perform(MAIN_DISPLAY, handle, action)

    @BeforeTest
    fun openTheForm() = assertTrue(device.apps.start(launch))

    @Test
    fun appsAreListedAndIntentsFindTheirTakers(): Unit = with(device.apps) {
        assertTrue(installed().single { it.packageName == bench.formApp }.hasLauncherIcon)
        assertTrue(installed().any { it.packageName == ownPackage })
        assertEquals(listOf(bench.formApp), handlers(Intent(Intent.VIEW, data = "contract:a")))
        assertFalse(start(Intent(Intent.VIEW, data = "nobody-takes:this")))
        assertEquals(emptyList(), permissionsOf("com.example.absent"))
    }

    @Test
    fun askingForTheAppInFrontLeavesTheHandlesGood() {
        val field = name()
        assertEquals(bench.formApp, screen.appInFront())
        assertTrue(field.perform(NodeAction.SetText("Sam")))
        assertNeeds(Permission.Accessibility) { screen.appInFront() }
    }

    @Test
    fun aTapChangesTheTreeAndRaisesTheEventCount() {
        assertFalse(Trait.Checked in node { Trait.Checkable in it.traits }.traits)
        val events = screen.eventCount(MAIN_DISPLAY)
        tap("Lamp")
        assertTrue(Trait.Checked in node { Trait.Checkable in it.traits }.traits)
        assertTrue(screen.eventCount(MAIN_DISPLAY) > events)
    }

    @Test
    fun anEmptyFieldHasNoTextAndAPasswordIsNeverInTheTree() {
        assertEquals("", name().text)
        assertTrue(name().perform(NodeAction.SetText("999感冒灵 🙂")))
        assertTrue(node { Trait.Password in it.traits }.perform(NodeAction.SetText("hunter2")))
        assertEquals("999感冒灵 🙂", name().text)
        assertFalse("hunter2" in front().toString())
    }

    @Test
    fun aHandleDiesAtTheNextRead() {
        val stale = name()
        assertEquals("", name().text)
        assertFalse(stale.perform(NodeAction.SetText("too late")))
        assertFalse("too late" in front().toString())
    }

    @Test
    fun theKeyboardAndPasteReplaceTheSelection() {
        assertFalse(device.keyboard.commitThroughOwnKeyboard("not current"))
        name().perform(NodeAction.Focus)
        device.clipboard.set("ab")
        repeat(2) { assertTrue(name().perform(NodeAction.Paste)) }
        assertEquals("abab", name().text)
        runBlocking {
            for (verb in listOf("enable", "set")) device.shizuku.run(listOf("ime", verb, device.keyboard.ownKeyboardId))
        }
        assertTrue(name().perform(NodeAction.SelectAll))
        assertTrue(device.keyboard.commitThroughOwnKeyboard("שלום"))
        assertEquals("שלום", name().text)
    }

    @Test
    fun aSliderTakesItsProgress() {
        val range = assertNotNull(node { it.range != null }.range)
        assertTrue(node { it.range != null }.perform(NodeAction.SetProgress(range.max)))
        assertEquals(range.max, node { it.range != null }.range?.current)
    }

    @Test
    fun aListScrollsUntilItsEndAndSaysSo() {
        fun scroll(action: NodeAction) = node { Trait.Scrollable in it.traits }.perform(action)
        assertFalse(scroll(NodeAction.ScrollBackward))
        assertTrue((1..40).any { !scroll(NodeAction.ScrollForward) })
        assertTrue(front().root.walk().any { it.text == "Row 40" })
    }

    @Test
    fun aScreenshotHasTheTreesSizeUnlessThePageIsProtected() {
        val picture = assertIs<Capture.Picture>(runBlocking { screen.capture(MAIN_DISPLAY) })
        assertEquals(screen.read(MAIN_DISPLAY).run { width to height }, picture.width to picture.height)
        tap("Secret")
        bench.settle()
        assertEquals(Capture.Protected, runBlocking { screen.capture(MAIN_DISPLAY) })
    }

    @Test
    fun homeLeavesTheAppAndTheBackgroundDisplayLeavesTheMainOneAlone(): Unit = runBlocking {
        assertTrue(screen.press(SystemKey.Home))
        val launcher = front().packageName.also { assertNotEquals(bench.formApp, it) }
        val display = device.background.open()
        assertEquals(display, device.background.open())
        assertTrue(device.background.start(launch))
        assertEquals(bench.formApp to launcher, front(display).packageName to front().packageName)
        device.background.close()
        assertNull(device.background.id())
    }

    @Test
    fun theScreenNeedsItsPermission() = assertNeeds(Permission.Accessibility) { screen.read(MAIN_DISPLAY) }
}
