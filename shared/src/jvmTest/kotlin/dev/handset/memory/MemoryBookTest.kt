package dev.handset.memory

import dev.handset.schema.BadInput
import kotlinx.coroutines.test.runTest
import okio.FileSystem
import okio.Path.Companion.toOkioPath
import org.junit.jupiter.api.io.TempDir
import java.io.File
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertFailsWith
import kotlin.test.assertFalse
import kotlin.test.assertTrue
import kotlin.time.Clock

class MemoryBookTest {
    @TempDir
    lateinit var folder: File

    private val book by lazy { MemoryBook(FileSystem.SYSTEM, folder.toOkioPath(), Clock.System) }
    private val texts get() = book.all().map { it.text }
    private val prompt get() = book.all().forPrompt(canSearch = true)

    private suspend fun saveByModel(text: String, mark: Memory.Mark = Memory.Mark.None, replaces: Int? = null) =
        book.put(book.draft(text, "chat", mark, replaces))

    @Test
    fun pastThePromptsRoomTheOldestStayStoredAndComeBackWhenSavedAgain() = runTest {
        val long = ('a'..'h').map { "I like " + "$it".repeat(240) }
        long.forEach { saveByModel(it) }
        assertEquals(long, texts)
        assertEquals(long.takeLast(5), long.filter { it in prompt })
        assertTrue(prompt.substringBeforeLast('\n').length <= PROMPT_ROOM)
        assertContains(prompt, "Older ones did not fit here. memory_search has them.")
        assertEquals(1, saveByModel(long.first()).id)
        assertEquals(long.take(1) + long.takeLast(4), long.filter { it in prompt })
    }

    @Test
    fun thePromptSaysOnlyThatThereArePrivateOnes() = runTest {
        book.write("I live at 12 Baker Street", isPrivate = false)
        val withOne = prompt
        book.write("I collect stamps", isPrivate = true)
        assertEquals(withOne, prompt)
        assertFalse("Baker" in prompt || "stamps" in prompt)
        assertContains(prompt, "memory_search")
        assertEquals("", book.all().forPrompt(canSearch = false))
    }

    @Test
    fun onlyThePersonTakesAMarkOff() = runTest {
        val id = saveByModel("I collect stamps", Memory.Mark.Private).id
        assertTrue(saveByModel("I collect stamps").isPrivate)
        assertTrue(saveByModel("I collect coins", replaces = id).isPrivate)
        assertTrue(book.write("I collect cards", replaces = id).isPrivate)
        assertFalse(book.write("I collect cards", isPrivate = false, replaces = id).isPrivate)
        assertEquals(listOf("I collect cards"), texts)
    }

    @Test
    fun anIdIsNotGivenOutAgainAndAnEditMayMergeTwo() = runTest {
        book.delete(setOf(book.write("Be brief").id))
        assertEquals(listOf(2, 3), listOf("I like tea", "I like coffee").map { book.write(it).id })
        book.write("I like tea", replaces = 3)
        assertEquals(listOf(3 to "I like tea"), book.all().map { it.id to it.text })
    }

    @Test
    fun aMemoryIsPutBackWithItsIdSourceDateAndMark() = runTest {
        val things = RestorableMemories(book)
        val old = saveByModel("I collect stamps", Memory.Mark.Private)
        val new = book.write("I collect coins", isPrivate = false, replaces = 1)
        assertEquals(
            """Remembered "I collect coins" in place of "I collect stamps"""",
            things.describe("1", old, things.read("1")).english,
        )
        things.putBack("1", null)
        assertEquals(null, things.read("1"))
        assertEquals("""Forgot "I collect coins"""", things.describe("1", new, null).english)
        things.putBack("1", old)
        assertEquals(listOf(old), book.all())
    }

    @Test
    fun badInputChangesNothing() = runTest {
        book.write("Be\n\u200Bbrief")
        for (text in listOf(" … ", "a".repeat(MAX_MEMORY + 1), "My PIN is 4711")) {
            assertFailsWith<BadInput> { book.write(text, replaces = 1) }
        }
        assertFailsWith<BadInput> { book.write("Be kind", replaces = 7) }
        assertEquals(listOf("Be brief"), texts)
    }

    @Test
    fun aRestoreAddsWhatIsNewUpToTheLimitAndJudgesItAgain() = runTest {
        val own = book.write("I am vegetarian")
        val backup = listOf("The user is vegetarian", "Mum is Margaret") + List(MAX_MEMORIES) { "Fact $it" }
        assertEquals(2, book.restore(backup.map { own.copy(text = it) }))
        assertEquals(MAX_MEMORIES, book.all().distinctBy { it.id }.size)
        assertEquals(own, book.all().last())
        assertTrue(book.all().first().isPrivate)
        assertContains(assertFailsWith<BadInput> { book.write("One more") }.message, "Delete one first")
        assertEquals(own.id, book.write("I am vegan", replaces = own.id).id)
    }
}
