package dev.handset.session

import dev.handset.capability.Hub
import dev.handset.device.Device
import dev.handset.device.WakeLock
import dev.handset.engine.BareEngine
import dev.handset.engine.EngineFailure
import dev.handset.engine.EngineStarter
import dev.handset.engine.ToEngine
import dev.handset.log.BatchWriter
import dev.handset.log.StorageFailure
import dev.handset.memory.AppMemory
import dev.handset.memory.MemoryBook
import dev.handset.schema.BadInput
import dev.handset.tools.files.TrashKeeper
import dev.handset.wire.Routes
import dev.handset.words.Words
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.ExperimentalCoroutinesApi
import kotlinx.coroutines.Job
import kotlinx.coroutines.flow.Flow
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.combine
import kotlinx.coroutines.flow.distinctUntilChangedBy
import kotlinx.coroutines.flow.drop
import kotlinx.coroutines.flow.first
import kotlinx.coroutines.flow.flatMapLatest
import kotlinx.coroutines.flow.flowOf
import kotlinx.coroutines.flow.map
import kotlinx.coroutines.flow.update
import kotlinx.coroutines.launch
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import okio.IOException
import kotlin.concurrent.Volatile
import kotlin.time.Clock

/** Opens conversations, and runs the engine behind them. */
class Conversations internal constructor(
    private val store: SessionStore,
    private val writer: BatchWriter,
    private val settings: StateFlow<Settings>,
    private val people: People,
    private val grants: GrantBook,
    private val wallClock: Clock,
    private val device: Device,
    private val hub: Hub,
    private val scope: CoroutineScope,
    private val wakeLock: WakeLock,
    private val bareEngine: BareEngine,
    private val looseFiles: LooseFiles?,
    private val memories: MemoryBook,
    starter: EngineStarter,
    setup: EngineSetup,
    memory: AppMemory,
    commands: SimulatedCommands?,
) {
    private val opening = Mutex()
    private val open = MutableStateFlow(emptyMap<String, Conversation>())

    /** How often each is in use, under [opening]. See [release]. */
    private val uses = mutableMapOf<Conversation, Int>()

    /** What each open conversation is doing. */
    @OptIn(ExperimentalCoroutinesApi::class)
    val activity: Flow<Map<Conversation, RunState>> = open.flatMapLatest { all ->
        val states = all.values.map { conversation -> conversation.state.map { conversation to it } }
        if (states.isEmpty()) flowOf(emptyMap()) else combine(states) { it.toMap() }
    }
    private val states = activity.map { it.values }

    private val learning: Learning = Learning(memory, scope) { engine.running }
    private val trash = TrashKeeper(device.storage, device.clock)
    private val routes: Routes =
        hostRoutes(hub, store, writer, settings, commands, trash, device, learning::after) { open.value[it] }
    private val sweeper = Sweeper(store.leftovers)

    @Volatile
    private var sweeping: Job? = null
    private val hasTurns = states.map { it.any(RunState::isBusy) }
    private val engine: EngineHandle =
        EngineHandle(starter, setup, sweeper, routes, wallClock, scope, hasTurns, ::interruptAll)

    internal val isBreakerOpen get() = engine.isBreakerOpen

    init {
        scope.launch { states.collect { wakeLock.set(this@Conversations, it.any(RunState::needsProcessor)) } }
        scope.launch { settings.collect { passOnSettings() } }
        scope.launch {
            // The engine reads these only when it starts.
            settings.distinctUntilChangedBy { it.modelTitles to it.allowedFetchHosts }.drop(1)
                .collect { restartEngine() }
        }
    }

    /** The next message tells the engine again, and so reports what fails here. */
    private suspend fun passOnSettings() = try {
        engine.refresh()
    } catch (failure: Exception) {
        if (failure !is EngineFailure && failure !is BadInput) throw failure else Unit
    }

    /** Opens a stored conversation, or a new one, which is stored with its first message. Throws [BadInput]. */
    suspend fun open(id: String): Conversation {
        val conversation = openTail(id)
        try {
            conversation.journal.readAll()
        } catch (failure: Exception) {
            release(conversation)
            throw failure
        }
        return conversation
    }

    /** As [open], but quick at any length: the transcript may lack its earlier rows until the engine is next used. */
    suspend fun openTail(id: String): Conversation = opening.withLock {
        (open.value[id] ?: load(id)).also { uses[it] = (uses[it] ?: 0) + 1 }
    }

    /**
     * Gives back what [open] gave. Once nobody has it, the conversation leaves the host's and the engine's memory.
     * Whoever keeps a conversation for as long as the process lasts need not call this.
     */
    fun release(conversation: Conversation): Job = scope.launch {
        learning.finish()
        opening.withLock {
            val left = (uses[conversation] ?: return@launch) - 1
            uses[conversation] = left
            if (left == 0 && conversation.state.value.isAtRest) unload(conversation)
        }
    }

    private suspend fun unload(conversation: Conversation) = try {
        engine.ifRunning { call(ToEngine.close, ToEngine.Session(conversation.id)) }
        writer.flush()
        forget(conversation)
    } catch (_: StorageFailure) {
        // It stays open, since only its transcript has the events that are not stored yet.
    }

    private fun forget(conversation: Conversation) {
        uses -= conversation
        open.update { it - conversation.id }
    }

    private suspend fun load(id: String): Conversation {
        val stored = store.find(checkSessionId(id))
        stored?.parentId?.let { throw BadInput("$id is a subagent of conversation $it. Continue that one instead.") }
        val journal = Journal(id, store, writer, wallClock)
        val options = stored?.options ?: SessionOptions()
        val person = people.of(id)
        val conversation =
            Conversation(journal, options, person, grants, engine, store, settings, memories, device.status, scope)
        conversation.interrupt(crash = null)
        open.update { it + (id to conversation) }
        return conversation
    }

    /** Stops a conversation, and removes all that is stored of it. It must not be used again. */
    suspend fun delete(id: String) = opening.withLock {
        open.value[id]?.stop()
        engine.ifRunning { call(ToEngine.close, ToEngine.Session(id)) }
        open.value[id]?.let(::forget)
        writer.discard(store.familyOf(id).toSet())
        store.deleteWhole(id, looseFiles) { learning.forget(id) }
        sweeper.markDue()
        engine.ifRunning { sweeper.sweepIfDue(this) }
        // Not awaited, since it may have to start an engine, or wait for another conversation.
        val earlier = sweeping
        sweeping = scope.launch {
            sweepAlone()
            looseFiles?.reserve?.fill()
            earlier?.join()
            hasTurns.first { !it }
            emptyCaches()
        }
    }

    private suspend fun sweepAlone() = try {
        sweeper.sweep(bareEngine)
    } catch (failure: Exception) {
        // They stay on the list, for the next engine that starts.
        if (failure !is EngineFailure && failure !is StorageFailure) throw failure else Unit
    }

    private fun emptyCaches() = try {
        looseFiles?.emptyCaches()
    } catch (_: IOException) {
        // The system may be emptying them too. What is left goes with the next deletion.
    }

    /** Returns once every event so far is stored. */
    suspend fun flush() = writer.flush()

    /** Ends the engine unless it is in use. The next message starts a new one. */
    suspend fun restartEngine() {
        if (open.value.values.none { it.state.value.isBusy }) engine.stopIfUnused()
    }

    /** Stops everything. No process is left, and every event is stored. */
    internal suspend fun close() {
        // First, so that queued messages are held and not cancelled.
        interruptAll(crash = null)
        learning.finish()
        engine.shutDown()
        interruptAll(crash = null)
        sweeping?.join()
        writer.flush()
    }

    private suspend fun interruptAll(crash: Words?) = open.value.values.forEach { conversation ->
        hub.forget(conversation.id)
        conversation.interrupt(crash)
    }
}
