package dev.handset.session

import dev.handset.capability.Hub
import dev.handset.device.Device
import dev.handset.device.WakeLock
import dev.handset.engine.EngineStarter
import dev.handset.engine.ToEngine
import dev.handset.log.BatchWriter
import dev.handset.memory.AppMemory
import dev.handset.schema.BadInput
import dev.handset.wire.Routes
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.ExperimentalCoroutinesApi
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.combine
import kotlinx.coroutines.flow.flatMapLatest
import kotlinx.coroutines.flow.flowOf
import kotlinx.coroutines.flow.map
import kotlinx.coroutines.flow.update
import kotlinx.coroutines.launch
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import kotlin.time.Clock

/** The way into the core: opens conversations, and runs the engine behind them. */
class Conversations(
    private val store: SessionStore,
    private val writer: BatchWriter,
    private val settings: MutableStateFlow<Settings>,
    private val people: People,
    private val wallClock: Clock,
    private val device: Device,
    private val hub: Hub,
    private val scope: CoroutineScope,
    private val wakeLock: WakeLock,
    starter: EngineStarter,
    setup: EngineSetup,
    memory: AppMemory,
    commands: SimulatedCommands?,
) {
    private val opening = Mutex()
    private val open = MutableStateFlow(emptyMap<String, Conversation>())

    /** What each open conversation is doing. */
    @OptIn(ExperimentalCoroutinesApi::class)
    val activity: Flow<Map<Conversation, RunState>> = open.flatMapLatest { all ->
        if (all.isEmpty()) flowOf(emptyMap()) else combine(all.values.map { it.state }) { all.values.zip(it).toMap() }
    }
    private val states = activity.map { it.values }

    private val learning: Learning = Learning(memory, scope) { engine.running }
    private val routes: Routes = hostRoutes(hub, store, writer, commands, learning::after) { open.value[it] }
    private val engine: EngineHandle =
        EngineHandle(starter, setup, routes, wallClock, scope, states.map { it.any(RunState::isBusy) }, ::interruptAll)

    internal val isBreakerOpen get() = engine.isBreakerOpen

    init {
        scope.launch { states.collect { wakeLock.set(this@Conversations, it.any(RunState::needsProcessor)) } }
    }

    /** Marks the runs that the last process left open as interrupted. None resumes unasked, since it may be late. */
    suspend fun recover() {
        store.running().forEach { openTail(it) }
    }

    /** Opens a stored conversation, or a new one, which is stored with its first message. Throws [BadInput]. */
    suspend fun open(id: String): Conversation = openTail(id).apply { journal.readAll() }

    /** As [open], but quick at any length: the transcript may lack its earlier rows until the engine is next used. */
    suspend fun openTail(id: String): Conversation = opening.withLock {
        open.value[id]?.let { return it }
        val stored = store.find(checkSessionId(id))
        stored?.parentId?.let { throw BadInput("$id is a subagent of conversation $it. Continue that one instead.") }
        val journal = Journal(id, store, writer, wallClock)
        val options = stored?.options ?: SessionOptions()
        val conversation = Conversation(journal, options, people.of(id), engine, store, settings, device.status, scope)
        conversation.interrupt(crash = null)
        open.update { it + (id to conversation) }
        conversation
    }

    /** Stops a conversation, and removes all that is stored of it. It must not be used again. */
    suspend fun delete(id: String) = opening.withLock {
        open.value[id]?.stop()
        engine.running?.call(ToEngine.close, ToEngine.Session(id))
        open.update { it - id }
        writer.discard(store.familyOf(id).toSet())
        store.delete(id)
    }

    /** Returns once every event so far is stored. */
    suspend fun flush() = writer.flush()

    /** Ends the engine unless it is in use. The next message starts a new one. */
    suspend fun restartEngine() {
        if (open.value.values.none { it.state.value.isBusy }) engine.stopIfUnused()
    }

    /** Applies new settings, and reads the keys again, with no restart. */
    suspend fun apply(changed: Settings) {
        settings.value = changed
        engine.refresh()
    }

    /** Stops everything. No process is left, and every event is stored. */
    suspend fun close() {
        // First, so that queued messages are held and not cancelled.
        interruptAll(crash = null)
        learning.finish()
        engine.shutDown()
        interruptAll(crash = null)
        writer.flush()
    }

    private suspend fun interruptAll(crash: String?) = open.value.values.forEach { conversation ->
        hub.forget(conversation.id)
        conversation.interrupt(crash)
    }
}
