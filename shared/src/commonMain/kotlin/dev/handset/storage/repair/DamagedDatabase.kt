package dev.handset.storage.repair

import app.cash.sqldelight.db.QueryResult
import app.cash.sqldelight.db.SqlDriver
import dev.handset.storage.Storage
import dev.handset.storage.db.Event

/** The columns of one row, as text. SQLite turns them back into numbers where a column asks for that. */
internal class RawRow(val rowid: Long, val values: List<String?>)

/** The rows between two that could be read. */
internal class LostRows(val after: Long, val before: Long)

/** Where each session's events lie, and where rows of any session are lost. */
internal class EventPositions(val bySession: Map<String, List<Long>>, val gaps: List<LostRows>)

/** Reads around the bad pages of a database. It never throws. */
internal class DamagedDatabase(private val storage: Storage) {
    /** False if not even the list of its tables can be read. */
    val isReadable = runCatching { storage.driver.tables() }.getOrNull().orEmpty().isNotEmpty()

    /** Gives [use] each row that can be read, and returns where rows could not. An older format may lack [table]. */
    fun scan(table: String, columns: List<String>, use: (RawRow) -> Unit): List<LostRows> {
        if (!isReadable) return listOf(LostRows(0, Long.MAX_VALUE))
        if (table !in storage.driver.tables()) return emptyList()
        val gaps = mutableListOf<LostRows>()
        var last = 0L
        var from = 1L
        var count = MOST_ROWS
        var failures = 0
        while (failures < MOST_FAILURES) {
            val rows = rowsFrom(table, columns, from, count)
            when {
                rows == null && count > 1 -> count = 1
                // The steps grow, since one bad page near the root hides a great many rows.
                rows == null -> from += 1L shl (failures++ / FAILURES_FOR_EACH_STEP)
                rows.isEmpty() -> break
                else -> {
                    if (failures > 0) gaps += LostRows(last, rows.first().rowid)
                    rows.forEach(use)
                    last = rows.last().rowid
                    from = last + 1
                    count = minOf(count * 2, MOST_ROWS)
                    failures = 0
                }
            }
        }
        return if (failures > 0) gaps + LostRows(last, Long.MAX_VALUE) else gaps
    }

    fun eventPositions(): EventPositions {
        val bySession = mutableMapOf<String, MutableList<Long>>()
        val gaps = scan("event", listOf("session_id")) { row ->
            row.values.single()?.let { bySession.getOrPut(it, ::mutableListOf) += row.rowid }
        }
        return EventPositions(bySession, gaps)
    }

    fun eventAt(sessionId: String, position: Long): Event? {
        val row = rowsFrom("event", listOf("type", "body", "payload"), position, count = 1)?.singleOrNull()
        val (type, body, payload) = row?.takeIf { it.rowid == position }?.values ?: return null
        return Event(position, sessionId, type.orEmpty(), body, payload)
    }

    private fun rowsFrom(table: String, columns: List<String>, rowid: Long, count: Int): List<RawRow>? = runCatching {
        val names = columns.joinToString()
        val sql = "SELECT rowid, $names FROM $table WHERE rowid >= $rowid ORDER BY rowid LIMIT $count"
        storage.driver.texts(sql, width = columns.size + 1).map { RawRow(checkNotNull(it[0]).toLong(), it.drop(1)) }
            // Damage can give a row any number, and the scan must go forward.
            .also { rows -> check(rows.all { it.rowid in rowid..<Long.MAX_VALUE / 2 }) }
    }.getOrNull()

    private companion object {
        const val MOST_ROWS = 128
        const val FAILURES_FOR_EACH_STEP = 64
        const val MOST_FAILURES = 24 * FAILURES_FOR_EACH_STEP
    }
}

internal fun SqlDriver.tables() =
    texts("SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid", width = 1).mapNotNull { it.single() }

internal fun SqlDriver.columnsOf(table: String) = texts("PRAGMA table_info($table)", width = 2).mapNotNull { it[1] }

internal fun SqlDriver.texts(sql: String, width: Int): List<List<String?>> = executeQuery(
    identifier = null,
    sql = sql,
    mapper = { cursor ->
        QueryResult.Value(buildList { while (cursor.next().value) add(List(width, cursor::getString)) })
    },
    parameters = 0,
).value
