package dev.handset.desktop.window

import dev.handset.desktop.host.Environment
import dev.handset.desktop.host.Home
import dev.handset.desktop.host.KeyFile
import dev.handset.desktop.host.desktopCore
import dev.handset.desktop.host.desktopEngine
import dev.handset.desktop.host.findNode
import dev.handset.desktop.rehearsal.AgentModel
import dev.handset.desktop.rehearsal.Forecast
import dev.handset.desktop.rehearsal.Life
import dev.handset.desktop.rehearsal.Rehearsal
import dev.handset.desktop.rehearsal.Stage
import dev.handset.desktop.rehearsal.USUAL_TOKENS_PER_RUN
import dev.handset.desktop.rehearsal.forecast
import dev.handset.desktop.sim.MESSAGES_APP
import dev.handset.desktop.sim.PhoneSource
import dev.handset.desktop.sim.SimNotification
import dev.handset.desktop.sim.SimPhone
import dev.handset.desktop.sim.SimSms
import dev.handset.desktop.sim.StoredPhone
import dev.handset.desktop.sim.post
import dev.handset.desktop.sim.signal
import dev.handset.device.Signal
import dev.handset.engine.EngineInstall
import dev.handset.rules.Rule
import dev.handset.rules.RuleCheck
import dev.handset.rules.readRule
import dev.handset.schema.YamlFile
import dev.handset.tools.deviceTools
import dev.handset.ui.state.AppHolder
import dev.handset.ui.state.Cards
import dev.handset.ui.state.Core
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.SupervisorJob
import kotlinx.coroutines.cancel
import kotlinx.coroutines.delay
import kotlinx.coroutines.flow.collectLatest
import kotlinx.coroutines.launch
import kotlinx.coroutines.runBlocking
import kotlinx.coroutines.withContext
import kotlinx.coroutines.withTimeoutOrNull
import okio.FileSystem
import okio.Path
import kotlin.time.Duration
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.seconds

/** The app, its core and one simulated phone, all running. The caller holds the [home]'s lock. */
class Simulator(
    val home: Home,
    val environment: Environment,
    private val source: PhoneSource?,
    private val ruleFiles: List<Path> = emptyList(),
    install: (EngineInstall) -> EngineInstall = { it },
    platformOf: (SimPhone) -> DesktopPlatform,
) : AutoCloseable {
    private val scope = CoroutineScope(SupervisorJob() + Dispatchers.IO.limitedParallelism(1))
    private val node = findNode(environment)
    private val storage = home.openDatabase()
    private val stored = StoredPhone(FileSystem.SYSTEM, home.folder / "simulator", source)
    val phone = stored.phone
    private val platform = platformOf(phone)
    private val cards = Cards()
    private val engine = install(desktopEngine(home, node, phone.files.root, environment))
    private val koin = desktopCore(home, storage, engine, phone, cards, platform.keys, KeyFile(environment))
    val core = Core(koin)
    val app = AppHolder(core, platform, cards, scope)
    private val check by lazy { RuleCheck(deviceTools(phone, scope), phone.clock) }

    init {
        phone.onSignal = { signal -> scope.launch { core.automations.deliver(signal) } }
        core.automations.start()
        phone.state.location?.let { phone.onSignal(it.signal) }
        scope.launch { ringAlarms() }
        scope.launch { followRuleFiles() }
    }

    /** Plays Android's alarm service. A little late, since the timer does not run on the phone's clock. */
    private suspend fun ringAlarms(): Nothing = phone.nextWake.collectLatest { at ->
        delay((at ?: return@collectLatest) - phone.clock.now() + 10.milliseconds)
        phone.onSignal(Signal.Time)
    }

    private suspend fun followRuleFiles() {
        val seen = mutableMapOf<Path, Long?>()
        while (ruleFiles.isNotEmpty()) {
            for (path in ruleFiles) {
                val changedAt = FileSystem.SYSTEM.metadataOrNull(path)?.lastModifiedAtMillis
                if (path in seen && seen[path] == changedAt) continue
                seen[path] = changedAt
                app.work.launch {
                    val rule = YamlFile(FileSystem.SYSTEM, path).readRule(check::fitToStore)
                    core.rules.save(rule, core.rules.named(rule.name)?.id)
                }
            }
            delay(500.milliseconds)
        }
    }

    /** Does something to the phone, off the UI thread. */
    fun onPhone(change: SimPhone.() -> Unit) = app.work.launch { phone.change() }

    /** Stops at each alarm on the way, so that rules fire as they would have. */
    fun fastForward(by: Duration) = app.work.launch {
        val end = phone.clock.now() + by
        do {
            val stop = minOf(end, phone.nextWake.value ?: end)
            phone.setClockOn((stop - phone.clock.now()).coerceAtLeast(Duration.ZERO))
            core.automations.deliver(Signal.Time)
            withTimeoutOrNull(1.seconds) { core.automations.awaitRuns() }
        } while (stop < end)
        // It took the phone's time when it started.
        core.conversations.restartEngine()
    }

    fun receiveSms(from: String, text: String) = onPhone {
        val time = "${clock.now()}"
        change { copy(sms = sms + SimSms(from = from, text = text, at = time)) }
        val sender = state.contacts.find { it.phone == from }?.name ?: from
        post(SimNotification(MESSAGES_APP, sender, text, reply = true))
    }

    fun killEngine() = app.work.launch { home.engineRecord.endLeftover() }

    /** A copy of the phone as it is now, with the files that it started with. */
    private val phoneCopy get() = PhoneSource(phone.snapshot, (source ?: PhoneSource.SAMPLE).files, "", phone.ui)

    suspend fun forecast(days: Int): List<Forecast> = app.work.read {
        val price = lazy { app.settings.settings.value.priceOf(choice = null) }
        val rules = core.rules.rules.value.map { it.rule }
        withContext(Dispatchers.Default) {
            listOf(forecast(phoneCopy, Life(), days, USUAL_TOKENS_PER_RUN, price) { rules })
        }
    }

    suspend fun rehearse(rule: Rule): List<Rehearsal> = app.work.read {
        val model = AgentModel(app.settings.settings.value, platform.keys, environment)
        withContext(Dispatchers.IO) {
            val stage = Stage(phoneCopy, checksConditions = false) { rule }
            listOf(if (rule.action.agent == null) stage.rehearseSteps() else stage.rehearseAgent(model))
        }
    }

    override fun close() {
        scope.cancel()
        runBlocking { core.conversations.close() }
        koin.get<CoroutineScope>().cancel()
        listOf(stored, platform, storage).forEach { it.close() }
    }
}
