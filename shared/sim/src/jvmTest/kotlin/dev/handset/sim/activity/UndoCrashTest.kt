package dev.handset.sim.activity

import dev.handset.capability.ActivityLine
import dev.handset.capability.ActivityLine.State
import dev.handset.capability.ActivityStore
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertFails
import kotlin.test.assertTrue

/** Handset dies at each write of the journal in turn, and so also between each effect and its record. */
class UndoCrashTest : ActivityTest() {
    private class Death : Error()

    private var writesLeft = Int.MAX_VALUE

    private val setUp = arrayOf(
        """calendar_add {"title": "Gym", "start": "2027-01-14T18:00", "repeat": "weekly", "reminders": [30]}""",
        """calendar_add {"title": "Dentist", "start": "2027-01-12T09:00"}""",
        """contact_save {"name": "Sam", "phone": "+15550100"}""",
        """memory_save {"text": "Answer in German"}""",
        """reminder_set {"text": "Bins", "at": "19:00"}""",
    )

    private val errand = arrayOf(
        """volume_set {"stream": "media", "percent": 5}""",
        """calendar_update {"id": "e2", "start": "15:00"}""",
        """calendar_delete {"id": "e2"}""",
        """calendar_delete {"id": "e1@2027-01-14"}""",
        """calendar_add {"title": "Lunch", "start": "2027-01-13T12:00"}""",
        """contact_save {"id": "c1", "name": "Sam Lee", "email": "sam@example.com"}""",
        """contact_save {"name": "Tom", "phone": "+15550130"}""",
        """memory_forget {"id": 1}""",
        """memory_save {"text": "I am vegetarian"}""",
        """reminder_cancel {"id": "rem1"}""",
        """reminder_set {"text": "Parcel", "at": "17:00"}""",
        """file_write {"path": "/sdcard/a.txt", "content": "new", "overwrite": true}""",
    )

    private fun start(storesClaims: Boolean = true): List<String> {
        writesLeft = Int.MAX_VALUE
        given(base, "/sdcard/a.txt" to "old") { mortal(it, storesClaims) }
        task(*setUp)
        return everything()
    }

    private fun mortal(store: ActivityStore, storesClaims: Boolean) = object : ActivityStore by store {
        override fun add(lines: List<ActivityLine>) = write { store.add(lines) }

        override fun remove(id: Long) = write { store.remove(id) }

        override fun update(id: Long, change: (ActivityLine) -> ActivityLine) = write {
            store.update(id) { old -> change(old).takeIf { storesClaims || it.state != State.Undoing } ?: old }
        }

        private fun <T> write(change: () -> T) = if (writesLeft-- > 0) change() else throw Death()
    }

    /** Without ids, since what is made again gets a new one. */
    private fun everything(): List<String> {
        val listed = listOf("calendar_read", """contacts_search {"query": "+1555"}""", "reminder_list")
            .flatMap { task(it).lines().drop(1) }.map { it.replace(Regex("""^\S*\d\S* """), "") }
        return (listed + core.memories.all().map { it.text } + "${phone.state.volume}" + "${files()}").sorted()
    }

    /** False if [work] ended before the [writes] ran out. */
    private fun diesAfter(writes: Int, work: () -> Unit): Boolean {
        writesLeft = writes
        runCatching(work).onFailure { if (writesLeft >= 0) throw it }
        return (writesLeft < 0).also { writesLeft = Int.MAX_VALUE }
    }

    @Test
    fun anUndoThatIsCutOffAnywhereCanBeFinishedAndMakesNothingTwice() = cutOffEachUndo(storesClaims = true)

    @Test
    fun thatFailsIfAnUndoDoesNotRecordItsStart() {
        assertFails { cutOffEachUndo(storesClaims = false) }
    }

    private fun cutOffEachUndo(storesClaims: Boolean) {
        var writes = 0
        do {
            val before = start(storesClaims)
            task(*errand)
            val id = receipt.id
            val died = diesAfter(writes++) { undo(id) }
            val report = undo(id)
            val after = everything()
            assertEquals(after.distinct(), after, "After $writes writes: $report")
            if (report.none { "was cut off" in it }) assertEquals(before, after, "After $writes writes: $report")
        } while (died)
        assertTrue(writes > 2 * errand.size)
    }

    @Test
    fun aTaskThatIsCutOffAnywhereLeavesNothingOffItsReceipt() {
        var writes = 0
        do {
            val before = start()
            val earlier = receipt.id
            val died = diesAfter(writes++) { task(*errand) }
            val report = if (receipt.id == earlier) emptyList() else lines + undo()
            if (report.none { "It is not known" in it }) assertEquals(before, everything(), "After $writes: $report")
        } while (died)
        assertTrue(writes > 2 * errand.size)
    }
}
