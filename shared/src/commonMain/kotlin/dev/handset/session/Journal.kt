package dev.handset.session

import dev.handset.log.AppEvent
import dev.handset.log.BatchWriter
import dev.handset.log.LogEntry
import dev.handset.log.LogEvent
import dev.handset.projection.Transcript
import dev.handset.projection.after
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import kotlinx.coroutines.withContext
import kotlinx.serialization.json.JsonObjectBuilder
import kotlinx.serialization.json.put
import kotlin.time.Clock

/** One conversation's log and its live transcript, which always take events in the same order. */
internal class Journal(
    val id: String,
    private val store: SessionStore,
    private val writer: BatchWriter,
    private val clock: Clock,
) {
    private val order = Mutex()
    private var turnsRead = 1
    private val live = MutableStateFlow(store.tailOf(id, turnsRead))
    val transcript: StateFlow<Transcript> = live

    /** Each time reads several times as many turns, so that scrolling to the start costs little more than one fold. */
    suspend fun readEarlier() = reread {
        turnsRead *= GROWTH
        store.tailOf(id, turnsRead)
    }

    /** From the events alone, so that no checkpoint has a say in what the policy remembers. */
    suspend fun readAll() = reread { store.transcriptOf(id) }

    private suspend fun reread(stored: () -> Transcript) = order.withLock {
        if (live.value.earlierRows > 0) live.value = writer.withUnwritten(id) { it.fold(stored(), Transcript::after) }
    }

    suspend fun record(event: LogEvent) = withContext(NonCancellable) {
        order.withLock {
            writer.add(LogEntry(id, event))
            live.value = live.value.after(event)
        }
    }

    suspend fun note(type: String, data: JsonObjectBuilder.() -> Unit) = record(LogEvent.local(type, clock.now(), data))

    suspend fun notice(text: String) = note(AppEvent.NOTICE) { put("text", text) }

    suspend fun flush() = writer.flush()

    private companion object {
        const val GROWTH = 8
    }
}
