package dev.handset.core

import dev.handset.account.Account
import dev.handset.activity.Receipts
import dev.handset.backup.Backups
import dev.handset.capability.Hub
import dev.handset.delegation.Tasks
import dev.handset.device.Device
import dev.handset.device.Signal
import dev.handset.engine.BareEngine
import dev.handset.engine.EngineData
import dev.handset.engine.EngineInstall
import dev.handset.engine.ocr.Ocr
import dev.handset.extensions.Extensions
import dev.handset.extensions.ServerCatalogue
import dev.handset.log.StorageFailure
import dev.handset.memory.MemoryBook
import dev.handset.memory.NoteBook
import dev.handset.reminders.Reminders
import dev.handset.rules.RuleBook
import dev.handset.rules.RuleCheck
import dev.handset.rules.RuleNeeds
import dev.handset.rules.RuleTimes
import dev.handset.rules.RuleWording
import dev.handset.rules.TriggerDoubts
import dev.handset.rules.editing.KeptDrafts
import dev.handset.rules.editing.RuleForms
import dev.handset.rules.outbox.Outbox
import dev.handset.rules.preview.RulePreviews
import dev.handset.rules.running.Automations
import dev.handset.rules.running.RunHandovers
import dev.handset.scenario.RecordingExporter
import dev.handset.session.Conversations
import dev.handset.session.GrantBook
import dev.handset.session.LiveSettings
import dev.handset.session.SessionStore
import dev.handset.session.UnattendedRuns
import dev.handset.tools.files.TrashBin
import dev.handset.tools.notifications.NotificationHistory
import dev.handset.tools.offlimits.OffLimits
import dev.handset.tools.screen.BackgroundUse
import dev.handset.tools.screen.recording.ScreenRecordings
import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.CoroutineStart
import kotlinx.coroutines.Job
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.launch
import kotlinx.coroutines.withContext
import okio.FileSystem
import org.koin.dsl.koinApplication
import kotlin.time.Clock

/** Handset on one [Host]. Each part is built when it is first used, so a single tool call opens no database. */
class Core(private val host: Host) {
    private val lifetime = Lifetime(host)
    private val koin = koinApplication { modules(coreModule(host, lifetime)) }.koin
    private var recovery: Job? = null

    /** Without the apps that are [offLimits]. */
    val device: Device by koin.inject()
    val offLimits: OffLimits by koin.inject()
    val files: FileSystem = host.files
    val wallClock: Clock = host.wallClock
    val io: CoroutineDispatcher = host.io
    val settings: LiveSettings by koin.inject()
    val backgroundUse: BackgroundUse by koin.inject()
    val hub: Hub by koin.inject()
    val receipts: Receipts by koin.inject()
    val trash: TrashBin by koin.inject()
    val notes: NoteBook by koin.inject()
    val memories: MemoryBook by koin.inject()

    val conversations: Conversations by koin.inject()
    val grants: GrantBook by koin.inject()
    val tasks: Tasks by koin.inject()
    val extensions: Extensions by koin.inject()
    val serverCatalogue: ServerCatalogue by koin.inject()
    val bareEngine: BareEngine by koin.inject()
    val account: Account by koin.inject()
    val ocr: Ocr? = host.ocr
    val screenRecordings: ScreenRecordings by koin.inject()
    val recordingExporter: RecordingExporter? = host.recordingExporter
    val backups: Backups by koin.inject()
    val sessions: SessionStore get() = host.stores.sessions
    val engineData: EngineData get() = host.stores.engineData
    val install: EngineInstall get() = koin.get<EngineHost>().install

    val rules: RuleBook by koin.inject()
    val ruleWording = RuleWording
    val ruleForms: RuleForms by koin.inject()
    val ruleDrafts: KeptDrafts by koin.inject()
    val ruleCheck: RuleCheck by koin.inject()
    val ruleTimes: RuleTimes by koin.inject()
    val ruleNeeds: RuleNeeds by koin.inject()
    val triggerDoubts: TriggerDoubts by koin.inject()
    val rulePreviews: RulePreviews by koin.inject()
    val handovers: RunHandovers by koin.inject()
    val outbox: Outbox by koin.inject()
    val automations: Automations by koin.inject()
    val reminders: Reminders by koin.inject()
    val unattendedRuns: UnattendedRuns by koin.inject()
    private val history: NotificationHistory by koin.inject()

    /** Marks what the last process left unfinished, and lets the rules fire if the host has signals for them. */
    fun start() {
        recovery = lifetime.scope.launch {
            host.looseFiles?.reserve?.fill()
            recover()
        }
        backgroundUse.recover()
        val signals = host.signals ?: return
        automations.start()
        // At once, so that no signal falls between the start and the listening.
        lifetime.ruleScope.launch(start = CoroutineStart.UNDISPATCHED) { signals.collect(::hear) }
        lifetime.ruleScope.launch { history.forgetOld() }
    }

    /** For a platform that must know when the rules have had a [signal]. */
    suspend fun hear(signal: Signal) {
        if (!offLimits.admits(signal)) return
        history.hear(signal)
        automations.deliver(signal)
    }

    /** Opening a conversation marks its open turn as interrupted. None resumes unasked, since it may be late. */
    private suspend fun recover() = try {
        host.stores.interruptedConversations().forEach { conversations.openTail(it) }
    } catch (_: StorageFailure) {
        // Whoever next uses the store is told.
    }

    /** Ends all work. No process is left and every event is stored. The stores can still be read. */
    suspend fun stop() = withContext(NonCancellable) {
        recovery?.join()
        try {
            lifetime.end()
        } finally {
            ocr?.release()
        }
    }

    suspend fun close() = host.stores.use { stop() }
}
