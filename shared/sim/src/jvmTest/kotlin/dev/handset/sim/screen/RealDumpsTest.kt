package dev.handset.sim.screen

import dev.handset.device.Bounds
import dev.handset.device.MAIN_DISPLAY
import dev.handset.device.Trait
import dev.handset.device.WindowKind
import org.junit.jupiter.api.Assumptions.assumeTrue
import java.io.File
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertTrue

/** Dumps of real apps are other people's files, so they are not in the repository. */
class RealDumpsTest : ScreenTest() {
    @Test
    fun everyVisibleLabelAndControlIsListedInAFractionOfTheBytes() {
        val dumps = System.getenv("HANDSET_TEST_DUMPS")?.let(::File)?.walk().orEmpty()
            .filter { it.extension == "xml" || (it.extension == "json" && it.name.startsWith("state_")) }.toList()
        assumeTrue(dumps.isNotEmpty(), "Needs HANDSET_TEST_DUMPS, a folder of uiautomator dumps or DroidBot states.")
        val listed = dumps.sorted().sumOf { dump ->
            given(base, ui = dumpUi(dump.readText()))
            val pages = generateSequence(text("screen_read")) { page ->
                val offset = Regex("""with offset (\d+)\.$""").find(page)?.groupValues?.get(1)
                offset?.let { text("screen_read", """{"offset": $it}""") }
            }.joinToString("\n")
            assertEquals(emptyList(), missingFrom(pages), dump.name)
            pages.toByteArray().size
        }
        val share = 100.0 * listed / dumps.sumOf { it.length() }
        println("${dumps.size} dumps are listed in $listed bytes, which is $share% of their size.")
        assertTrue(share <= 6, "$share%")
    }

    private fun missingFrom(pages: String): List<String> {
        val cut = pages.lines().filter { "…\"" in it }.map { it.trim().substringBefore(' ') }
        val all = squeezed(pages + cut.joinToString { text("screen_read", """{"id": $it}""") })
        val tree = phone.screen.read(MAIN_DISPLAY)
        val display = Bounds(0, 0, tree.width, tree.height)
        val shown = tree.windows.filter { it.kind != WindowKind.Keyboard }.flatMap { it.root.walk() }
            .filter { Trait.Invisible !in it.traits && !(it.bounds intersect display).isEmpty }
        val (secret, plain) = shown.partition { Trait.Password in it.traits }
        val controls = shown.count { Trait.Clickable in it.traits && !it.className.endsWith("ListView") }
        val listedControls = Regex(
            """(?m)^ *\d+ (button|dropdown|switch|field|password|slider|wheel|list)""",
        ).findAll(pages)
        return plain.flatMap { listOf(it.text, it.description) }.filter { squeezed(it) !in all } +
            secret.map { it.text }.filter { it.isNotEmpty() && "=\"$it\"" in pages } +
            listOfNotNull("some of $controls controls".takeIf { listedControls.count() < controls })
    }

    private fun squeezed(text: String) = text.filterNot { it.isWhitespace() || it == '\\' || it.category in UNLISTED }

    private companion object {
        val UNLISTED = setOf(CharCategory.FORMAT, CharCategory.PRIVATE_USE)
    }
}
