package dev.handset.storage

import dev.handset.engine.EngineFiles
import dev.handset.log.AppEvent
import dev.handset.log.EngineEvent
import dev.handset.log.LogEntry
import dev.handset.log.LogEvent
import dev.handset.log.StorageFailure
import dev.handset.log.loggedAt
import dev.handset.log.spokenText
import dev.handset.policy.Preset
import dev.handset.projection.Transcript
import dev.handset.projection.after
import dev.handset.schema.BadInput
import dev.handset.session.SearchHit
import dev.handset.session.SessionInfo
import dev.handset.session.SessionOptions
import dev.handset.session.SessionStore
import dev.handset.session.transcriptOf
import dev.handset.storage.db.Database
import dev.handset.storage.db.Event
import dev.handset.storage.db.Session
import dev.handset.words.words
import kotlinx.serialization.SerializationException
import kotlin.time.Clock
import kotlin.time.Instant

class SqlSessionStore(private val storage: Storage, private val payloads: Payloads, private val clock: Clock) :
    SessionStore {
    private val rows = EventRows(payloads)

    override val leftovers = SqlLeftovers(storage)

    override fun list() = storage.read { sessionQueries.conversations().executeAsList() }.map(::infoOf)

    override fun find(id: String) = storage.read { sessionQueries.byId(id).executeAsOneOrNull() }?.let(::infoOf)

    override fun running() = storage.read { sessionQueries.running().executeAsList() }

    override fun withSeveralTurns(prefix: String) =
        storage.read { eventQueries.withSeveral("$prefix*", "turn/start").executeAsList() }

    override fun familyOf(id: String): List<String> =
        listOf(id) + storage.read { sessionQueries.children(id).executeAsList() }.flatMap(::familyOf)

    override fun save(id: String, options: SessionOptions, parentId: String?) {
        val json = toStored(options)
        val now = clock.now().toEpochMilliseconds()
        storage.write {
            // Android 10's SQLite has no UPSERT.
            sessionQueries.insertIfNew(id, parentId, now, now, json)
            sessionQueries.setOptions(json, id)
        }
    }

    override fun append(entries: List<LogEntry>) = storage.write {
        for ((sessionId, event) in entries) {
            val data = event.data
            if (data is AppEvent.SubagentOpened) save(sessionId, SessionOptions(), data.parent)
            insert(sessionId, event)
        }
        for (id in entries.map { it.sessionId }.distinct()) sessionQueries.touch(clock.now().toEpochMilliseconds(), id)
    }

    internal fun Database.insert(sessionId: String, event: LogEvent) {
        val body = event.json.toString()
        val checkpoint = if (event.data is EngineEvent.TurnStarted) checkpointOf(tailOf(sessionId)) else null
        rows.append(this, sessionId, event, body)

        checkpoint?.let { checkpointQueries.addBeforeLastEvent(sessionId, it) }
        event.spokenText?.let { eventQueries.indexLast(searchWords(it)) }
        for (hash in imagesNamedIn(body)) eventQueries.addImage(sessionId, hash)
        when (val data = event.data) {
            is EngineEvent.ReplyFinished -> rows.packChunks(this, sessionId)
            is EngineEvent.Titled -> sessionQueries.setTitle(data.title, sessionId)
            is AppEvent.Renamed -> sessionQueries.setTitle(data.title, sessionId)
            EngineEvent.TurnStarted, is EngineEvent.InboxSpliced -> sessionQueries.setRunning(1, sessionId)
            is EngineEvent.TurnEnded, is AppEvent.TurnInterrupted -> sessionQueries.setRunning(0, sessionId)
            else -> Unit
        }
    }

    override fun read(sessionId: String) = rowsOf(sessionId).flatMap(rows::eventsOf)

    override fun skim(sessionId: String) = skimFrom(sessionId, 1)

    override fun tailOf(id: String, turns: Int): Transcript {
        val checkpoint = storage.read { checkpointQueries.fromEnd(id, turns - 1L).executeAsOneOrNull() }
        val start = checkpoint?.let { transcriptFrom(it.state) } ?: return transcriptOf(id)
        return skimFrom(id, checkpoint.position).fold(start, Transcript::after)
    }

    private fun skimFrom(sessionId: String, position: Long) =
        rowsOf(sessionId, position).flatMap { rows.eventsOf(it, skim = true) }

    private fun rowsOf(sessionId: String, from: Long = 1): Sequence<Event> {
        fun pageAfter(position: Long) = storage.read { eventQueries.page(sessionId, position, PAGE).executeAsList() }
        return generateSequence(pageAfter(from - 1)) { if (it.size < PAGE) null else pageAfter(it.last().position) }
            .flatten()
    }

    override fun search(text: String): List<SearchHit> {
        val query = searchQuery(text.take(MAX_QUERY_CHARS)).ifEmpty { return emptyList() }
        return storage.read { eventQueries.matching(query, MAX_HITS).executeAsList() }.mapNotNull { row ->
            val event = rows.eventsOf(row).first()
            event.spokenText?.let { SearchHit(row.session_id, event.time, excerpt(it, text)) }
        }
    }

    override fun withPasswords() = storage.read { backupQueries.withPasswords().executeAsList() }

    override fun draft(id: String) = storage.read { sessionQueries.draft(id).executeAsOneOrNull() }.orEmpty()

    override fun unsent() = storage.read { sessionQueries.unsent().executeAsList() }

    override fun setDraft(id: String, text: String) {
        if (text.length > MAX_DRAFT_CHARS) {
            throw BadInput(
                words("draft_too_long", "A draft can have at most {most} characters.", "most" to MAX_DRAFT_CHARS),
            )
        }
        storage.write { if (text.isEmpty()) sessionQueries.deleteDraft(id) else sessionQueries.putDraft(id, text) }
    }

    override fun delete(id: String) {
        val family = familyOf(id)
        family.forEach(payloads::delete)
        whereThereIsRoom(storage::emptyLog)
        try {
            deleteRows(id, family)
        } catch (failure: StorageFailure) {
            if (failure.isDamage) throw failure
            family.forEach(::deleteEventsInSteps)
            deleteRows(id, family)
        }
        // If this fails, it is done again when the leftovers have gone.
        whereThereIsRoom(storage::eraseDeleted)
    }

    private fun deleteRows(id: String, family: List<String>) = storage.write {
        leftovers.add(EngineFiles(family.toSet(), eventQueries.imagesOf(family).executeAsList().toSet()))
        forgetRunsIn(id)
        eventQueries.unindex(family)
        sessionQueries.deleteDraft(id)
        sessionQueries.delete(id)
    }

    /**
     * SQLite logs each page that it overwrites, so a full disk takes them a few at a time. If that is cut off, the
     * engine's log fills the conversation again without Handset's own events, so a mark says first that some are lost.
     */
    private fun deleteEventsInSteps(sessionId: String) {
        fun left() = storage.read { eventQueries.count(sessionId).executeAsOne() } - 1
        whereThereIsRoom(storage::emptyLog)
        storage.write { insert(sessionId, AppEvent.Rebuilt.loggedAt(clock.now())) }
        var atOnce = left()
        while (left() > 0) {
            try {
                storage.write {
                    eventQueries.unindexBeforeLast(sessionId, atOnce)
                    eventQueries.deleteBeforeLast(sessionId, atOnce)
                }
            } catch (failure: StorageFailure) {
                if (atOnce <= 1 || failure.isDamage) throw failure
                atOnce /= 2
            }
            whereThereIsRoom(storage::emptyLog)
        }
    }

    private fun whereThereIsRoom(work: () -> Unit) = try {
        work()
    } catch (failure: StorageFailure) {
        if (failure.isDamage) throw failure else Unit
    }

    private fun infoOf(row: Session) = SessionInfo(
        id = row.id,
        parentId = row.parent_id,
        title = row.title,
        createdAt = Instant.fromEpochMilliseconds(row.created_at),
        updatedAt = Instant.fromEpochMilliseconds(row.updated_at),
        options = try {
            storedJson.decodeFromString(row.options)
        } catch (_: SerializationException) {
            // What it was allowed is lost, so it is allowed the least.
            SessionOptions(Preset.ReadOnly)
        },
    )

    private companion object {
        const val MAX_DRAFT_CHARS = 500_000
        const val MAX_QUERY_CHARS = 200
        const val PAGE = 1000L
        const val MAX_HITS = 50L
    }
}
