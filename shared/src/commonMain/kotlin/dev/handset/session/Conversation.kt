package dev.handset.session

import dev.handset.capability.Content
import dev.handset.capability.Group
import dev.handset.device.StatusPort
import dev.handset.engine.Engine
import dev.handset.engine.EngineFailure
import dev.handset.engine.Spent
import dev.handset.engine.ToEngine
import dev.handset.engine.costOf
import dev.handset.engine.toSpec
import dev.handset.log.AppEvent
import dev.handset.memory.MemoryBook
import dev.handset.memory.forPrompt
import dev.handset.money.Cost
import dev.handset.policy.Reads
import dev.handset.projection.PolicyMemory
import dev.handset.projection.Row
import dev.handset.projection.Transcript
import dev.handset.provider.ProviderGone
import dev.handset.rules.grantedTools
import dev.handset.schema.BadInput
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.flow.MutableStateFlow
import kotlinx.coroutines.flow.StateFlow
import kotlinx.coroutines.flow.first
import kotlinx.coroutines.flow.update
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import kotlin.concurrent.Volatile

/**
 * One conversation, open. Calls that reach the engine start it, and throw [EngineFailure].
 * Those that reach the model ask first if its provider is gone, and throw [ProviderGone].
 */
class Conversation internal constructor(
    internal val journal: Journal,
    stored: SessionOptions,
    person: Person,
    private val grants: GrantBook,
    private val engine: EngineHandle,
    private val store: SessionStore,
    private val settings: StateFlow<Settings>,
    private val memories: MemoryBook,
    status: StatusPort,
    background: CoroutineScope,
) {
    val id: String = journal.id
    val transcript: StateFlow<Transcript> = journal.transcript

    /** After [Conversations.openTail], there is none until the engine has been used. */
    val policyMemory: PolicyMemory get() = journal.policyMemory

    private val chosen = MutableStateFlow(stored)
    val options: StateFlow<SessionOptions> = chosen

    private val doing = MutableStateFlow(RunState())
    val state: StateFlow<RunState> = doing

    internal val scope = ConversationScope(journal, person, grants, options, settings, doing)
    private val models = ModelKeeper(chosen, settings, scope)
    private val recovery = Recovery(journal, doing, engine, status, background) { resume(isAutomatic = true) }
    private val sending = Mutex()
    private var attachedTo: Engine? = null

    /** What the engine has counted for it and its subagents since it was opened. */
    @Volatile
    var spent = Spent.NOTHING
        internal set

    internal fun costSince(before: Spent): Cost = settings.value.exchange.costOf(spent - before)

    /** What the user has typed and not sent. It is stored at once. */
    var draft: String
        get() = store.draft(id)
        set(text) = store.setDraft(id, text)

    /**
     * The permission applies at once, and a lower one ends the conversation's grants. The model applies from the next
     * message. Throws [BadInput] for a late mode.
     */
    fun configure(options: SessionOptions) {
        val mode = chosen.value.mode
        if (options.mode != mode && transcript.value.rows.isNotEmpty()) {
            throw BadInput(
                words(
                    "mode_is_fixed",
                    "This conversation is in mode {mode}. A mode is chosen before the first message.",
                    "mode" to mode,
                ),
            )
        }
        if (options.preset < chosen.value.preset) grants.endConversation(id)
        if (store.find(id) != null) store.save(id, options)
        chosen.value = options
    }

    /**
     * Returns the message's id once it is stored.
     * During a turn it waits for the next, or with [steer] joins this one's next step.
     * [reads] is what it carries that the user did not write.
     */
    suspend fun send(content: List<Content>, steer: Boolean = false, reads: List<Reads> = emptyList()): String {
        if (state.value.awaiting == RunState.Awaited.Network) recovery.cancel()
        models.offerSwitch()
        val accepted = withEngine {
            reads.forEach { scope.recordExposure(it) }
            call(ToEngine.prompt, ToEngine.Prompt(id, content, steer = steer))
        }
        journal.flush()
        return accepted.messageId
    }

    suspend fun rename(title: String) {
        journal.note(AppEvent.Renamed(title.trim().take(MAX_TITLE)))
        journal.flush()
    }

    /** Brings more of the rows that [Conversations.openTail] left out. */
    suspend fun readEarlier() = journal.readEarlier()

    /** All of it, as it may leave the home. */
    suspend fun export(): Transcript = journal.export()

    suspend fun withoutPasswords(text: String): String = journal.passwords().strike(text)

    /** Starts the engine, and takes in what it logged after the host last heard from it. */
    suspend fun catchUp() {
        if (transcript.value.nextSeq > 0) withEngine(usesModel = false) {}
    }

    /** Goes on with an interrupted task, and then with the messages that were queued behind it. */
    suspend fun continueTask() {
        recovery.cancel()
        models.offerSwitch()
        resume(isAutomatic = false)
    }

    /** Takes back a message that is still queued. False if it has been sent to the model. */
    suspend fun unqueue(messageId: String): Boolean = sending.withLock {
        if (transcript.value.held.any { it.id == messageId }) return true.also { drop(messageId) }
        engine.running?.call(ToEngine.unqueue, ToEngine.Unqueue(id, messageId))?.removed ?: false
    }

    suspend fun setPlanning(active: Boolean) {
        withEngine(usesModel = false) { call(ToEngine.setPlan, ToEngine.SetPlan(id, active)) }
    }

    /** Summarises the history now. False if there was nothing to summarise. */
    suspend fun compact(): Boolean {
        models.offerSwitch()
        return withEngine { call(ToEngine.compact, ToEngine.Session(id)).compacted }
    }

    /** Ends the turn and drops the queue. When this returns, the work has stopped, and will not resume. */
    suspend fun stop() {
        models.withdrawOffers()
        recovery.cancel()
        sending.withLock {
            engine.cancel(id)
            // The engine may have died meanwhile.
            recovery.cancel()
            transcript.value.held.forEach { drop(it.id) }
        }
    }

    /** Waits until nothing runs, and everything is stored. A task may still be waiting for the network. */
    suspend fun awaitIdle() {
        state.first { !it.isBusy }
        journal.flush()
    }

    internal fun setWorking(isWorking: Boolean) {
        if (!isWorking) recovery.afterTurn()
        doing.update { it.copy(isWorking = isWorking) }
    }

    /** [crash] says how the engine ended. Without it the host is ending, or did. */
    internal suspend fun interrupt(crash: Words?) {
        if (crash == null) recovery.cancel()
        if (state.value.isWorking || transcript.value.run { inTurn || queued.any { !it.isHeld } }) {
            journal.note(AppEvent.TurnInterrupted(crash))
            scope.endTask()
            if (crash != null) recovery.afterCrash()
        }
        doing.update { it.copy(isWorking = false) }
    }

    private suspend fun drop(messageId: String) = journal.note(AppEvent.Unqueued(messageId))

    private suspend fun resume(isAutomatic: Boolean) = withEngine {
        val before = transcript.value
        val goesOn = before.isUnfinished && !state.value.isWorking
        if (!goesOn && before.held.isEmpty()) return@withEngine
        journal.note(AppEvent.TaskResumed(isAutomatic))
        journal.flush()
        if (goesOn) call(ToEngine.prompt, ToEngine.Prompt(id, listOf(Content.Text(GO_ON)), fromHost = true))
        before.held.forEach { call(ToEngine.requeue, ToEngine.Unqueue(id, it.id)) }
    }

    private suspend fun <T> withEngine(usesModel: Boolean = true, work: suspend Engine.() -> T): T = sending.withLock {
        journal.readAll()
        engine.use(prepare = { tellOptions(usesModel) }, work)
    }

    /** The engine stores none of a conversation's options, so it is told them before each use. */
    private suspend fun Engine.tellOptions(usesModel: Boolean) {
        // After the engine's start, during which the settings may change.
        val model = if (usesModel || models.canSettle) models.settle() else null
        val options = chosen.value
        store.save(id, options)
        model?.note?.let { journal.notice(it) }
        val rule = scope.unattended
        val granted = rule?.rule?.grantedTools
        call(
            ToEngine.setPermission,
            ToEngine.SetPermission(id, options.preset, rule != null, rule?.tokenLimit, granted),
        )
        val onlyAsks = rule?.onlyAsks == true
        val mode = if (onlyAsks) Mode.QUESTION else settings.value.mode(options.mode)
        call(ToEngine.setMode, ToEngine.SetMode(id, mode.toSpec()))
        // The answer may be sent to someone else.
        call(ToEngine.setMemories, ToEngine.SetMemories(id, if (onlyAsks) "" else remembered()))
        model?.choice?.let { call(ToEngine.setModel, ToEngine.SetModel(id, it.provider, it.model, it.effort)) }
        if (attachedTo !== this) attach(this)
    }

    /** Memories that cannot be read do not keep the person from talking, but they are told once. */
    private suspend fun remembered(): String = try {
        val isOn = Group.Memory !in settings.value.groupsOff
        if (isOn) memories.all().forPrompt(canSearch = scope.groups?.contains(Group.Memory) != false) else ""
    } catch (damaged: BadInput) {
        if (transcript.value.rows.none { it is Row.Notice && it.text.english == damaged.message }) {
            journal.notice(damaged.words)
        }
        ""
    }

    /** Whichever of the two logs is behind gets the rest from the other. */
    private suspend fun attach(engine: Engine) {
        try {
            engine.call(ToEngine.resume, ToEngine.Resume(id, transcript.value.nextSeq))
        } catch (failure: EngineFailure) {
            if (failure.code != ToEngine.NO_SUCH_SESSION) throw failure
        }
        attachedTo = engine
        val shown = transcript.value.rows.filterIsInstance<Row.Notice>().map { it.text.english }
        this.engine.troubles.filter { it.english !in shown }.forEach { journal.notice(it) }
    }

    private companion object {
        const val MAX_TITLE = 200
        const val GO_ON = "[Handset] The task was interrupted. Go on with it. Do not repeat a call that has a " +
            "result. Where a call's outcome is unknown, check whether it took effect before you repeat it."
    }
}
