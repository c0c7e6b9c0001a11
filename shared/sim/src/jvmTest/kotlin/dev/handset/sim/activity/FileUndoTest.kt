package dev.handset.sim.activity

import dev.handset.capability.ErrorCode
import java.nio.file.Files
import kotlin.random.Random
import kotlin.test.BeforeTest
import kotlin.test.Test
import kotlin.test.assertContains
import kotlin.test.assertEquals
import kotlin.test.assertTrue

class FileUndoTest : ActivityTest() {
    private val photos =
        """file_move {"paths": ["/sdcard/DCIM/a.jpg", "/sdcard/DCIM/b.jpg"], "to": "/sdcard/Trip/May"}"""

    @BeforeTest
    fun start() = given(base, "/sdcard/DCIM/a.jpg" to "a", "/sdcard/DCIM/b.jpg" to "b", "/sdcard/Old/a.jpg" to "old")

    @Test
    fun aBatchMovesAndComesBackWithItsFoldersGone() {
        val before = files()
        task(photos, """file_delete {"path": "/sdcard/Old"}""")
        assertEquals(
            listOf(
                """Made the folder "/sdcard/Trip"""",
                """Made the folder "/sdcard/Trip/May"""",
                """Moved "/sdcard/DCIM/a.jpg" to "/sdcard/Trip/May/a.jpg"""",
                """Moved "/sdcard/DCIM/b.jpg" to "/sdcard/Trip/May/b.jpg"""",
                """Moved "/sdcard/Old" to the trash""",
            ),
            lines,
        )
        task("undo")
        assertEquals(before, files())
        assertEquals(emptyList(), finish { core.trash.items() })
    }

    @Test
    fun aListOfOneCanBeRenamed() {
        task("""file_move {"paths": ["/sdcard/DCIM/a.jpg"], "to": "/sdcard/DCIM/new.jpg"}""")
        assertEquals("a", files()["/sdcard/DCIM/new.jpg"])
    }

    @Test
    fun aBatchIsAllOrNothing() {
        val before = files()
        for (second in listOf("/sdcard/Old/a.jpg", "/sdcard/none", "/sdcard/DCIM")) {
            assertTrue(attempt(photos.replace("/sdcard/DCIM/b.jpg", second)).single().error != null, second)
        }
        assertEquals(before, files())
    }

    @Test
    fun severalAreRestoredAtOnceAndReplaceNothing() {
        task("""file_delete {"paths": ["/sdcard/DCIM/a.jpg", "/sdcard/Old/a.jpg"]}""")
        task("""file_restore {"paths": ["/sdcard/DCIM/a.jpg", "/sdcard/Old/a.jpg"], "to": "/sdcard/Back"}""")
        assertEquals("a" to "old", files()["/sdcard/Back/a.jpg"] to files()["/sdcard/Back/a (restored).jpg"])
        assertEquals(ErrorCode.InvalidArgs, attempt("file_restore").single().error?.code)
    }

    @Test
    fun aFileThatWasEditedOrWhosePlaceIsTakenStays() {
        task(photos)
        put("/sdcard/Trip/May/a.jpg", "A")
        put("/sdcard/DCIM/b.jpg", "new")
        val before = files()
        assertTrue(undo().all { "Left alone" in it })
        assertEquals(before, files())
    }

    @Test
    fun whatAnUndoRemovesGoesToTheTrash() {
        task("""file_write {"path": "/sdcard/DCIM/a.jpg", "content": "mine", "overwrite": true}""")
        undo()
        assertEquals("a", files()["/sdcard/DCIM/a.jpg"])
        val restored = finish { core.trash.restore(core.trash.items().single().id) }
        assertEquals("/sdcard/DCIM/a (restored).jpg" to "mine", restored to files()[restored])
    }

    @Test
    fun aFolderThatHasBecomeALinkIsNotFollowed() {
        task("""file_delete {"path": "/sdcard/Old/a.jpg"}""")
        real("/sdcard/Old").delete()
        Files.createSymbolicLink(real("/sdcard/Old").toPath(), real("/sdcard/Music").toPath())
        assertContains(undo().single(), "could not be taken back")
        assertEquals(1, finish { core.trash.items() }.size)
    }

    @Test
    fun anyTasksAreTakenBackInTurnAndAnUndoOfTheUndoRedoesThem() = repeat(25) { seed ->
        start()
        val random = Random(seed)
        val states = mutableListOf(files())
        val receipts = List(3) {
            attempt(*Array(5) { anyFileCall(random) })
            core.receipts.recent().firstOrNull()?.id.also { states += files() }
        }
        val undos = receipts.withIndex().distinctBy { it.value }.reversed().mapNotNull { (index, id) ->
            val report = undo(id ?: return@mapNotNull null)
            assertEquals(states[index], files(), "Seed $seed: $report")
            receipt.id
        }
        undos.asReversed().forEach(::undo)
        assertEquals(states.last(), files(), "Seed $seed")
    }
}

fun anyFileCall(random: Random): String {
    fun path() = "\"${listOf("/sdcard/DCIM", "/sdcard/Old", "/sdcard/New/In", "~").random(random)}/" +
        "${listOf("a.jpg", "b.jpg", "A.jpg", "c.zip").random(random)}\""
    return when (random.nextInt(9)) {
        0 -> """file_write {"path": ${path()}, "content": "${random.nextInt(10)}", "overwrite": true}"""
        1 -> """file_write {"path": ${path()}, "content": "é${random.nextInt(10)}", "append": true}"""
        2, 3 -> """file_move {"from": ${path()}, "to": ${path()}, "overwrite": true, "copy": ${random.nextBoolean()}}"""
        4 -> """file_delete {"path": ${path()}}"""
        5 -> """file_restore {"path": ${path()}}"""
        6 -> """file_move {"from": "/sdcard/Old", "to": "/sdcard/New/"}"""
        7 -> """archive_create {"paths": ["/sdcard/DCIM"], "to": "/sdcard/Old/c.zip", "overwrite": true}"""
        else -> """archive_extract {"path": "/sdcard/Old/c.zip", "to": "/sdcard", "overwrite": true}"""
    }
}
