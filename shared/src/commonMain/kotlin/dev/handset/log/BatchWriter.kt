package dev.handset.log

import kotlinx.collections.immutable.persistentListOf
import kotlinx.collections.immutable.toPersistentList
import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.channels.Channel
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.update
import kotlinx.coroutines.launch
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import kotlinx.coroutines.withContext
import kotlin.time.Duration.Companion.milliseconds

/** Stores events in order, many to a transaction, without making a stream wait for the disk. */
class BatchWriter(private val log: EventLog, scope: CoroutineScope, private val io: CoroutineDispatcher) {
    private val unwritten = MutableStateFlow(persistentListOf<LogEntry>())
    private val writing = Mutex()
    private val added = Channel<Unit>(Channel.CONFLATED)

    init {
        scope.launch {
            for (signal in added) {
                delay(BATCH_WINDOW)
                try {
                    flush()
                } catch (_: StorageFailure) {
                    // The entries stay queued, and the next flush that somebody waits for reports the failure.
                }
            }
        }
    }

    fun add(entry: LogEntry) {
        unwritten.update { it.adding(entry) }
        added.trySend(Unit)
    }

    /** Returns once everything added so far is stored. Throws [StorageFailure]. */
    suspend fun flush() = writing.withLock {
        withContext(io + NonCancellable) {
            val batch = unwritten.value
            if (batch.isNotEmpty()) log.append(batch)
            unwritten.update { it.drop(batch.size).toPersistentList() }
        }
    }

    /** Runs [read] while nothing is being stored, with the session's events that the log does not have yet. */
    internal suspend fun <T> withUnwritten(sessionId: String, read: (List<LogEvent>) -> T): T = writing.withLock {
        withContext(io) { read(unwritten.value.filter { it.sessionId == sessionId }.map { it.event }) }
    }

    /** Drops what is unwritten of sessions that are being deleted. */
    suspend fun discard(sessionIds: Set<String>) = writing.withLock {
        unwritten.update { entries -> entries.filter { it.sessionId !in sessionIds }.toPersistentList() }
    }

    private companion object {
        val BATCH_WINDOW = 50.milliseconds
    }
}
