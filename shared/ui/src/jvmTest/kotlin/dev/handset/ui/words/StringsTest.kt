package dev.handset.ui.words

import org.w3c.dom.Element
import java.io.File
import javax.xml.parsers.DocumentBuilderFactory
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertTrue
import kotlin.test.fail

private val ui = File(System.getProperty("handset.root"), "shared/ui/src/commonMain")

private fun stringsOf(folder: String): Map<String, String> =
    ui.resolve("composeResources/$folder").listFiles().orEmpty().flatMap { file ->
        val found = DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(file).getElementsByTagName("string")
        List(found.length) { found.item(it) as Element }
    }.groupBy({ it.getAttribute("name") }, { it.textContent }).mapValues { (name, texts) ->
        // The build takes a name that two files have, and the app then fails when it shows that string.
        texts.singleOrNull() ?: fail("$folder has $name twice.")
    }

class StringsTest {
    private val english = stringsOf("values")

    @Test
    fun eachStringIsInChineseWithTheSamePlaceholders() {
        fun Map<String, String>.placeholders() =
            mapValues { (_, text) -> Regex("""%\d\$\w""").findAll(text).map { it.value }.sorted().toList() }
        assertTrue(english.size > 100)
        assertEquals(english.placeholders(), stringsOf("values-zh").placeholders())
    }

    @Test
    fun eachStringIsUsed() {
        val code = ui.resolve("kotlin").walk().filter { it.isFile }.joinToString { it.readText() }
        val used = Regex("""Res\.string\.(\w+)""").findAll(code).map { it.groupValues[1] }.toSet()
        assertEquals(emptySet(), english.keys - used)
    }
}
