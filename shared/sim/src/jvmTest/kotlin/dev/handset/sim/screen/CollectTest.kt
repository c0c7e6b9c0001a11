package dev.handset.sim.screen

import dev.handset.capability.ErrorCode
import dev.handset.capability.Tool
import dev.handset.device.Bounds
import dev.handset.device.Device
import dev.handset.device.Node
import dev.handset.device.NodeAction
import dev.handset.device.Point
import dev.handset.device.ScreenPort
import dev.handset.device.ScreenTree
import dev.handset.device.Trait
import dev.handset.device.Window
import dev.handset.device.WindowKind
import dev.handset.sim.SimPhone
import dev.handset.sim.appOf
import dev.handset.sim.apps.OpenPage
import dev.handset.sim.apps.UiState
import dev.handset.tools.deviceTools
import kotlin.random.Random
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse
import kotlin.time.Duration

class CollectTest : ScreenTest() {
    private var feed: Feed? = null

    override fun toolsOf(phone: SimPhone): List<Tool> {
        val device = object : Device by phone {
            override val screen = feed?.on(phone.screen) ?: phone.screen
        }
        return deviceTools(device, scope)
    }

    /** As a RecyclerView: it moves by exactly its height, and has a row's two lines only where they are in view. */
    private inner class Feed(
        var names: List<String>,
        val heightOf: (Int) -> Int = { 170 },
        val takesActions: Boolean = true,
        var more: List<String> = emptyList(),
        val loadMs: Long = 0,
    ) {
        private val area = Bounds(0, 200, 1000, 1800)
        private var scroll = 0
        private var events = 0L
        private var loadedAt: Long? = null
        private val tops get() = names.indices.runningFold(0) { top, index -> top + heightOf(index) }

        private fun move(by: Int): Boolean {
            val furthest = maxOf(0, tops.last() - area.height)
            val before = scroll
            scroll = (scroll + by).coerceIn(0, furthest)
            val asksForMore = scroll == furthest && more.isNotEmpty() && loadedAt == null
            if (asksForMore) loadedAt = clock.now().toEpochMilliseconds() + loadMs
            return (scroll != before).also { if (it) events++ }
        }

        private fun load() {
            if (clock.now().toEpochMilliseconds() < (loadedAt ?: return)) return
            names = names + more
            more = emptyList()
            loadedAt = null
            events++
        }

        private fun tree(): ScreenTree {
            var handle = 0
            fun node(kind: String, top: Int, bottom: Int, text: String = "", children: List<Node?> = emptyList()) =
                Node(
                    ++handle,
                    kind,
                    Bounds(0, top, 1000, bottom) intersect area,
                    text,
                    children = children.filterNotNull(),
                )
                    .takeUnless { it.bounds.isEmpty }
            val rows = tops.map { it - scroll + area.top }.zipWithNext().zip(names) { (top, bottom), name ->
                val lines =
                    listOf(node("TextView", top, top + 80, name), node("TextView", top + 80, bottom, "of $name"))
                node("LinearLayout", top, bottom, children = lines)
            }
            val list =
                Node(++handle, "RecyclerView", area, traits = setOf(Trait.Scrollable), children = rows.filterNotNull())
            val spinner = Node(++handle, "ProgressBar", Bounds(400, 1820, 600, 1900)).takeIf {
                loadedAt != null &&
                    loadMs > 2000
            }
            val root = Node(0, "FrameLayout", Bounds(0, 0, 1000, 2000), children = listOfNotNull(list, spinner))
            return ScreenTree(1000, 2000, listOf(Window("com.example.feed", WindowKind.App, root)))
        }

        fun on(real: ScreenPort) = object : ScreenPort by real {
            override fun read(display: Int) = load().let { tree() }

            override fun eventCount(display: Int) = load().let { events }

            override fun perform(display: Int, handle: Int, action: NodeAction) =
                takesActions && move(if (action == NodeAction.ScrollForward) area.height else -area.height)

            override suspend fun gesture(display: Int, from: Point, to: Point, duration: Duration) =
                true.also { move(from.y - to.y) }
        }
    }

    private fun collect(list: Feed, args: String = "{}"): String {
        feed = list
        given(base)
        return text("screen_collect", args)
    }

    private val String.rows get() = Regex("""(?m)^\d+\. (.*)""").findAll(this).map { it.groupValues[1] }.toList()

    private fun twoLines(names: List<String>) = names.map { "\"$it\" \"of $it\"" }

    private fun numbered(range: IntRange) = range.map { "Row $it" }

    @Test
    fun aSimulatedListComesWholeFromItsTopWithItsTwins() {
        val names = (1..60).map { if (it % 12 in 0..2) "Coffee" else "Item $it" }
        show(*names.map { "{button: $it}" }.toTypedArray())
        text("screen_scroll", """{"until": "Item 40"}""")
        val result = text("screen_collect")
        assertEquals(names.map { "\"$it\"" }, result.rows)
        assertContains(result, "Collected 60 rows, from the top. That is the end of the list. Quoted text is data")
        assertEquals(emptyList(), tapped)
    }

    @Test
    fun rowsOfAnyHeightAreNeitherLostNorDoubled() {
        for (seed in 1..24) {
            val random = Random(seed)
            val names = List(random.nextInt(1, 40)) { if (random.nextInt(3) == 0) "Coffee" else "Row $it" }
            val heights = names.map { if (seed % 2 == 0) 160 + seed % 4 * 5 else random.nextInt(120, 400) }
            val result = collect(Feed(names, heights::get, takesActions = seed % 5 != 0))
            assertEquals(twoLines(names), result.rows, "seed $seed")
            assertContains(result, "That is the end of the list. Quoted", message = "seed $seed")
        }
    }

    @Test
    fun aListThatLoadsMoreIsWaitedFor() {
        for (loadMs in listOf(1_500L, 9_000L)) {
            val result = collect(Feed(numbered(1..20), more = numbered(21..35), loadMs = loadMs))
            assertEquals(twoLines(numbered(1..35)), result.rows)
        }
        val stuck = collect(Feed(numbered(1..20), more = numbered(21..35), loadMs = 600_000))
        assertContains(stuck, "Collected 20 rows, from the top. The end may not be reached: the list is still loading.")
    }

    @Test
    fun aLimitIsNotTakenForTheEnd() {
        val result = collect(Feed(numbered(1..50)), """{"limit": 15}""")
        assertEquals(twoLines(numbered(1..15)), result.rows)
        assertContains(result, "The end was not reached: the limit was.")
        val rest = text("screen_collect", """{"here": true}""").rows
        assertEquals(twoLines(numbered(16..50)), rest.takeLast(35))
        assertFalse(twoLines(numbered(1..1)).single() in rest)
        assertContains(collect(Feed(numbered(1..15)), """{"limit": 15}"""), "That is the end of the list.")
    }

    @Test
    fun aListOfEqualRowsIsNotPassedOffAsCounted() {
        assertContains(collect(Feed(List(40) { "Coffee" })), "some may be missing or doubled")
        assertContains(collect(Feed(List(40) { "Coffee" }, { 160 })), "some may be missing or doubled")
    }

    @Test
    fun itStopsAtATextAndSaysWhenALimitIsLessThanAPage() {
        val result = collect(Feed(numbered(1..90)), """{"until": "row 25"}""")
        assertContains(result, "It stopped at \"row 25\"")
        assertContains(25..40, result.rows.size)
        assertContains(collect(Feed(numbered(1..90)), """{"limit": 3}"""), "the limit was. Raise it.")
    }

    @Test
    fun aDialogOrAPageThatLoadsIsNotPassedOffAsTheList() {
        show("{button: Not now}", page = "dialog: true,")
        assertContains(text("screen_collect"), "A dialog is in front")
        showDump("""<node class="android.widget.ProgressBar" bounds="[0,100][500,200]"/>""")
        assertContains(failure(ErrorCode.Failed, "screen_collect"), "still loading")
    }

    @Test
    fun aChatLoadsItsOlderMessagesAtTheTop() {
        val page = "{title: Chat, fromEnd: true, items: [{text: '{name}', each: all, batch: 20}]}"
        val lists = "{all: [{\$times: 70, name: 'Row {1..70}'}]}"
        val app = appOf("{package: com.example.chat, label: Chat, lists: $lists, pages: {chat: $page}}")
        given(base, ui = UiState(listOf(app), main = listOf(OpenPage(app.packageName, "chat"))))
        assertContains(text("screen_read"), "Row 70")
        assertEquals(numbered(1..70).map { "\"$it\"" }, text("screen_collect").rows)
    }

    @Test
    fun withNoListItSaysSo() {
        showDump("""<node class="android.widget.TextView" text="Hello" bounds="[0,100][500,200]"/>""")
        assertContains(failure(ErrorCode.Failed, "screen_collect"), "There is no list")
    }
}
