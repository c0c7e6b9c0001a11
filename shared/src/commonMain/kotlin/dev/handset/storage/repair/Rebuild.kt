package dev.handset.storage.repair

import dev.handset.engine.Engine
import dev.handset.engine.EngineFailure
import dev.handset.engine.FromEngine
import dev.handset.engine.ToEngine
import dev.handset.log.AppEvent
import dev.handset.log.LogEvent
import dev.handset.log.loggedAt
import dev.handset.session.SessionOptions
import dev.handset.storage.EventRows
import dev.handset.storage.Payloads
import dev.handset.storage.SqlSessionStore
import dev.handset.storage.Storage
import dev.handset.storage.db.Event
import dev.handset.storage.toStored
import kotlin.time.Clock

/** Fills a [fresh] database with what can be read of a [damaged] one, and of the logs that the [engine] has. */
internal class Rebuild(
    private val damaged: DamagedDatabase,
    private val fresh: Storage,
    payloads: Payloads,
    private val engine: Engine,
    private val loggedSessions: Set<String>,
    private val clock: Clock,
) {
    private val rows = EventRows(payloads)
    private val sessions = SqlSessionStore(fresh, payloads, clock)
    private val positions = damaged.eventPositions()
    private val visited = mutableSetOf<String>()

    /** The tables of which rows were lost. */
    val harmedTables = mutableSetOf<String>()

    /** The conversations whose events were not all there. */
    val rebuilt = mutableListOf<String>()

    /** Those of them whose log could not be read either, so that their gaps stay. */
    val incomplete = mutableListOf<String>()

    var conversations = 0
        private set

    suspend fun run() {
        // From the schema, so that a later table cannot be forgotten.
        val others = fresh.driver.tables().filterNot { MADE_ANEW.matches(it) } - FIRST.toSet()
        FIRST.forEach(::copy)
        val deleted = sessions.leftovers.find()?.sessionIds.orEmpty()
        val logs = loggedSessions - deleted
        for (id in positions.bySession.keys + logs) addSession(id, logs)
        others.forEach(::copy)
        conversations = sessions.list().size
    }

    private fun copy(table: String) = fresh.write {
        val columns = fresh.driver.columnsOf(table)
        val sql = "INSERT INTO $table(${columns.joinToString()}) VALUES (${columns.joinToString { "?" }})"
        val gaps = damaged.scan(table, columns) { row ->
            try {
                fresh.driver.execute(null, sql, columns.size) { row.values.forEachIndexed(::bindString) }
            } catch (failure: Exception) {
                // The row is garbled, or what it belongs to is lost. A full disk must still end the repair.
                if (!BAD_ROW.containsMatchIn("${failure.message}")) throw failure
                harmedTables += table
            }
        }
        if (gaps.isNotEmpty()) harmedTables += table
    }

    private suspend fun addSession(id: String, logs: Set<String>) {
        if (!visited.add(id)) return
        val own = positions.bySession[id].orEmpty()
        val stored = own.map { eventRowAt(id, it) }.flatMap { rows.eventsOf(it) }
        val log = if (id in logs) logOf(id) else NO_LOG
        val isNearGap = own.isNotEmpty() && positions.gaps.any { own.first() <= it.before && own.last() >= it.after }
        val merged = MergedLog(stored, log.events.map(::LogEvent), mayHaveLostRows = isNearGap)
        if (merged.events.isEmpty() && id !in logs) return
        // Even with nothing left it gets a row, so that its files can be backed up and deleted.
        val events = merged.events.ifEmpty { listOf(AppEvent.Rebuilt.loggedAt(clock.now())) }
        val opening = events.firstNotNullOfOrNull { it.data as? AppEvent.SubagentOpened }
        val parent = opening?.parent ?: log.parent
        parent?.let { addSession(it, logs) }
        val keptParent = parent?.takeIf { sessions.find(it) != null }
        val (first, last) = listOf(events.first(), events.last()).map { it.time.toEpochMilliseconds() }
        val lostOpening = keptParent?.takeIf { opening == null }
            ?.let { AppEvent.SubagentOpened(it).loggedAt(events.first().time) }
        fresh.write {
            sessionQueries.insertIfNew(id, keptParent, first, last, toStored(SessionOptions()))
            for (event in listOfNotNull(lostOpening) + events) with(sessions) { insert(id, event) }
        }
        if (keptParent != null || !(merged.hasGaps || merged.events.isEmpty())) return
        rebuilt += id
        if (log.events.isEmpty()) incomplete += id
    }

    /** One whose body cannot be read is still given, and then reads as damaged. */
    private fun eventRowAt(id: String, position: Long) =
        damaged.eventAt(id, position) ?: Event(position, id, type = "", body = null, payload = null)

    private suspend fun logOf(id: String): ToEngine.LogPage = try {
        var whole = NO_LOG
        do {
            val page = engine.call(ToEngine.readLog, FromEngine.EventsFrom(id, whole.events.size.toLong()))
            whole = page.copy(events = whole.events + page.events)
        } while (page.events.isNotEmpty())
        whole
    } catch (failure: EngineFailure) {
        // With a code the engine has answered, and so it is the log that is damaged too.
        if (failure.code == null) throw failure
        NO_LOG
    }

    private companion object {
        /** The events need their sessions, and the settings list the logs of deleted ones. */
        val FIRST = listOf("setting", "session", "rule")

        /** From the events, or by SQLite and Android. */
        val MADE_ANEW = Regex("event|checkpoint|image|search.*|sqlite_.*|android_metadata")
        val BAD_ROW = Regex("constraint|mismatch", RegexOption.IGNORE_CASE)
        val NO_LOG = ToEngine.LogPage(emptyList())
    }
}
