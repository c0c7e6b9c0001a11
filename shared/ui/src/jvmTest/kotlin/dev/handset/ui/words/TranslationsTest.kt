package dev.handset.ui.words

import java.io.File
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertTrue

class TranslationsTest {
    @Test
    fun eachKeyHasOneEnglishAndItsChinese() {
        val root = File(System.getProperty("handset.root"))
        val calls = listOf("shared", "shared/sim", "shared/ui", "desktopHarness", "androidApp")
            .flatMap { root.resolve("$it/src").listFiles().orEmpty().toList() }
            .filter { it.name.endsWith("main", ignoreCase = true) }
            .flatMap { folder -> folder.walk().filter { it.extension == "kt" } }
            .flatMap { wordsCallsIn(it.name, it.readText()) }
        assertTrue(calls.any { it.key == "listed" }, "The sources were not read.")
        val inEngine = root.resolve("engine-js/src").walk().filter { it.extension == "ts" }.toList()
            .flatMap { engineWordsIn(it.name, it.readText()) }
        assertEquals("", faultsOf(calls + inEngine, CHINESE).joinToString("\n"))
        checkScreenEnglish((calls + inEngine).associate { it.key to it.english.orEmpty() })
    }

    private fun checkScreenEnglish(english: Map<String?, String>) {
        for ((key, reworded) in SCREEN_ENGLISH) {
            assertEquals(
                english[key]?.let(::placeholdersOf),
                placeholdersOf(reworded),
                key,
            )
        }
        // That one is a calendar's rule of repetition.
        val shown = english + SCREEN_ENGLISH - "repeat_rule"
        val sayingRule = shown.filterValues { Regex("""(?<!\{)\b[Rr]ules?\b(?! out)""").containsMatchIn(it) }
        assertEquals(emptyMap(), sayingRule, "On screen it is an automation. Say so, there or in ScreenEnglish.kt.")
    }

    @Test
    fun plantedFaultsAreFound() {
        val source = """
            import dev.handset.words.words
            val sound = words("sound", "Send \"{text}\" to {name}", "text" to text, "name" to name)
            val same = words(
                "sound",
                "Send \"{text}\" " +
                    "to {name}",
            )
            val one = words("twice", "One")
            val other = words("twice", "Other")
            val missing = words("missing", "Missing")
            val renamed = words("renamed", "For {name}")
            val computed = words(key, "Computed")
            val templated = words("templated", "For ${'$'}name")
            // words("commented", "Not a call")
            val notThese = trigger.words("a") + words() + keywords("b")
        """.trimIndent()
        val chinese = mapOf("sound" to "给{name}发“{text}”", "twice" to "一", "renamed" to "给{who}", "unused" to "无")
        assertEquals(
            listOf(
                "Planted.kt:12: the key and the English must be plain literals",
                "Planted.kt:13: the key and the English must be plain literals",
                "twice has more than one English: [One, Other], at [Planted.kt:8, Planted.kt:9]",
                "missing has no Chinese, at [Planted.kt:10]",
                "renamed has [{name}] in English and [{who}] in Chinese",
                "unused has Chinese, and nothing uses it",
            ),
            faultsOf(wordsCallsIn("Planted.kt", source), chinese),
        )
    }

    private fun faultsOf(calls: List<WordsCall>, chinese: Map<String, String>): List<String> = buildList {
        for (call in calls.filter {
            it.key == null
        }) {
            add("${call.place}: the key and the English must be plain literals")
        }
        val keys = calls.mapNotNull { it.key }.toSet()
        for (key in keys) {
            val uses = calls.filter { it.key == key }
            val places = uses.map { it.place }
            val templates = uses.mapNotNull { it.english }.distinct()
            if (templates.size > 1) add("$key has more than one English: $templates, at $places")
            val translation = chinese[key]
            if (translation == null) {
                add("$key has no Chinese, at $places")
                continue
            }
            val inEnglish = placeholdersOf(templates.first())
            val inChinese = placeholdersOf(translation)
            if (inEnglish != inChinese) add("$key has $inEnglish in English and $inChinese in Chinese")
        }
        for (key in chinese.keys - keys) add("$key has Chinese, and nothing uses it")
    }

    private fun placeholdersOf(template: String) = Regex("""\{[A-Za-z]+\}""").findAll(template).map { it.value }.toSet()
}
