package dev.handset.android.app

import dev.handset.account.withAccount
import dev.handset.android.device.AndroidDevice
import dev.handset.android.device.DeviceSignals
import dev.handset.android.engine.AndroidEngine
import dev.handset.android.entry.showFloatingBall
import dev.handset.android.overlay.Overlay
import dev.handset.android.shortcuts.keepHomeScreenCurrent
import dev.handset.android.triggers.AndroidWakeAlarm
import dev.handset.android.triggers.armTriggers
import dev.handset.android.work.Foreground
import dev.handset.android.work.announceCards
import dev.handset.android.work.announceResults
import dev.handset.android.work.askAgainToNotify
import dev.handset.core.Core
import dev.handset.core.EngineHost
import dev.handset.core.Host
import dev.handset.engine.ocr.Ocr
import dev.handset.session.LooseFiles
import dev.handset.sim.recorded.TaskExport
import dev.handset.sim.rehearsal.preview.CopyRehearser
import dev.handset.storage.SqlRuleStore
import dev.handset.storage.SqlSettingsStore
import dev.handset.storage.SqlStores
import dev.handset.storage.Storage
import dev.handset.storage.Workspaces
import dev.handset.storage.repair.checkNotEmptied
import dev.handset.storage.repair.databaseIn
import dev.handset.ui.state.AppHolder
import dev.handset.ui.state.Cards
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.launch
import kotlinx.coroutines.plus
import okio.FileSystem
import okio.Path.Companion.toOkioPath
import okio.Path.Companion.toPath
import kotlin.time.Clock

/** The core on this phone, and all that follows it for as long as the process lives. */
class Handset(val context: HandsetApplication) {
    private val scope = context.scope
    private val home = context.noBackupFilesDir.toOkioPath()
    val storage = openSound()
    private val device = AndroidDevice(context, scope, context.front, context.resolver, AndroidWakeAlarm(context))
    private val keys = SealedKeys(home / "keys", context.accountOrigins)
    val engine = AndroidEngine(context, home, device.storage.workspace, scope)
    private val workspaces = Workspaces(device.storage.workspace.toPath())
    val cards = Cards()
    val foreground = Foreground(context)

    val core = Core(
        Host(
            device = device,
            signals = DeviceSignals.flow,
            people = cards,
            stores = SqlStores(FileSystem.SYSTEM, home, Clock.System, workspaces) { storage },
            engine = { EngineHost(engine.install, starter = engine, secrets = keys, vault = keys) },
            home = home,
            files = FileSystem.SYSTEM,
            wallClock = Clock.System,
            context = scope.coroutineContext,
            io = Dispatchers.IO,
            faults = context.faultLog,
            effectiveSettings = { stored -> stored.withAccount(keys.login) { keys.apiKey(it) != null } },
            login = keys.login,
            background = foreground,
            rehearser = CopyRehearser(home),
            recordingExporter = TaskExport,
            ocr = Ocr(home, FileSystem.SYSTEM, Dispatchers.IO, starter = engine),
            looseFiles = LooseFiles(
                FileSystem.SYSTEM,
                home,
                engine.install.logFile,
                caches = listOf(context.cacheDir.toOkioPath()),
                workspace = device.storage.workspace.toPath(),
            ),
        ),
    )
    val platform = AndroidPlatform(this, keys)
    val app = AppHolder(core, platform, cards, scope + Dispatchers.IO.limitedParallelism(1))
    val overlay = Overlay(this)

    init {
        core.start()
        scope.launch { foreground.follow(core) }
        scope.launch { armTriggers() }
        scope.launch { keepHomeScreenCurrent() }
        scope.launch { announceCards() }
        scope.launch { announceResults() }
        scope.launch { askAgainToNotify() }
        scope.launch(Dispatchers.Main) { showFloatingBall() }
        scope.launch(Dispatchers.Main) { overlay.follow() }
    }

    /** Damage that would stop the core is thrown here, where Koin does not wrap it. */
    private fun openSound(): Storage {
        checkNotEmptied(FileSystem.SYSTEM, home)
        return openDatabase(context, databaseIn(home)).also {
            SqlSettingsStore(it).load()
            SqlRuleStore(it).rules()
        }
    }
}
