package dev.handset.sim.screen

import dev.handset.capability.ErrorCode
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.Point
import dev.handset.schema.BadInput
import dev.handset.sim.appOf
import dev.handset.sim.apps.OpenPage
import dev.handset.sim.apps.UiState
import dev.handset.sim.imageOf
import dev.handset.sim.touchAsUser
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertFalse
import kotlin.test.assertNotEquals
import kotlin.test.assertTrue

class RichAppsTest : ScreenTest() {
    private fun open(pages: String, more: String = ""): String {
        val app = appOf("{package: com.example.test, label: Test, $more pages: {$pages}}")
        given(base, ui = UiState(listOf(app)))
        return text("app_launch", """{"app": "Test"}""")
    }

    private val front: OpenPage get() = checkNotNull(phone.tasks.front(MAIN_DISPLAY))

    private fun colorAt(x: Int, y: Int) = imageOf(phone.appearanceOf(MAIN_DISPLAY)).getRGB(x, y) and 0xffffff

    private fun back() = text("screen_key", """{"key": "back"}""")

    @Test
    fun anIconShowsItsDescriptionOrItsIdOrOnlyItsPlace() {
        val icons = listOf("description: Like, ", "id: share, ", "")
            .mapIndexed { index, name -> "{icon: heart, ${name}do: [{set: {hit: $index}}]}" }
        val listed = show("{row: [{text: Post}, ${icons.joinToString()}, {icon: star}]}", "{picture: Code 4821}")
        assertEquals(listOf("\"Post\"", "button \"Like\"", "button #share @782,332", "button @910,332"), listed.rows())
        text("screen_tap", """{"x": 910, "y": 332}""")
        assertEquals("2", front.values["hit"])
    }

    /** Between the page's title and the status bar. */
    private fun String.rows() = lines().drop(2).dropLast(2).map { it.trim().substringAfter(' ') }

    @Test
    fun tabsFilterAndTheBottomBarSwapsPages() {
        open(
            """a: {values: {tab: One}, top: [{tabs: [One, Two], bind: tab}],
                items: [{text: "{name}", each: rows, where: {tab: "{tab}"}}]}, b: {title: Other}""",
            """lists: {rows: [{tab: One, name: First}, {tab: Two, name: Second}]},
                bar: [{page: a, icon: home, label: Start}, {page: b, icon: person, label: Me}],""",
        )
        assertContains(tap("Two"), "\"Second\"")
        assertFalse("\"First\"" in text("screen_read"))
        assertFalse("Navigate up" in tap("Me"))
        assertEquals(listOf("b"), phone.ui.main.filter { it.app == "com.example.test" }.map { it.page })
    }

    @Test
    fun aRunOfRowsIsWrittenOut() {
        val run = """{${'$'}times: 3, n: "{08..10}", who: "{a|b}", day: "{2027-01-02..2026-12-31}", any: "{10~99}"}"""
        val rows = appOf("{package: a.b, label: A, lists: {rows: [$run, {n: last}]}, pages: {a: {}}}").lists["rows"]!!
        assertEquals(listOf("08", "09", "10", "last"), rows.map { it["n"] })
        assertEquals(listOf("a", "b", "a"), rows.mapNotNull { it["who"] })
        assertEquals(listOf("2027-01-02", "2027-01-01", "2026-12-31"), rows.mapNotNull { it["day"] })
        assertEquals(3, rows.mapNotNull { it["any"]?.toInt() }.filter { it in 10..99 }.toSet().size)
    }

    @Test
    fun aListLoadsMoreAtItsEnd() {
        open(
            """a: {recycler: true, items: [{button: "{name}", each: rows, batch: 20}]}""",
            """lists: {rows: [{${'$'}times: 50, name: "Row {1..50}."}]},""",
        )
        assertEquals(1, front.batches)
        assertContains(text("screen_scroll", """{"until": "Row 50."}"""), "is there")
        assertEquals(3, front.batches)
    }

    @Test
    fun aPopUpComesAfterItsDelayAndOnlyOnce() {
        val pages = """a: {items: [{button: Next, do: [{go: b}]}]}, b: {title: Feed, popup: {page: ad, after: 3000}},
            ad: {title: Offer, dialog: true, items: [{button: Close, do: [{back: 1}]}]}"""
        open(pages)
        assertFalse("Offer" in tap("Next"))
        assertFalse("Feed" in text("screen_wait", """{"text": "Offer"}"""))
        assertNotEquals(0x3b5bdb, colorAt(700, 180), "The page behind is dimmed.")
        assertTrue(colorAt(700, 180).let { it and 0xff > it shr 16 }, "It still shows.")
        tap("Close")
        assertEquals(0x3b5bdb, colorAt(700, 180))
        back()
        tap("Next")
        failure(ErrorCode.Timeout, "screen_wait", """{"text": "Offer"}""")
        assertEquals("b", front.page)
    }

    @Test
    fun aLongPressOpensAMenuAndATapOutsideClosesIt() {
        open("a: {items: [{text: Chat, hold: [{go: menu}]}]}, menu: {menu: true, items: [{button: Pin}]}")
        assertContains(text("screen_tap", """{"text": "Chat", "long": true}"""), "\"Pin\"")
        phone.touchAsUser(MAIN_DISPLAY, Point(100, 2000), Point(100, 2000))
        assertEquals("a", front.page)
    }

    @Test
    fun pickersSetTheirValuesOnlyWhenConfirmed() {
        show(
            "{date: Day, bind: day}",
            "{time: Start, bind: start}",
            "{dropdown: Size, bind: size, options: [1..30]}",
            "{radio: Class, bind: class, options: [First, Second]}",
            "{checkbox: Cover, bind: cover}",
        )
        listOf("Day", "Next month", "28 February 2027", "Cancel", "Size").forEach(::tap)
        back()
        assertEquals(emptyMap(), front.values)
        listOf("Day", "Previous month", "31 December 2026", "OK", "Second", "Cover", "Size").forEach(::tap)
        text("screen_scroll", """{"until": "27"}""")
        tap("27")
        text("screen_set_wheel", """{"id": ${tap("Start").idOf("Minute")}, "value": "05"}""")
        tap("OK")
        val expected = mapOf("day" to "2026-12-31", "start" to "12:05", "size" to "27", "class" to "Second")
        assertEquals(expected + ("cover" to "true"), front.values)
    }

    @Test
    fun textsCalculateAndConditionsCompare() {
        val listed = show(
            """{text: "{price * count - 0.5 + nothing}"}""",
            """{text: Dear, if: "{price} > 9"}""",
            """{text: Many, if: "{count} > 3"}""",
            """{button: Set, do: [{set: {price: "12.90", count: 3}}, {load: 20000}]}""",
        )
        assertContains(listed, "\"-0.5\"")
        assertFalse("Dear" in tap("Set"))
        text("screen_wait", """{"text": "Dear", "seconds": 30}""")
        assertEquals(listOf("\"38.20\"", "\"Dear\"", "button \"Set\""), text("screen_read").rows())
    }

    @Test
    fun aColourThatBecameACommentAndAMisspeltRunAreRefused() {
        fun complaint(line: String) = assertFailsWith<BadInput> {
            appOf("package: com.example.a\nlabel: A\n$line\npages: {one: {title: A}}")
        }.message
        assertContains(complaint("color: #087f5b"), "Put the colour in quotes")
        assertContains(complaint("lists: {all: [{\$time: 5}]}"), "Did you mean \$times?")
    }

    @Test
    fun aDateAndADropdownAreChosenWithNoCard() {
        show("{date: Day, bind: day}")
        listOf("Day", "Next month", "05 February 2027").forEach(::tap)
        assertContains(tap("OK"), "2027-02-05")
        show("{text: 'Total €34.40'}", "{dropdown: Seat, bind: seat, options: [Window, Aisle]}")
        assertContains(tap("Seat"), "Aisle")
    }

    @Test
    fun aChoiceOfOneIsListedAsRadioButtons() {
        assertContains(show("{radio: Size, bind: size, options: [Small, Large]}"), "radio off \"Small\"")
    }

    @Test
    fun mistakesAreNamedWithTheirLines() {
        val mistakes = mapOf(
            "pages: {a: {items: [{icon: heartt}]}}" to "Did you mean \"heart\"?",
            "pages: {a: {items: [{row: [{buton: A}]}]}}" to "Did you mean \"button\"?",
            "pages: {a: {bottom: [{card: [{date: A}]}]}}" to "needs bind",
            "pages: {a: {items: [{dropdown: A, bind: a}]}}" to "needs options",
            "pages: {a: {items: [{text: A, batch: 5}]}}" to "needs each",
            "pages: {a: {items: [{text: A, color: red}]}}" to "must be a colour",
            "pages: {a: {sheet: true, menu: true}}" to "only one of",
            "pages: {a: {popup: {page: b}}, b: {popup: {page: a}}}" to "leads back",
            "bar: [{page: hme, icon: home}]\npages: {home: {}}" to "Did you mean \"home\"?",
            "lists: {a: [{\$times: 9999}]}\npages: {a: {}}" to "5000 rows",
            "lists: {a: [{\$times: 2, b: '{1-5}'}]}\npages: {a: {}}" to "{1-5}, which is not like",
        )
        for ((yaml, why) in mistakes) {
            val message = assertFailsWith<BadInput>(yaml) { appOf("package: a.b\nlabel: A\n$yaml") }.message
            assertTrue(message.startsWith("app.yaml:3: ") && why in message, message)
        }
    }
}
