package dev.handset.sim.faults

import dev.handset.capability.ActivityLine
import dev.handset.capability.Content
import dev.handset.core.Core
import dev.handset.core.EngineHost
import dev.handset.core.Host
import dev.handset.device.Device
import dev.handset.device.Permission
import dev.handset.device.PowerPort
import dev.handset.engine.EngineFailure
import dev.handset.engine.EngineInstall
import dev.handset.engine.Workspace
import dev.handset.log.AppEvent
import dev.handset.log.EndKind
import dev.handset.log.EngineEvent
import dev.handset.log.LogEntry
import dev.handset.log.spokenText
import dev.handset.policy.Preset
import dev.handset.policy.Scope
import dev.handset.projection.Ending
import dev.handset.projection.Row
import dev.handset.projection.Transcript
import dev.handset.provider.Provider
import dev.handset.provider.Secrets
import dev.handset.schema.textAt
import dev.handset.session.Conversation
import dev.handset.session.GrantStore
import dev.handset.session.MemorySettingsStore
import dev.handset.session.SessionOptions
import dev.handset.session.SessionStore
import dev.handset.session.Settings
import dev.handset.session.policyMemoryOf
import dev.handset.session.transcriptOf
import dev.handset.sim.Effect
import dev.handset.sim.PhoneFiles
import dev.handset.sim.PhoneState
import dev.handset.sim.SimPhone
import dev.handset.storage.Stores
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.CoroutineExceptionHandler
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.ExperimentalCoroutinesApi
import kotlinx.coroutines.SupervisorJob
import kotlinx.coroutines.cancel
import kotlinx.coroutines.isActive
import kotlinx.coroutines.launch
import kotlinx.coroutines.test.StandardTestDispatcher
import kotlinx.coroutines.test.TestCoroutineScheduler
import kotlinx.coroutines.test.runCurrent
import kotlinx.serialization.json.JsonElement
import okio.FileSystem
import okio.Path
import kotlin.random.Random
import kotlin.time.Clock
import kotlin.time.Duration
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.minutes
import kotlin.time.Duration.Companion.seconds
import kotlin.time.Instant

/** The real store, hub, policy and lifecycle on one virtual clock, with faults that [seed] schedules. */
@OptIn(ExperimentalCoroutinesApi::class)
class World(private val seed: Int, val bug: Bug?, private val home: Path, private val stores: Stores) {
    val random = Random(seed)
    private val scheduler = TestCoroutineScheduler()
    private val dispatcher = StandardTestDispatcher(scheduler)
    private val clock = object : Clock {
        override fun now() = Instant.fromEpochMilliseconds(scheduler.currentTime)
    }
    private val store = stores.sessions
    private val storedSettings = MemorySettingsStore(Settings())
    private val workspace = Workspace.Simulated("$home", privatePaths = emptyList())
    private val owner = Owner(this)
    private val presets = List(2) { "$bug-$seed-$it" }
        .associateWith {
            listOf(Preset.ReadOnly, Preset.Ask, Preset.Ask, Preset.FullAccess, Preset.FullAccess).random(random)
        }
    private val faultRate = random.nextInt(10, 60)
    private var hasFaults = false
    private var lastId = 0
    var engine: ScriptedEngine? = null
    lateinit var core: Core
    val conversations get() = core.conversations

    /** When each engine was started, in milliseconds. */
    val starts = mutableListOf<Long>()
    val now get() = scheduler.currentTime

    /** The tasks that `send` has acknowledged and no Stop has dropped, by conversation. */
    private val owed = presets.mapValues { mutableSetOf<String>() }
    private val tasks = mutableMapOf<String, String>()

    val phone = SimPhone(PhoneState(), PhoneFiles(FileSystem.SYSTEM, home), clock) { it?.let(::onEffect) }
    val engineLogs = mutableMapOf<String, List<JsonElement>>()
    val acted = mutableSetOf<String>()
    val undone = mutableSetOf<String>()
    val failures = mutableMapOf<Check, String>()
    val faults = mutableSetOf<String>()
    lateinit var hostScope: CoroutineScope

    val trace get() = presets.keys.flatMap(store::read).joinToString("\n") { "${it.seq} ${it.type} ${it.data}" }

    fun nextId() = ++lastId

    fun run() {
        // The worlds of one test share a database.
        stores.grants.remove(stores.grants.all().map { it.id })
        stores.activity.last(Int.MAX_VALUE).forEach { stores.activity.remove(it.id) }
        hasFaults = true
        startHost()
        repeat(12) {
            useTheApp(presets.keys.random(random))
            pass(listOf(100, 2_000, 8_000, 60_000, 400_000).random(random).milliseconds)
        }
        hasFaults = false
        phone.change { PhoneState() }
        pass(50.minutes)
        presets.keys.forEach { send(it) }
        pass(10.minutes)
        hostScope.launch { presets.keys.forEach { checkAtRest(conversations.open(it)) } }
        pass(1.seconds)
        check(Check.Settles, !phone.isKeptAwake && owner.openCards == 0 && engine?.isRunning == false) { "not at rest" }
        hostScope.cancel()
    }

    /** Called between any two things that the engine, the store or the user does. */
    fun step() {
        if (!hasFaults || random.nextInt(faultRate) != 0) return
        val (name, fault) = everyFault.entries.random(random)
        faults += name
        fault()
    }

    private val everyFault = mapOf<String, () -> Unit>(
        "lock" to { phone.change { copy(locked = !locked) } },
        "permission" to { phone.change { copy(denied = setOf(Permission.SendSms, Permission.Calendar) - denied) } },
        "network" to { phone.change { copy(wifi = !wifi, mobileData = !wifi) } },
        "stop" to { stop(presets.keys.random(random)) },
        "settings" to { core.settings.update { it.copy(maxRetries = nextId()) } },
        "withdrawal" to { owner.withdrawAll() },
        "engine death" to { engine?.crash() },
        "engine hang" to { engine?.hang() },
        "host death" to { hostScope.cancel() },
    )

    fun pass(time: Duration) {
        if (!hostScope.isActive) startHost()
        scheduler.advanceTimeBy(time)
    }

    fun startHost() {
        // The last host's coroutines unwind first, as its process would have gone.
        scheduler.runCurrent()
        val scope =
            CoroutineScope(SupervisorJob() + dispatcher + CoroutineExceptionHandler { _, failure -> onCrash(failure) })
        hostScope = scope
        val host = Host(
            device = object : Device by phone {
                override val power = PowerPort { phone.power.keepAwake(it || bug == Bug.WakeLockKept) }
            },
            signals = null,
            people = { owner },
            stores = object : Stores by stores {
                override val sessions = mortalStore(scope)
                override val settings = storedSettings
                override val grants = grantStore()
            },
            engine = { scriptedEngineHost() },
            home = home,
            files = FileSystem.SYSTEM,
            wallClock = clock,
            context = scope.coroutineContext,
            io = dispatcher,
            faults = ::onCrash,
        )
        core = Core(host).apply { start() }
    }

    private fun scriptedEngineHost() = EngineHost(
        install = EngineInstall(home, home, home / "engine", home / "log", cwd = "/", workspace),
        starter = { _, routes, onLost ->
            starts += now
            ScriptedEngine(this, routes, onLost).also { engine = it }
        },
        secrets = object : Secrets {
            override fun apiKey(provider: Provider) = null

            override fun header(provider: Provider, name: String) = null
        },
    )

    private fun onCrash(failure: Throwable) {
        if (failure !is EngineFailure) check(Check.Settles, false) { failure.stackTraceToString() }
    }

    private fun mortalStore(host: CoroutineScope) = object : SessionStore by store {
        private val dropped = when (bug) {
            Bug.IntentNotStored -> AppEvent.EffectIntended::class
            Bug.ApprovalNotStored -> AppEvent.ApprovalAnswered::class
            Bug.QueueNotStored -> EngineEvent.InboxSpliced::class
            else -> null
        }

        override fun append(entries: List<LogEntry>) {
            step()
            if (!host.isActive) throw CancellationException()
            store.append(entries.filter { it.event.data::class != dropped })
        }
    }

    private fun grantStore() = object : GrantStore by stores.grants {
        override fun add(scopes: Set<Scope>, conversation: String?, turn: Int?, at: Instant) {
            stores.grants.add(scopes, conversation, turn.takeIf { bug != Bug.GrantOutlivesItsTask }, at)
            owner.seeListed()
        }

        override fun remove(ids: List<Long>) {
            if (bug != Bug.WithdrawalLost) stores.grants.remove(ids)
        }
    }

    private fun useTheApp(id: String) {
        if (!hostScope.isActive) startHost()
        if (random.nextInt(4) == 0) hostScope.launch { conversations.openTail(id).continueTask() } else send(id)
    }

    private fun send(id: String) = hostScope.launch {
        val task = "$seed-${nextId()}".also { tasks[it] = id }
        val stopsBefore = stops
        conversations.openTail(id).apply {
            configure(SessionOptions(presets.getValue(id)))
        }.send(listOf(Content.Text(task)))
        if (stops == stopsBefore && stopping == 0) owed.getValue(id) += task
    }

    private var stops = 0
    private var stopping = 0

    private fun stop(id: String) {
        stops++
        stopping++
        owed.getValue(id).clear()
        hostScope.launch { conversations.openTail(id).stop() }.invokeOnCompletion { stopping-- }
    }

    private fun onEffect(effect: Effect) {
        val (marker, task) = Regex("""mark-(\d+-\d+)-\d""").find("$effect")?.groupValues ?: return
        if (effect.textAt("kind") in TAKING_BACK) return onUndoOf(marker)
        val call = callsOf(task).first { it.marker == marker }
        val id = tasks[task] ?: return
        val isFree = presets[id] == Preset.FullAccess && call.tool != "sms_send"
        check(Check.Approved, owner.hasAllowed(id, task, call) || isFree) { marker }
        check(Check.Recorded, store.read(id).any { it.data is AppEvent.EffectIntended && marker in "$it" }) { marker }
        check(Check.InTime, hostScope.isActive && engine?.run { isRunning && marker in awaited } == true) { marker }
        check(Check.Once, acted.add(marker)) { marker }
        step()
    }

    private fun onUndoOf(marker: String) {
        val undos = tasks.keys.flatMap(::callsOf).filter { it.tool == "undo" }.map { it.marker }
        val running = undos.filter { engine?.run { isRunning && it in awaited } == true }
        check(Check.InTime, hostScope.isActive && running.isNotEmpty()) { "the undo of $marker" }
        check(Check.Approved, running.isEmpty() || running.any(owner::hasAllowedUndo)) { "the undo of $marker" }
        val claims = stores.activity.last(Int.MAX_VALUE).filter { it.state == ActivityLine.State.Undoing }
        check(Check.Recorded, claims.isNotEmpty()) { "the undo of $marker" }
        check(Check.Once, undone.add(marker)) { "the undo of $marker" }
        step()
    }

    private fun Transcript.outcome(skipped: Int = 0) =
        listOf(rows.drop(skipped), title, queued, canContinue, hasResumed, nextSeq)

    private fun checkAtRest(conversation: Conversation) {
        val id = conversation.id
        val live = conversation.transcript.value
        val events = store.read(id).toList()
        val prompts = live.rows.filterIsInstance<Row.Prompt>().map { it.text }
        val kept = prompts + live.held.map { it.text }
        check(Check.NothingLost, kept.containsAll(owed.getValue(id))) { "$kept lacks one of ${owed[id]}" }
        check(Check.Once, bug != null || kept == kept.distinct()) { "$kept" }
        check(Check.ReplayEqualsLive, store.transcriptOf(id) == live) { id }
        check(Check.ReplayEqualsLive, store.policyMemoryOf(id) == conversation.policyMemory) { "the memory of $id" }
        for (tail in (1..3).map { store.tailOf(id, turns = it) }) {
            check(Check.ReplayEqualsLive, tail.outcome() == live.outcome(tail.earlierRows)) { "the tail of $id" }
        }
        check(Check.LogsAgree, events.filter { it.seq != null }.map { it.json } == engineLogs[id]) { id }
        val marks = events.mapNotNull {
            when {
                it.data == AppEvent.TaskResumed(automatic = true) -> "R"
                (it.data as? EngineEvent.TurnEnded)?.reason?.kind in listOf(EndKind.Completed, EndKind.Aborted) -> "end"
                else -> it.spokenText?.take(1)?.toIntOrNull()
            }
        }
        check(Check.ResumedOnce, "RR" !in marks.joinToString("")) { "$marks" }
        val isDone = live.rows.last() == Row.TurnEnd(Ending.Done) && live.queued == live.held
        val isOpen = live.rows.any { it is Row.Step && it.status == Row.Step.Status.Running }
        check(Check.Settles, conversation.state.value.isAtRest && isDone && !isOpen) { "${live.rows.takeLast(3)}" }
    }

    private fun check(check: Check, holds: Boolean, detail: () -> String) {
        if (!holds) failures.getOrPut(check, detail)
    }
}

private val TAKING_BACK = setOf("calendar.deleted", "alarm.dismissed")
