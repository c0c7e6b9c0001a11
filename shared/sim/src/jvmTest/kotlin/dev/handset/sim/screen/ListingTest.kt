package dev.handset.sim.screen

import dev.handset.capability.ErrorCode
import dev.handset.device.Bounds
import dev.handset.device.Device
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.Node
import dev.handset.device.Range
import dev.handset.device.ScreenPort
import dev.handset.device.Trait
import dev.handset.sim.callerOf
import dev.handset.tools.deviceTools
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse

/** The shapes in which real apps give their labels and states. */
class ListingTest : ScreenTest() {
    private fun node(kind: String, row: Int, attributes: String = "", inside: String = "", rows: Int = 1) =
        """<node class="${if ('.' in kind) kind else "android.widget.$kind"}" $attributes """ +
            """bounds="[0,${row * 100}][1000,${(row + rows) * 100}]">$inside</node>"""

    private fun label(row: Int, text: String, more: String = "") = node("TextView", row, """text="$text" $more""")

    private fun button(row: Int, inside: String, more: String = "") =
        node("LinearLayout", row, """clickable="true" $more""", inside)

    private fun lines(vararg nodes: String) = showDump(nodes.joinToString("")).lines().drop(1)

    @Test
    fun theSelectedTabIsListedOnce() {
        val tab = """<node text="News" selected="true" bounds="[0,0][300,100]"/>"""
        val listing = showDump("""<node content-desc="News" selected="true" bounds="[0,0][300,100]">$tab</node>""")
        assertEquals(listOf("1 \"News\" selected"), listing.lines().drop(1))
    }

    @Test
    fun invisibleMarksAreNeitherListedNorMatched() {
        val shown =
            listOf("\u200ecarbuds\u200e", "\u2068buds\u2069", "Ein\u00adstel\u200blungen", "Cafe\u0301", "❤\ufe0f 1")
        val listed = lines(*shown.mapIndexed { row, text -> button(row, label(row, text)) }.toTypedArray())
        assertEquals(listOf("1 button \"carbuds\"", "2 button \"buds\"", "3 button \"Einstellungen\""), listed.take(3))
        listOf("carbuds", "buds", "einstellungen", "Café", "❤ １").forEach(::tap)
        assertEquals(shown, tapped)
        assertContains(failure(ErrorCode.Failed, "screen_tap", """{"text": "\u200e"}"""), "Nothing on the screen shows")
    }

    @Test
    fun joinersStayInsideALabelAndAreNoLabelAlone() = assertEquals(
        listOf("1 \"👩\u200d💻\"", "2 \"می\u200cروم\"", "3 button @500,250"),
        lines(label(0, "👩\u200d💻"), label(1, "می\u200cروم"), button(2, label(2, "\u200d \ufffc"))),
    )

    @Test
    fun aGlyphOfAnIconFontIsNoLabel() {
        val listed = lines(
            label(0, "\ue601", """clickable="true" resource-id="a:id/cart""""),
            button(1, label(1, "\udb80\udc04", """resource-id="a:id/profile"""")),
            button(2, label(2, "\ue602 Orders")),
        )
        assertEquals(listOf("1 button #cart @500,50", "2 button #profile @500,150", "3 button \"Orders\""), listed)
        assertContains(tap("#profile"), "at 500,150")
    }

    @Test
    fun aSelectionCountsWhereverItIsPut() {
        val selected = """selected="true""""
        assertEquals(
            listOf(
                "1 \"Around\" selected",
                "2 \"Itself\" selected",
                "3 button \"Inside\" selected",
                "4 button \"Wrapped\" selected",
                "5 button \"Scrolling title\" \"Artist\"",
                "6 \"On a page\"",
            ),
            lines(
                node("android.view.View", 0, selected, label(0, "Around")),
                label(1, "Itself", selected),
                button(2, label(2, "Inside", selected)),
                node("FrameLayout", 3, selected, button(3, label(3, "Wrapped"))),
                button(4, label(4, "Scrolling title", selected) + label(4, "Artist")),
                node("FrameLayout", 5, selected, label(5, "On a page"), rows = 15),
            ),
        )
    }

    @Test
    fun textIsDisabledWithItsWrapperButNotWithItsPage() = assertEquals(
        listOf("1 \"Next\" disabled", "2 \"Body\""),
        lines(
            node("android.view.View", 0, """enabled="false"""", label(0, "Next")),
            node("android.view.ViewGroup", 1, """enabled="false"""", label(1, "Body"), rows = 19),
        ),
    )

    @Test
    fun aLargeAreaWithNoTextIsNamed() {
        fun heading(kind: String, attributes: String = "", inside: String = "", over: String = "") =
            showDump(label(0, "Tickets") + node(kind, 2, attributes, inside, rows = 18) + over).lines().first()
        val web = "android.webkit.WebView"
        assertContains(heading(web), "A web view with no text takes 90% of the screen, from 0,200 to 1000,2000")
        assertContains(heading(web, """text="A title"""", node("android.view.View", 2)), "A web view with no text")
        assertContains(heading("android.view.SurfaceView", over = label(5, "Zoom")), "A video, map or game with no")
        assertContains(heading("android.view.View"), "A drawn area with no text")
        assertContains(heading("ImageView"), "A picture with no text")
        val explained = listOf(
            heading(web, inside = label(3, "Seat 4")),
            heading("ImageView", over = label(5, "Welcome")),
            heading("ImageView", """content-desc="A cat""""),
            heading("ListView"),
        )
        explained.forEach { assertFalse("no text" in it, it) }
    }

    @Test
    fun aDrawnAreaCountsByItsShareOfADialog() {
        val dialog = """<hierarchy width="1000" height="2000"><node package="a.b" bounds="[50,500][950,1100]">"""
        given(
            base,
            ui = dumpUi(dialog + label(5, "Colour") + node("android.view.View", 7, rows = 3) + "</node></hierarchy>"),
        )
        assertContains(text("screen_read"), "A drawn area with no text takes 15% of the screen")
    }

    @Test
    fun aLabelGoesOnlyWhereAnotherHasItsWholeWords() = assertEquals(
        listOf("1 button \"Mia\" \"15:30\" \"15\" \"Online\" \"On\"", "2 button \"Tabs\" \"27 open\""),
        lines(
            button(0, listOf("Mia", "15:30", "15", "Online", "On").joinToString("") { label(0, it) }),
            button(1, listOf("Tabs", "27 open", "27").joinToString("") { label(1, it) }),
        ),
    )

    @Test
    fun controlsWithOneLabelAreToldApartByTheirIds() {
        fun icon(row: Int, id: String) = button(row, "", """content-desc="Add" resource-id="a:id/$id"""")
        assertEquals(
            listOf("1 button \"Add\" #share", "2 button \"Add\"", "3 button \"Add\""),
            lines(icon(0, "share"), icon(1, "row"), icon(2, "row")),
        )
        assertContains(tap("#share"), "at 500,50")
    }

    @Test
    fun eachKindOfControlKeepsItsKindAndItsLabels() {
        val pages = """<node text="A" bounds="[0,700][500,800]"/><node text="B" bounds="[500,700][1000,800]"/>"""
        assertEquals(
            listOf(
                "1 dropdown \"Mute\"", "2 field \"Email\" =\"\"", "3 \"Red\"", "4 \"Blue\"", "5 button \"Pay now\"",
                "6 button \"Widget\" long-press", "7 list sideways", " 8 \"A\"", " 9 \"B\"",
            ),
            lines(
                node("Spinner", 0, """clickable="true" scrollable="true"""", label(0, "Mute")),
                node("EditText", 1, """clickable="true"""", label(1, "Email")),
                node("ListView", 2, """clickable="true"""", label(2, "Red") + label(3, "Blue"), rows = 2),
                label(4, "Pay now", """clickable="true" editable="true""""),
                label(5, "Widget", """long-clickable="true""""),
                node("android.view.View", 7, """scrollable="true"""", pages),
            ),
        )
    }

    @Test
    fun aRowIsNamedByItsTextAndNotByItsIcon() {
        val row = button(0, node("ImageView", 0, """content-desc="Icon"""") + label(0, "Camera"))
        lines(node("ListView", 0, """scrollable="true"""", row))
        assertContains(tap("Camera"), "Tapped \"Camera\"")
    }

    @Test
    fun aListThatReachesUnderAToolbarCoversOnlyWithItsRows() {
        val list = node("ListView", 0, """scrollable="true"""", label(1, "Row"), rows = 20)
        lines(button(0, label(0, "Menu")), button(1, label(1, "Behind")), list)
        assertContains(tap("Menu"), "at 500,50")
        assertContains(failure(ErrorCode.Failed, "screen_tap", """{"text": "Behind"}"""), "is covered")
    }

    @Test
    fun aRowIsSwipedByItsIdAndJudgedAsByPoints() {
        lines(node("ListView", 1, """scrollable="true"""", button(1, label(1, "Milk")) + button(2, label(2, "Tea")), 9))
        assertContains(text("screen_swipe", """{"id": 3, "towards": "left"}"""), "from 850,250 to 150,250")
        assertEquals(1, caller.asked.size)
        assertContains(failure(ErrorCode.Failed, "screen_swipe", """{"id": 3, "towards": "up"}"""), "too small")
        listOf("""{"id": 3}""", """{"x1": 1, "y1": 1}""", """{"id": 3, "towards": "up", "x1": 1}""").forEach {
            assertContains(failure(ErrorCode.InvalidArgs, "screen_swipe", it), "or id and towards")
        }
    }

    @Test
    fun anAppsOwnStateAndAFieldsErrorAreShown() {
        lines(label(0, "Form"))
        fun node(row: Int, text: String, trait: Trait) =
            Node(90 + row, "android.view.View", Bounds(0, row * 100, 1000, row * 100 + 50), text, traits = setOf(trait))
        val nodes = listOf(
            node(1, "Details", Trait.Clickable).copy(state = "Collapsed"),
            node(2, "Wi-Fi", Trait.Checkable).copy(state = "OFF"),
            node(3, "sam@", Trait.Editable).copy(hint = "Email", error = "Not an address"),
        )
        val device = object : Device by phone {
            override val screen = object : ScreenPort by phone.screen {
                override fun read(display: Int) = phone.screen.read(MAIN_DISPLAY).run {
                    copy(windows = windows.map { it.copy(root = it.root.copy(children = it.root.children + nodes)) })
                }
            }
        }
        caller = callerOf(phone, deviceTools(device, scope))
        val listed = listOf(
            "2 button \"Details\" state=\"Collapsed\"",
            "3 switch off \"Wi-Fi\"",
            "4 field \"Email\" =\"sam@\" error=\"Not an address\"",
        )
        assertEquals(listed, text("screen_read").lines().drop(2))
    }

    @Test
    fun barsShowHowFarTheyAre() {
        lines(label(0, "Upload"))
        fun bar(kind: String, row: Int, range: Range) =
            Node(90 + row, "android.widget.$kind", Bounds(0, row * 100, 1000, row * 100 + 50), range = range)
        val bars = listOf(bar("ProgressBar", 1, Range(0f, 200f, 80f)), bar("RatingBar", 2, Range(0f, 5f, 4f)))
        // A dump has no ranges.
        val withBars = object : ScreenPort by phone.screen {
            override fun read(display: Int) = phone.screen.read(MAIN_DISPLAY).run {
                copy(windows = windows.map { it.copy(root = it.root.copy(children = it.root.children + bars)) })
            }
        }
        val device = object : Device by phone {
            override val screen = withBars
        }
        caller = callerOf(phone, deviceTools(device, scope))
        val listed = text("screen_read").lines().drop(2)
        assertEquals(listOf("2 progress =\"40%\" @500,125", "3 slider =\"80%\" @500,225"), listed)
    }
}
