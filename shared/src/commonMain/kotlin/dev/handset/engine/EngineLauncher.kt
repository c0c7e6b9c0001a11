package dev.handset.engine

import dev.handset.provider.NetworkRoute
import dev.handset.wire.Routes
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.withTimeoutOrNull
import okio.FileSystem
import okio.IOException
import okio.Path
import okio.Path.Companion.toPath
import kotlin.time.Duration.Companion.seconds

/** Where the engine is on this platform, and where it works. */
data class EngineInstall(
    val node: Path,
    val bundle: Path,
    /** The engine's own data: its logs of conversations, images and the budget ledger. */
    val dataFolder: Path,
    val logFile: Path,
    val cwd: String,
    val workspace: Workspace,
    val network: NetworkRoute = NetworkRoute(),
    /** What else Node needs on this platform. Keys never go here, since the agent's shell could read them. */
    val environment: Map<String, String> = emptyMap(),
)

class EngineLauncher(
    private val install: EngineInstall,
    private val spawner: ProcessSpawner,
    private val fileSystem: FileSystem,
    private val scope: CoroutineScope,
    private val io: CoroutineDispatcher,
) : EngineStarter {
    override suspend fun launch(
        settings: ToEngine.Initialize,
        routes: Routes,
        onLost: suspend (Words) -> Unit,
    ): Engine {
        val client = EngineClient(spawn(install.bundle), routes, install.logFile, scope, io, onLost)
        var ready = false
        try {
            ready = withTimeoutOrNull(START_LIMIT) { client.call(ToEngine.initialize, settings) } != null
            if (!ready) {
                throw EngineFailure(
                    words(
                        "engine_did_not_start",
                        "The engine did not start within {limit}. See {log}.",
                        "limit" to START_LIMIT,
                        "log" to install.logFile,
                    ),
                )
            }
            return client
        } finally {
            if (!ready) client.kill()
        }
    }

    /** The reader of pictures lies beside the engine, and needs no `initialize`. */
    fun launchOcr(routes: Routes): Engine {
        val reader = (install.bundle.parent ?: ".".toPath()) / "ocr.mjs"
        return EngineClient(spawn(reader), routes, install.logFile, scope, io) {}
    }

    private fun spawn(bundle: Path): ChildProcess = with(install) {
        if (!fileSystem.exists(bundle)) {
            throw EngineFailure(
                words("engine_missing", "The engine is missing from {bundle}. Build it again.", "bundle" to bundle),
            )
        }
        // As flags, because Android's Node ignores NODE_OPTIONS.
        val flags = listOfNotNull("--max-old-space-size=768", "--use-env-proxy".takeIf { network.proxy != null })
        try {
            logFile.parent?.let(fileSystem::createDirectories)
            if ((fileSystem.metadataOrNull(logFile)?.size ?: 0) > MAX_LOG_BYTES) {
                fileSystem.atomicMove(logFile, "$logFile.1".toPath())
            }
            spawner.spawn(
                listOf("$node") + flags + "$bundle",
                environment + network.environment + ("DSH_HOME" to "$dataFolder"),
                logFile,
            )
        } catch (failure: IOException) {
            throw EngineFailure(
                words(
                    "engine_not_started",
                    "The engine could not be started with {node}: {why}.",
                    "node" to node,
                    "why" to "${failure.message}",
                ),
            )
        }
    }

    private companion object {
        const val MAX_LOG_BYTES = 1024 * 1024
        val START_LIMIT = 60.seconds
    }
}
