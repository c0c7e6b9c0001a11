package dev.handset.storage

import app.cash.sqldelight.db.QueryResult
import app.cash.sqldelight.db.SqlDriver
import app.cash.sqldelight.db.SqlPreparedStatement
import dev.handset.log.AppEvent
import dev.handset.log.LogEntry
import dev.handset.log.loggedAt
import dev.handset.session.SessionOptions
import dev.handset.session.policyMemoryOf
import okio.FileSystem
import okio.Path.Companion.toOkioPath
import org.junit.jupiter.api.io.TempDir
import java.io.File
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertTrue
import kotlin.time.Clock

class CutOffDeletionTest {
    @TempDir
    lateinit var folder: File

    private class Killed : Error()

    /** Dies before the statement numbered [killAt]. If it [isFull], the first try to delete a session finds no room. */
    private class FailingDriver(private val real: SqlDriver, private var killAt: Int, private var isFull: Boolean) :
        SqlDriver by real {
        override fun execute(
            identifier: Int?,
            sql: String,
            parameters: Int,
            binders: (SqlPreparedStatement.() -> Unit)?,
        ): QueryResult<Long> {
            if (--killAt == 0) throw Killed()
            if (isFull && sql.startsWith("DELETE FROM session")) {
                isFull = false
                error("database or disk is full")
            }
            return real.execute(identifier, sql, parameters, binders)
        }
    }

    private fun storeOn(storage: Storage) =
        SqlSessionStore(storage, Payloads(FileSystem.SYSTEM, folder.toOkioPath() / "payloads"), Clock.System)

    /** What is left of a conversation of five events after a kill at each statement in turn, until none comes. */
    private fun statesAfterKills(isFull: Boolean): Set<String> = buildSet {
        for (killAt in generateSequence(1) { it + 1 }) {
            openStorage(folder.toOkioPath() / "$killAt.db", isScratch = true).use { storage ->
                val store = storeOn(storage)
                store.save("s", SessionOptions())
                val events = List(4) { AppEvent.Renamed("Title $it") } + AppEvent.Exposed("a text", private = true)
                store.append(events.map { LogEntry("s", it.loggedAt(Clock.System.now())) })

                val failing = storeOn(Storage(FailingDriver(storage.driver, killAt, isFull), "db"))
                val failure = runCatching { failing.delete("s") }.exceptionOrNull()
                if (failure != null && failure !is Killed) throw failure

                val left = store.read("s").map { it.data }.toList()
                if (store.find("s") != null) assertTrue(store.policyMemoryOf("s").history.hasReadPrivate, "$killAt")
                add(
                    when {
                        store.find("s") == null && left.isEmpty() -> "gone"
                        left == events -> "whole"
                        left.lastOrNull() == AppEvent.Rebuilt -> "marked"
                        else -> "$left"
                    },
                )
                if (failure == null) return@buildSet
            }
        }
    }

    @Test
    fun aConversationIsWholeOrGone() = assertEquals(setOf("whole", "gone"), statesAfterKills(isFull = false))

    @Test
    fun onAFullDiskItIsMarkedBeforeItLosesAnEvent() =
        assertEquals(setOf("whole", "marked", "gone"), statesAfterKills(isFull = true))
}
