package dev.handset.sim.screen

import dev.handset.capability.ErrorCode
import dev.handset.device.MAIN_DISPLAY
import dev.handset.sim.apps.OWN_PACKAGE
import dev.handset.tools.screen.TreeFacts
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFalse

class CoveredPagesTest : ScreenTest() {
    private fun page(vararg rows: String, takesTouches: Boolean = true, height: Int = 2000): String {
        val nodes = rows.withIndex().joinToString("") { (index, row) ->
            """<node text="$row" clickable="true" bounds="[0,${index * 200}][1000,${index * 200 + 200}]"/>"""
        }
        val list = """<node class="RecyclerView" scrollable="true" bounds="[0,0][1000,$height]">$nodes</node>"""
        return """<node clickable="$takesTouches" bounds="[0,0][1000,2000]">$list</node>"""
    }

    private val home = page("Charts", "Radio", "More")

    @Test
    fun thePageInViewComesFirstAndIsTheOneThatIsMeant() {
        val lines = showDump(home + page("Song one", "Song two", "More", height = 1800)).lines().drop(1)
        assertEquals(List(5) { false } + List(5) { true }, lines.map { "covered" in it })
        assertContains(lines[2], "Song one")
        assertEquals("Song one", TreeFacts(phone.screen.read(MAIN_DISPLAY), OWN_PACKAGE).listedNodes[2].text)
        assertContains(tap("More"), "Tapped \"More\"")
        assertContains(failure(ErrorCode.Failed, "screen_tap", """{"text": "Radio"}"""), "is covered by")
        assertContains(text("screen_collect", """{"here": true}"""), "1. \"Song one\"")
    }

    @Test
    fun whatLetsTouchesThroughOrSaysLittleCoversNothing() {
        assertFalse("covered" in showDump(home + page("One", "Two", "Three", takesTouches = false)))
        assertFalse("covered" in showDump(home + page("Pause")))
    }
}
