package dev.handset.core

import dev.handset.account.Account
import dev.handset.account.AccountCalls
import dev.handset.activity.Receipts
import dev.handset.activity.activityTools
import dev.handset.backup.Backups
import dev.handset.capability.ActivityLog
import dev.handset.capability.Hub
import dev.handset.capability.Tool
import dev.handset.capability.reachesRules
import dev.handset.delegation.Tasks
import dev.handset.device.Device
import dev.handset.device.WakeLock
import dev.handset.engine.BareEngine
import dev.handset.extensions.Extensions
import dev.handset.extensions.ServerCatalogue
import dev.handset.log.BatchWriter
import dev.handset.memory.AppMemory
import dev.handset.memory.MemoryBook
import dev.handset.memory.NoteBook
import dev.handset.reminders.ReminderTools
import dev.handset.reminders.Reminders
import dev.handset.rules.RuleBook
import dev.handset.rules.RuleCheck
import dev.handset.rules.RuleNeeds
import dev.handset.rules.RuleTimes
import dev.handset.rules.TriggerDoubts
import dev.handset.rules.authoring.ruleTools
import dev.handset.rules.conditions.ConditionJudge
import dev.handset.rules.editing.KeptDrafts
import dev.handset.rules.editing.RuleForms
import dev.handset.rules.outbox.Outbox
import dev.handset.rules.preview.PreviewRequest
import dev.handset.rules.preview.RulePreview
import dev.handset.rules.preview.RulePreviews
import dev.handset.rules.running.AgentRunner
import dev.handset.rules.running.Automations
import dev.handset.rules.running.Holders
import dev.handset.rules.running.Performer
import dev.handset.rules.running.RunHandovers
import dev.handset.rules.running.StepCaller
import dev.handset.rules.running.StepRunner
import dev.handset.session.Conversations
import dev.handset.session.EngineLimits
import dev.handset.session.EngineSetup
import dev.handset.session.GrantBook
import dev.handset.session.LiveSettings
import dev.handset.session.UnattendedRuns
import dev.handset.session.rememberingTools
import dev.handset.tools.deviceTools
import dev.handset.tools.files.EngineWrites
import dev.handset.tools.files.TrashBin
import dev.handset.tools.notifications.NotificationHistory
import dev.handset.tools.offlimits.GuardedDevice
import dev.handset.tools.offlimits.OffLimits
import dev.handset.tools.screen.BackgroundUse
import dev.handset.tools.screen.recording.ScreenRecordings
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.withContext
import kotlinx.datetime.offsetAt
import okio.ByteString.Companion.encodeUtf8
import org.koin.core.module.Module
import org.koin.core.qualifier.named
import org.koin.dsl.module
import kotlin.random.Random

/** Each part of the core is built here and nowhere else. */
internal fun coreModule(host: Host, lifetime: Lifetime) = module {
    single {
        LiveSettings(host.stores.settings) {
            host.effectiveSettings(it).inRegionOf(host.device.status.hardware().locale)
        }
    }
    single { OffLimits(host.device) { get<LiveSettings>().fresh().offLimits } }
    single<Device> { GuardedDevice(host.device, limits = get()) }
    single { WakeLock(host.device.power, lifetime.scope) }
    single { Backups(host.stores.onDisk, book = get(), onRestored = get<Reminders>()::reload) }
    single {
        val muted = host.home / "engine" / "muted${host.phoneName.encodeUtf8().hex()}.json"
        BackgroundUse(device = get(), lifetime.scope, host.files to muted).also { lifetime.atEnd(it::end) }
    }
    tools(host, lifetime.scope)
    conversations(host, lifetime)
    account(host, lifetime.scope)
    rules(host, lifetime.ruleScope)
}

private fun Module.tools(host: Host, scope: CoroutineScope) {
    single<List<Tool>>(DEVICE_TOOLS) {
        val ocr = host.ocr?.let(host.simulation.aroundOcr)
        val ofPhone =
            deviceTools(device = get(), scope, past = get<NotificationHistory>(), ocr, get(), recordings = get())
        get<AppMemory>().around(ofPhone.map(get<OffLimits>()::around)) + ReminderTools(get(), get()).all +
            rememberingTools(book = get(), offLimits = get(), host.device.clock) { host.stores.sessionsOrNull }
    }
    single { ScreenRecordings() }
    single { Reminders({ host.stores.reminders }, device = get()) }
    single {
        NotificationHistory({ host.stores.notifications }, device = get(), offLimits = get()) {
            get<LiveSettings>().fresh().notificationHistory
        }
    }
    single { MemoryBook(host.files, host.home / "engine", host.device.clock) }
    single { NoteBook(host.files, host.home / "engine", host.wallClock) }
    single {
        val settings = get<LiveSettings>()
        AppMemory(book = get(), get<Device>().apps, offLimits = get()) { settings.value.memory }
    }
    single<List<Tool>>(ACTING_TOOLS) {
        get<List<Tool>>(DEVICE_TOOLS) +
            ruleTools(
                book = get(),
                check = get(),
                needs = get(),
                doubts = get(),
                times = get(),
                host.device.clock,
                previews = get(),
            )
    }
    single { ActivityLog(host.device.clock, host.phoneName) { host.stores.activity } }
    single { Receipts(log = get(), get(ACTING_TOOLS), wakeLock = get()) { randomId(bytes = 8) } }
    single { TrashBin(get<Device>().storage, host.device.clock) }
    single {
        val settings = get<LiveSettings>()
        val device = get<Device>()
        val forActivity = activityTools(receipts = get(), device.clock) { it !in settings.fresh().groupsOff }
        Hub(
            tools = (get<List<Tool>>(ACTING_TOOLS) + forActivity).map(host.simulation.aroundTool),
            activity = get(),
            engineChanges = EngineWrites(device.storage, device.clock),
            access = device.access,
            shizuku = device.shizuku,
            clock = device.clock,
            onFault = host.faults::record,
            checkForEngine = EngineLimits(settings, offLimits = get())::check,
            disabledGroups = { settings.fresh().groupsOff },
        )
    }
}

private fun Module.conversations(host: Host, lifetime: Lifetime) {
    single {
        with(host.engine(lifetime.scope)) {
            val watched = host.login?.watching(starter) { get<LiveSettings>().fresh() }
            EngineHost(install, watched ?: starter, secrets, vault)
        }
    }
    single { GrantBook(host.stores.grants, host.wallClock) }
    single { with(get<EngineHost>()) { BareEngine(install, starter) } }
    single { with(get<EngineHost>()) { Extensions(host.files, install, starter, vault) } }
    single {
        val engine = get<EngineHost>()
        val settings = get<LiveSettings>()
        Conversations(
            store = host.stores.sessions,
            writer = BatchWriter(host.stores.sessions, lifetime.scope, host.io),
            settings = settings.flow,
            people = host.people,
            grants = get(),
            wallClock = host.wallClock,
            device = get(),
            hub = get(),
            scope = lifetime.scope,
            wakeLock = get(),
            bareEngine = get(),
            looseFiles = host.looseFiles,
            starter = engine.starter,
            setup = EngineSetup(engine.install, get(), engine.secrets, host.wallClock, settings, get()),
            memory = get(),
            memories = get(),
            commands = host.simulation.commands,
        ).also { lifetime.atEnd(it::close) }
    }
    single {
        Tasks(conversations = get(), host.stores.sessions, lifetime.scope) { randomId(bytes = 6) }
            .also { lifetime.atEnd(it::shutDown) }
    }
}

private fun Module.account(host: Host, scope: CoroutineScope) {
    single {
        val login = checkNotNull(host.login) { "Nobody can sign in on this host." }
        val calls = AccountCalls(engine = get(), login, locale = { host.device.status.hardware().locale }) {
            host.device.clock.zone.offsetAt(host.wallClock.now())
        }
        Account(login, calls, settings = get(), conversations = get(), scope)
    }
}

private fun Module.rules(host: Host, scope: CoroutineScope) {
    single { RuleBook(host.stores.rules, check = get()) }
    single { RuleForms(get(DEVICE_TOOLS)) }
    single { KeptDrafts(host.files, host.home / "engine") }
    single { ServerCatalogue(host.files, host.home / "engine") }
    single {
        // Looked up when asked, since the rules' own tools are built with this check.
        RuleCheck(get(DEVICE_TOOLS), host.device.clock) { name ->
            get<Hub>().index.onPhone(name)?.descriptor?.reachesRules == true
        }
    }
    single {
        val settings = get<LiveSettings>()
        val device = get<Device>()
        val rehearse: (suspend (PreviewRequest) -> RulePreview)? = host.rehearser?.let { rehearser ->
            { request -> withContext(host.io) { rehearser.preview(request, device, settings.fresh()) } }
        }
        RulePreviews(
            book = get(),
            check = get(),
            needs = get(),
            doubts = get(),
            times = get(),
            scope,
            host.faults,
            rehearse,
        )
    }
    single { Outbox(host.stores.rules, hub = get(), device = get(), wakeLock = get()) }
    single { TriggerDoubts(device = get(), offLimits = get()) }
    single { RuleTimes(device = get(), book = get(), host.stores.rules) }
    single { RunHandovers(book = get(), host.stores.rules, device = get()) }
    single { RuleNeeds(get(DEVICE_TOOLS), device = get()) }
    single {
        UnattendedRuns(
            conversations = get(),
            store = host.stores.sessions,
            waitsForNetwork = host.simulation.rulesWaitForNetwork,
            newId = { randomId(bytes = 8) },
        )
    }
    single { ConditionJudge(device = get(), wakeLock = get()) }
    single {
        // Looked up for each run, since rules with only fixed steps need no engine.
        val agents = host.simulation.aroundAgents(AgentRunner { running -> get<UnattendedRuns>().run(running) })
        val caller = StepCaller(hub = get(), get<Device>().access, wakeLock = get())
        val holders = Holders(book = get(), host.stores.rules, get<Hub>().index)
        val steps = StepRunner(caller, judge = get(), agents, receipts = get(), holders, host.device.clock)
        Performer(book = get(), device = get(), agents, steps, get<Hub>().index, outbox = get(), host.faults)
    }
    single {
        Automations(
            book = get(),
            store = host.stores.rules,
            device = get(),
            scope = scope,
            performer = get(),
            judge = get(),
            faults = host.faults,
            background = host.background,
            sharer = get<Reminders>(),
        )
    }
}

private fun randomId(bytes: Int) = Random.nextBytes(bytes).toHexString()

private val DEVICE_TOOLS get() = named("deviceTools")
private val ACTING_TOOLS get() = named("actingTools")
