package dev.handset.desktop.host

import dev.handset.account.StoredLogin
import dev.handset.core.Core
import dev.handset.core.EngineHost
import dev.handset.core.Host
import dev.handset.core.Simulation
import dev.handset.diagnostics.FaultFile
import dev.handset.engine.EngineInstall
import dev.handset.engine.EngineLauncher
import dev.handset.engine.JavaProcessSpawner
import dev.handset.engine.ProcessSpawner
import dev.handset.extensions.Vault
import dev.handset.log.FaultLog
import dev.handset.provider.Secrets
import dev.handset.schema.VERSION
import dev.handset.session.People
import dev.handset.session.Settings
import dev.handset.sim.SimPhone
import dev.handset.sim.SimShellCommands
import dev.handset.sim.recorded.TaskExport
import dev.handset.sim.rehearsal.preview.CopyRehearser
import dev.handset.storage.Stores
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import okio.FileSystem
import okio.Path
import kotlin.time.Clock

/** The engine as the desktop starts it. [spawner] differs where no home's lock is held. */
fun desktopEngineHost(
    install: EngineInstall,
    secrets: Secrets,
    vault: Vault? = null,
    spawner: ProcessSpawner = JavaProcessSpawner,
): (CoroutineScope) -> EngineHost = { scope ->
    EngineHost(install, EngineLauncher(install, spawner, FileSystem.SYSTEM, scope, Dispatchers.IO), secrets, vault)
}

/** The core of a [home] whose lock the caller holds, on a simulated [phone] in real time. It closes the [stores]. */
fun desktopCore(
    home: Home,
    stores: Stores,
    phone: SimPhone,
    people: People,
    install: EngineInstall,
    secrets: Secrets,
    vault: Vault?,
    login: StoredLogin? = null,
    firesRules: Boolean = false,
    phoneFolder: Path = home.simulatorFolder,
    effectiveSettings: (Settings) -> Settings = { it },
) = Core(
    Host(
        device = phone,
        signals = phone.signals.takeIf { firesRules },
        people = people,
        stores = stores,
        engine = desktopEngineHost(install, secrets, vault, home.engineRecord),
        home = home.folder,
        files = FileSystem.SYSTEM,
        wallClock = Clock.System,
        context = Dispatchers.Default,
        io = Dispatchers.IO,
        faults = DesktopFaults(home.folder / "logs/faults.log"),
        effectiveSettings = effectiveSettings,
        login = login,
        looseFiles = home.looseFiles,
        rehearser = CopyRehearser(home.folder),
        recordingExporter = TaskExport,
        ocr = home.ocr { install },
        simulation = Simulation(SimShellCommands(phone)),
        phoneName = home.nameOfPhone(phoneFolder),
    ),
)

private class DesktopFaults(path: Path) : FaultLog {
    private val file = FaultFile(FileSystem.SYSTEM, path, VERSION, Clock.System)

    @Synchronized
    override fun record(fault: Throwable) = file.record(fault)

    /** No result tells of this one. */
    override fun recordLostWork(fault: Throwable) {
        record(fault)
        fault.printStackTrace()
    }
}
