package dev.handset.core

import dev.handset.account.StoredLogin
import dev.handset.capability.Tool
import dev.handset.device.Device
import dev.handset.device.OcrPort
import dev.handset.device.Signal
import dev.handset.engine.EngineInstall
import dev.handset.engine.EngineStarter
import dev.handset.engine.ocr.Ocr
import dev.handset.extensions.Vault
import dev.handset.log.FaultLog
import dev.handset.provider.Secrets
import dev.handset.rules.preview.PreviewRequest
import dev.handset.rules.preview.RulePreview
import dev.handset.rules.running.AgentRunner
import dev.handset.rules.running.BackgroundWork
import dev.handset.scenario.RecordingExporter
import dev.handset.session.LooseFiles
import dev.handset.session.People
import dev.handset.session.Settings
import dev.handset.session.SimulatedCommands
import dev.handset.storage.Stores
import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.flow.Flow
import okio.FileSystem
import okio.Path
import kotlin.coroutines.CoroutineContext
import kotlin.coroutines.EmptyCoroutineContext
import kotlin.time.Clock

/** All that the [Core] needs of the platform that it runs on. */
class Host(
    val device: Device,
    /** What happens to the phone. Null where rules are kept but do not fire, as on the command line. */
    val signals: Flow<Signal>?,
    val people: People,
    val stores: Stores,
    /** Called when the engine is first needed, with the core's scope. */
    val engine: (CoroutineScope) -> EngineHost,
    /** The folder that docs/storage.md describes. */
    val home: Path,
    val files: FileSystem,
    val wallClock: Clock,
    /** Where the core's work runs. If this has a job, that work ends with it. */
    val context: CoroutineContext,
    /** For work that blocks. */
    val io: CoroutineDispatcher,
    val faults: FaultLog,
    /** The settings as they apply. The simulator's window adds its scripted demo to them. */
    val effectiveSettings: (stored: Settings) -> Settings = { it },
    /** Null where nobody can sign in, as in a rehearsal. */
    val login: StoredLogin? = null,
    val background: BackgroundWork? = null,
    /** Null where the home is thrown away, as in a rehearsal. */
    val looseFiles: LooseFiles? = null,
    /** Null where no person is shown a rule before it is saved. */
    val rehearser: RuleRehearser? = null,
    /** Null where nobody can record a task's screens. */
    val recordingExporter: RecordingExporter? = null,
    /** Null where no text is read from pictures, as in a rehearsal. */
    val ocr: Ocr? = null,
    val simulation: Simulation = Simulation(),
    /** Tells a home's simulated phones apart, so that nothing is undone on the wrong one. Empty for its main phone. */
    val phoneName: String = "",
)

/** The simulator does this, and it lies above the core. */
fun interface RuleRehearser {
    /** Runs the rule on a copy of [phone], which it only reads. It may block. */
    suspend fun preview(request: PreviewRequest, phone: Device, settings: Settings): RulePreview
}

/** Without a [vault], MCP servers can have no secrets. */
class EngineHost(val install: EngineInstall, val starter: EngineStarter, val secrets: Secrets, val vault: Vault? = null)

/** How a simulated phone differs from a real one. The defaults change nothing. */
class Simulation(
    val commands: SimulatedCommands? = null,
    /** Watches a tool, or answers in its place. It lies below the hub, so the policy still applies. */
    val aroundTool: (Tool) -> Tool = { it },
    val aroundAgents: (AgentRunner) -> AgentRunner = { it },
    val aroundOcr: (OcrPort) -> OcrPort = { it },
    /** Where the rules run, if their time is not that of [Host.context]. */
    val ruleContext: CoroutineContext = EmptyCoroutineContext,
    /** False where the model is reached over another network than the phone's. */
    val rulesWaitForNetwork: Boolean = true,
)
