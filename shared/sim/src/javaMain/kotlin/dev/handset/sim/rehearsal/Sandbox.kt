package dev.handset.sim.rehearsal

import dev.handset.capability.PreparedCall
import dev.handset.capability.Tool
import dev.handset.core.Core
import dev.handset.core.EngineHost
import dev.handset.core.Host
import dev.handset.core.Simulation
import dev.handset.device.Device
import dev.handset.device.GreyPicture
import dev.handset.device.OcrPort
import dev.handset.device.PictureKind
import dev.handset.engine.ocr.Ocr
import dev.handset.log.FaultLog
import dev.handset.rules.running.AgentRunner
import dev.handset.session.Nobody
import dev.handset.session.People
import dev.handset.sim.PhoneSource
import dev.handset.sim.SimPhone
import dev.handset.sim.SimShellCommands
import dev.handset.sim.browser.withWebOf
import dev.handset.storage.Stores
import dev.handset.words.words
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.Job
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.async
import kotlinx.coroutines.currentCoroutineContext
import kotlinx.coroutines.delay
import kotlinx.coroutines.ensureActive
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.withContext
import kotlinx.coroutines.withTimeoutOrNull
import okio.FileSystem
import okio.Path
import java.util.concurrent.atomic.AtomicInteger
import kotlin.concurrent.Volatile
import kotlin.time.Clock
import kotlin.time.Duration
import kotlin.time.Duration.Companion.milliseconds

/** What answers when a sandbox needs an agent. */
sealed interface Agents {
    /** No engine runs, and all of the core is in virtual time. */
    class StandIn(val aroundTool: (Tool) -> Tool = { it }, val runner: AgentRunner) : Agents

    /** The engine and its model work in real time, during which the phone's clock waits for them. */
    class Real(
        val engine: (CoroutineScope) -> EngineHost,
        val people: People = People { Nobody },
        val aroundTool: (Tool) -> Tool = { it },
    ) : Agents

    companion object {
        val NONE = StandIn { it.fail(words("run_no_agent", "No model is set up, so it went no further.")) }
    }
}

/**
 * The real core on a simulated [phone], in virtual [time]. Rehearsals, forecasts, scenarios and single tool calls all
 * run in one. [home] is a folder that the caller throws away.
 */
class Sandbox(
    val phone: SimPhone,
    val time: VirtualTime,
    private val home: Path,
    private val stores: Stores,
    private val agents: Agents = Agents.NONE,
    private val phoneName: String = "",
    /** The [phone] as the core sees it. */
    private val device: Device = phone,
    private val ocr: Ocr? = null,
) {
    private val busyAgents = AtomicInteger()
    private var process = Job()

    @Volatile
    private var lostWork: Throwable? = null

    var core = Core(host())
        private set

    val isOn get() = process.isActive

    /** As a power cut: nothing is closed, and Android forgets the alarm. */
    fun switchOff() {
        process.cancel()
        phone.wakeAlarm.set(null)
    }

    /** A new process, which has only what the stores hold. */
    fun restart() {
        process.cancel()
        process = Job()
        core = Core(host()).apply { start() }
    }

    /** From alarm to alarm, each time until the agents that it set off have finished. */
    suspend fun pass(span: Duration) {
        val end = time.clock.now() + span
        awaitAgents()
        while (time.clock.now() < end) {
            val untilAlarm = phone.wakeAlarm.next?.minus(phone.clock.now())?.takeIf { it.isPositive() }
            time.pass(minOf(end - time.clock.now(), untilAlarm ?: Duration.INFINITE))
            awaitAgents()
        }
    }

    /** Lets time pass until [work] is done. */
    suspend fun <T> finish(work: suspend () -> T): T {
        val result = CoroutineScope(time.dispatcher).async { work() }
        pass(Duration.ZERO)
        while (!result.isCompleted) pass(FINISHING_STEP)
        return result.await()
    }

    /** Ends the core's work. Its stores stay open, for their owner to read and close. */
    suspend fun stop() = withContext(NonCancellable) {
        val stopping = async { core.stop() }
        while (stopping.isActive) {
            // Rules unwind in virtual time.
            time.pass(Duration.ZERO)
            withTimeoutOrNull(POLL) { stopping.join() }
        }
        stopping.await()
    }

    private suspend fun awaitAgents() {
        phone.sharedScreen.catchUp()
        time.pass(Duration.ZERO)
        while (busyAgents.get() > 0) {
            delay(POLL)
            time.pass(Duration.ZERO)
        }
        currentCoroutineContext().ensureActive()
        lostWork?.let { throw it }
    }

    private fun host(): Host {
        val real = agents as? Agents.Real
        return Host(
            device = device,
            signals = phone.signals,
            people = real?.people ?: People { Nobody },
            stores = stores,
            engine = { scope -> offTheWeb(checkNotNull(real) { "This sandbox has no engine." }.engine(scope)) },
            home = home,
            files = FileSystem.SYSTEM,
            wallClock = if (real == null) time.clock else Clock.System,
            context = process + if (real == null) time.dispatcher else Dispatchers.Default,
            io = Dispatchers.IO,
            faults = object : FaultLog {
                /** The tool's result says it. */
                override fun record(fault: Throwable) = Unit

                override fun recordLostWork(fault: Throwable) {
                    lostWork = fault
                }
            },
            ocr = ocr,
            simulation = simulation(),
            phoneName = phoneName,
        )
    }

    private fun offTheWeb(host: EngineHost) =
        EngineHost(host.install, host.starter.withWebOf(phone), host.secrets, host.vault)

    private fun simulation() = when (agents) {
        is Agents.StandIn ->
            Simulation(aroundTool = agents.aroundTool, aroundAgents = { agents.runner }, aroundOcr = ::inNoTime)

        is Agents.Real -> Simulation(
            commands = SimShellCommands(phone),
            aroundTool = { agents.aroundTool(hurried(it)) },
            aroundAgents = ::inRealTime,
            aroundOcr = ::inNoTime,
            ruleContext = time.dispatcher,
            // The model is on the real network.
            rulesWaitForNetwork = false,
        )
    }

    private fun hurried(tool: Tool) = tool.preparedBy { args ->
        val prepared = tool.prepare(args)
        PreparedCall(prepared.summary) {
            val plan = time.hurry { prepared.plan(this) }
            plan.copy { time.hurry { plan.act() } }
        }
    }

    private fun inRealTime(runner: AgentRunner) = AgentRunner { running ->
        busyAgents.incrementAndGet()
        try {
            withContext(Dispatchers.Default) { runner.run(running) }
        } finally {
            busyAgents.decrementAndGet()
        }
    }

    /** It blocks, since virtual time would run on past the call's limit while the reader works. */
    private fun inNoTime(ocr: OcrPort) = object : OcrPort by ocr {
        override suspend fun read(picture: GreyPicture, kind: PictureKind) = runBlocking { ocr.read(picture, kind) }
    }

    companion object {
        private val POLL = 1.milliseconds
        private val FINISHING_STEP = 100.milliseconds

        /** With a new phone in [home], whose clock is the sandbox's. */
        fun of(
            source: PhoneSource,
            home: Path,
            stores: Stores,
            agents: Agents = Agents.NONE,
            ocr: Ocr? = null,
        ): Sandbox {
            val time = VirtualTime()
            return Sandbox(source.phoneIn(phoneFolderIn(home), time.clock), time, home, stores, agents, ocr = ocr)
        }

        fun phoneFolderIn(home: Path) = home / "phone"
    }
}
