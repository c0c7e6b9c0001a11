package dev.handset.sim.recorded

import dev.handset.capability.Content
import dev.handset.capability.ErrorCode
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.Point
import dev.handset.schema.BadInput
import dev.handset.schema.textAt
import dev.handset.sim.imageOf
import dev.handset.sim.recorded.GeneratedRecording.Companion.APP
import dev.handset.sim.screen.appearanceOf
import dev.handset.sim.touchAsUser
import okio.ByteString.Companion.decodeBase64
import java.awt.Color
import javax.imageio.ImageIO
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertNotEquals

class RecordedAppTest : RecordingTest() {
    private fun onTheList() {
        recordJotter()
        install(screen = "screen: {app: $APP, page: note-list-2}")
    }

    private fun unrecorded(tool: String, args: String) = failure(ErrorCode.Failed, tool, args)
        .also { assertContains(it, "played from a recording") }

    @Test
    fun everyKindOfStepLeadsWhereItDid() {
        recordJotter()
        install()
        assertContains(open(), "Welcome")
        assertContains(tap("Begin"), "Milk")
        assertContains(
            text("screen_scroll", """{"until": "Ham"}"""),
            "by 1 page (via accessibility). It goes no further",
        )
        assertContains(text("screen_scroll", """{"direction": "up"}"""), "Milk")
        assertContains(text("screen_tap", """{"text": "Milk", "long": true}"""), "Pin")
        assertContains(text("screen_key", """{"key": "back"}"""), "Milk")
        assertContains(tap("Help"), "Nothing changed")
        // Far from the recorded pixel, on the same button.
        assertContains(text("screen_tap", """{"x": 20, "y": 290}"""), "Keep")
        assertContains(text("screen_type", """{"text": "Tea, (green)"}"""), "Tea, (green)")
        val milk = tap("Keep").idOf("Milk")
        text("screen_swipe", """{"id": $milk, "towards": "left"}""")
        assertEquals("note-list-5", page)
        assertEquals(emptyList(), effects("screen.unrecorded"))
    }

    @Test
    fun anAppThatWasLeftOpensAsItDidThen() {
        onTheList()
        text("screen_key", """{"key": "back"}""")
        assertEquals("com.android.launcher3", phone.screen.appInFront())
        assertContains(open(), "Milk")
    }

    @Test
    fun aStepOffThePathsSaysSoAndChangesNothing() {
        onTheList()
        val other = text("screen_read").idOf("Archive")
        assertContains(unrecorded("screen_tap", """{"text": "Archive"}"""), "no tap at 200,350")
        unrecorded("screen_tap", """{"text": "Milk"}""")
        unrecorded("screen_tap", """{"text": "New", "long": true}""")
        unrecorded("screen_scroll", """{"direction": "up"}""")
        unrecorded("screen_swipe", """{"id": $other, "towards": "left"}""")
        phone.touchAsUser(MAIN_DISPLAY, Point(200, 350), Point(200, 350))
        assertEquals("note-list-2", page)
        assertEquals(List(6) { "screen.unrecorded" }, effectKinds)

        tap("New")
        assertContains(unrecorded("screen_type", """{"text": "Coffee"}"""), "It has only \"Tea, (green)\".")
        unrecorded("screen_key", """{"key": "back"}""")
        assertContains(text("screen_read"), "=\"\"")
        assertEquals("edit-1", effects("screen.unrecorded").last().textAt("page"))
    }

    @Test
    fun aScrollThatRunsOffThePathsSaysHowFarItGot() {
        recordJotter()
        install(screen = "screen: {app: $APP, page: note-list-3}")
        val result = text("screen_scroll", """{"direction": "up", "until": "Ham"}""")
        listOf("Scrolled up by 1 page", "no scroll up here", "Milk").forEach { assertContains(result, it) }
    }

    @Test
    fun theModelAndTheWindowGetTheScreenshotInTheDisplaysPixels() {
        recordJotter()
        install()
        open()
        val image = call("screen_capture").content.filterIsInstance<Content.Image>().single()
        val shot = ImageIO.read(image.data.decodeBase64()!!.toByteArray().inputStream())
        assertEquals(listOf(400, 800, Color.RED.rgb), listOf(shot.width, shot.height, shot.getRGB(399, 799)))
        tap("Begin")
        fun colorInWindow() = imageOf(phone.appearanceOf(MAIN_DISPLAY)).getRGB(200, 700)
        assertEquals(Color.GREEN.rgb, colorInWindow())
        out.resolve("screens/note-list-2.png").writeText("damaged")
        assertNotEquals(Color.GREEN.rgb, colorInWindow())
    }

    @Test
    fun aDumpIsReadOnlyWhenItsPageIsShown() {
        recordJotter()
        install()
        out.resolve("screens/note-list-2.xml").writeText("damaged")
        givePhone()
        assertContains(open(), "Welcome")
        assertContains(tap("Begin"), "note-list-2.xml has no <hierarchy> of nodes")
    }

    @Test
    fun theReplayTakesEachPathThatLeadsSomewhere() {
        recordJotter()
        val app = install().app
        fun replayed() = finish { PathReplay(phone, caller, phone.tasks.apps.getValue(app.packageName)).run() }
        assertEquals(List(10) { PathArrival.ByListing }, replayed().paths.map { it.arrival })

        val dump = out.resolve("screens/edit-2.xml")
        dump.writeText(dump.readText().replace("""text="Keep"""", """text="Keep" enabled="false""""))
        val blank = out.resolve("screens/note-list-1.xml")
        blank.writeText(
            blank.readText().replace(Regex("""class="[\w.]+Button" (.*)text="Begin" clickable="true""""), "$1"),
        )
        givePhone()
        val report = replayed()
        assertEquals(
            listOf("note-list-1" to PathArrival.ByPoint, "edit-2" to PathArrival.Missed),
            report.paths.filter { it.why != null }.map { it.page to it.arrival },
        )
        assertEquals(listOf(7, 7, 1), listOf(report.pages, report.connected, report.reached))
    }

    private fun writeApp(pages: String) {
        out.mkdirs()
        out.resolve("a.xml").writeText(
            """<hierarchy><node package="$APP" bounds="[0,0][400,800]">
                <node class="android.view.View" bounds="[0,0][400,100]"/>
                <node text="Next" clickable="true" bounds="[0,100][400,200]"/>
                <node resource-id="$APP:id/pad" clickable="true" bounds="[0,200][400,800]"/></node></hierarchy>""",
        )
        out.resolve("app.yaml").writeText("package: $APP\nlabel: Jotter\npages: {$pages}")
        givePhone()
    }

    @Test
    fun aDumpMayStandAmongWrittenPages() {
        writeApp(
            """one: {dump: a.xml, paths: [{tap: Next, to: two}, {tap: "#pad", to: two}, {tap: "@200,50", to: two}]},
               two: {items: [{button: Again, do: [{go: one}]}]}""",
        )
        open()
        // On a large area or a canvas, another point is another step.
        unrecorded("screen_tap", """{"x": 20, "y": 780}""")
        unrecorded("screen_tap", """{"x": 20, "y": 50}""")
        listOf("Next", "Again", "#pad").forEach(::tap)
        assertEquals("two", page)
        writeApp("one: {dump: a.xml, paths: [{tap: Nest, to: one}]}")
        assertContains(open(), "names \\\"Nest\\\", which its dump does not have")
    }

    @Test
    fun aMistakeInTheFileIsNamedWithItsLine() {
        folder.resolve("secret.png").writeText("")
        val mistakes = mapOf(
            "dump: b.xml" to "b.xml, which is not a file",
            "dump: a.xml, screenshot: ../secret.png" to "outside the app's folder",
            "paths: [{key: back, leaves: true}]" to "needs a dump",
            "dump: a.xml, items: [{text: Hi}]" to "takes no items",
            "dump: a.xml, paths: [{tap: Next, to: ome}]" to "Did you mean \"one\"?",
            "dump: a.xml, paths: [{tap: Next}]" to "needs to or leaves",
            "dump: a.xml, paths: [{tap: Next, key: back, to: one}]" to "needs exactly one of",
            "dump: a.xml, paths: [{type: Hi, to: one}]" to "needs in",
        )
        for ((page, complaint) in mistakes) {
            val message = assertFailsWith<BadInput> { writeApp("one: {$page}") }.message
            listOf("app.yaml:3: pages.one", complaint).forEach { assertContains(message, it) }
        }
    }
}
