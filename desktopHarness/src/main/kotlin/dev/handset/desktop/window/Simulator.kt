package dev.handset.desktop.window

import dev.handset.desktop.host.DesktopRehearsal
import dev.handset.desktop.host.Environment
import dev.handset.desktop.host.Home
import dev.handset.desktop.host.KeyFile
import dev.handset.desktop.host.desktopCore
import dev.handset.desktop.host.desktopEngine
import dev.handset.desktop.host.findNode
import dev.handset.desktop.host.login
import dev.handset.desktop.scripted.Demo
import dev.handset.device.Signal
import dev.handset.rules.Rule
import dev.handset.rules.readRule
import dev.handset.rules.usesModel
import dev.handset.schema.YamlFile
import dev.handset.sim.PhoneSource
import dev.handset.sim.SimPhone
import dev.handset.sim.StoredPhone
import dev.handset.sim.receiveSms
import dev.handset.sim.rehearsal.Forecast
import dev.handset.sim.rehearsal.Rehearsal
import dev.handset.sim.rehearsal.forecast
import dev.handset.ui.state.AppHolder
import dev.handset.ui.state.Cards
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.SupervisorJob
import kotlinx.coroutines.cancel
import kotlinx.coroutines.delay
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
    platformOf: (SimPhone) -> DesktopPlatform,
) : AutoCloseable {
    private val scope = CoroutineScope(SupervisorJob() + Dispatchers.IO.limitedParallelism(1))
    private val node = findNode(environment)
    private val stored = StoredPhone(FileSystem.SYSTEM, home.simulatorFolder, source)
    val phone = stored.phone
    private val platform = platformOf(phone)
    private val cards = Cards()
    val core = desktopCore(
        home = home,
        stores = home.stores(),
        phone = phone,
        people = cards,
        install = desktopEngine(home, node, phone.files.root, environment),
        secrets = platform.keys,
        vault = KeyFile(environment),
        login = environment.login,
        firesRules = true,
        effectiveSettings = platform::effective,
    )
    val app = AppHolder(core, platform, cards, scope)

    init {
        core.start()
        scope.launch { followRuleFiles() }
    }

    private suspend fun followRuleFiles() {
        val seen = mutableMapOf<Path, Long?>()
        while (ruleFiles.isNotEmpty()) {
            for (path in ruleFiles) {
                val changedAt = FileSystem.SYSTEM.metadataOrNull(path)?.lastModifiedAtMillis
                if (path in seen && seen[path] == changedAt) continue
                seen[path] = changedAt
                app.work.launch {
                    val rule = YamlFile(FileSystem.SYSTEM, path).readRule(core.ruleCheck::fitToStore)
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
            val stop = minOf(end, phone.wakeAlarm.next ?: end)
            phone.setClockOn((stop - phone.clock.now()).coerceAtLeast(Duration.ZERO))
            core.automations.deliver(Signal.Time)
            withTimeoutOrNull(1.seconds) { core.automations.awaitRuns() }
        } while (stop < end)
        // It took the phone's time when it started.
        core.conversations.restartEngine()
    }

    fun receiveSms(from: String, text: String) = onPhone { receiveSms(from, text) }

    fun killEngine() = app.work.launch { home.engineRecord.endLeftover() }

    /** A copy of the phone as it is now, with the files that it started with. */
    private val phoneCopy: PhoneSource
        get() {
            // A snapshot leaves out the time of a phone that started at the real one, though it may be days ahead.
            val state = phone.snapshot.copy(now = "${phone.clock.now()}")
            return PhoneSource(state, (source ?: PhoneSource.SAMPLE).files, "", phone.ui)
        }

    suspend fun forecast(days: Int): List<Forecast> = app.work.read {
        val rules = core.rules.rules.value.map { it.rule }.filter { it.enabled }
        withContext(Dispatchers.Default) {
            Home.temporary {
                listOf(forecast(phoneCopy, it.folder, core.settings.value, days) { rules.forEach(::addOnTrial) })
            }
        }
    }

    suspend fun rehearse(rule: Rule): List<Rehearsal> = app.work.read {
        val settings = core.settings.value
        val planned = DesktopRehearsal(phoneCopy, checksConditions = false) { rule }
        withContext(Dispatchers.IO) {
            // The demo's script knows no rule's prompt.
            val hasAgent = rule.usesModel && settings.defaultModel != Demo.CHOICE
            listOf(if (hasAgent) planned.ofAgent(settings, platform.keys, environment) else planned.ofSteps(settings))
        }
    }

    override fun close() {
        scope.cancel()
        runBlocking { core.close() }
        stored.close()
        platform.close()
    }
}
