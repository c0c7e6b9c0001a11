package dev.handset.backup

import dev.handset.log.AppEvent
import dev.handset.log.LogEvent
import dev.handset.log.StorageFailure
import dev.handset.log.loggedAt
import dev.handset.policy.Preset
import dev.handset.session.SessionInfo
import dev.handset.session.SessionOptions
import dev.handset.storage.EventRows
import dev.handset.storage.SqlStores
import dev.handset.storage.db.Event
import dev.handset.storage.repair.DamagedDatabase
import dev.handset.words.words
import kotlin.time.Instant

/** As much of the conversations as can be read. It goes row by row, so that a bad page costs only its own rows. */
internal class ReadableConversations(private val stores: SqlStores, private val omissions: Omissions) {
    private val rows = EventRows(stores.payloads)
    private val database = DamagedDatabase(stores.storage)
    private val scanned by lazy(database::eventPositions)

    /** Each conversation, and then its subagents, each after its parent. */
    val families: List<List<SessionInfo>> by lazy {
        val ids = sessionIds()
        val byParent = ids.map(::infoOf).groupBy { info -> info.parentId?.takeIf { it in ids } }
        fun familyOf(info: SessionInfo): List<SessionInfo> =
            listOf(info) + byParent[info.id].orEmpty().flatMap(::familyOf)
        byParent[null].orEmpty().sortedByDescending { it.updatedAt }.map { familyOf(it.copy(parentId = null)) }
    }

    /** An event that cannot be read has a stand-in. [skim] is as for the store's own. */
    fun eventsOf(id: String, skim: Boolean = false): Sequence<LogEvent> {
        var wasLost = false
        return rowsOf(id).flatMap { row ->
            val events = row?.let { rows.eventsOf(it, skim) } ?: listOf(LOST)
            if (row == null || events.first().data is AppEvent.Damaged) {
                omissions.add(
                    words(
                        "backup_damaged_events",
                        "Left out: the damaged parts of {what}. A password that was typed there may be in the rest. " +
                            "Repair it in the self-check, and back up again.",
                        "what" to named(id),
                    ),
                )
            }
            // A page holds many rows, and one notice will do for them.
            events.takeUnless { row == null && wasLost }.orEmpty().also { wasLost = row == null }
        }
    }

    /** What it was allowed is lost, so it is allowed the least. */
    private fun infoOf(id: String): SessionInfo = orNull { stores.sessions.find(id) } ?: run {
        omissions.add(words("backup_damaged_options", "Left out: the damaged options of {what}.", "what" to named(id)))
        val first = eventsOf(id, skim = true).firstOrNull() ?: LOST
        val parent = (first.data as? AppEvent.SubagentOpened)?.parent
        SessionInfo(id, parent, title = null, first.time, first.time, SessionOptions(Preset.ReadOnly))
    }

    private fun sessionIds(): Set<String> = buildSet {
        if (database.scan("session", listOf("id")) { addAll(it.values.filterNotNull()) }.isEmpty()) return@buildSet
        addAll(scanned.bySession.keys)
        if (scanned.gaps.isNotEmpty()) omissions.add(InBackup.Conversations.wording, SOME_MAY_BE_LOST)
    }

    /** Null for one that is lost. Without the index, nothing says whose the lost rows were. */
    private fun rowsOf(id: String): Sequence<Event?> {
        val indexed = orNull { stores.storage.read { backupQueries.positionsOf(id).executeAsList() } }
        val readable = (indexed ?: scanned.bySession[id].orEmpty()).asSequence().map { database.eventAt(id, it) }
        return if (indexed == null && scanned.gaps.isNotEmpty()) readable + sequenceOf(null) else readable
    }

    private fun <T> orNull(read: () -> T): T? = try {
        read()
    } catch (_: StorageFailure) {
        null
    }

    private fun named(id: String) = words("backup_conversation", "the conversation {id}", "id" to id)

    private companion object {
        val SOME_MAY_BE_LOST = words("backup_lost_conversations", "The database is too damaged to list them all.")

        /** Nothing says what the rows were, so the policy must assume the worst. */
        val LOST = AppEvent.Rebuilt.loggedAt(Instant.fromEpochMilliseconds(0))
    }
}
