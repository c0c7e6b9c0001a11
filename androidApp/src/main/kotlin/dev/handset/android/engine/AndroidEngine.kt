package dev.handset.android.engine

import dev.handset.android.R
import dev.handset.android.app.HandsetApplication
import dev.handset.engine.Engine
import dev.handset.engine.EngineFailure
import dev.handset.engine.EngineInstall
import dev.handset.engine.EngineLauncher
import dev.handset.engine.EngineStarter
import dev.handset.engine.ToEngine
import dev.handset.engine.Workspace
import dev.handset.engine.ocr.OcrStarter
import dev.handset.wire.Routes
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.withContext
import okio.FileSystem
import okio.IOException
import okio.Path
import okio.Path.Companion.toOkioPath

/** Starts the engine with the desktop's launcher. The bundle and the network are looked at anew for each start. */
class AndroidEngine(
    private val context: HandsetApplication,
    home: Path,
    workspace: String,
    private val scope: CoroutineScope,
) : EngineStarter,
    OcrStarter {
    private val runtime = context.runtime
    private val temporary = context.cacheDir.resolve("tmp")
    val spawner = EngineSpawner(context, runtime.shell)

    val install = EngineInstall(
        node = runtime.node.toOkioPath(),
        bundle = home / "bundles",
        dataFolder = home / "engine",
        logFile = home / "logs/engine.log",
        cwd = workspace,
        workspace = Workspace.System(runtime.shell.path, runtime.ripgrep?.path, privatePaths()),
        // Android's own commands need these. Termux's folders are compiled into Node, so each is named.
        environment = System.getenv().filterKeys { it.startsWith("ANDROID_") || it.endsWith("PATH") } + mapOf(
            "HOME" to workspace,
            "TMPDIR" to temporary.path,
            "SHELL" to runtime.shell.path,
            "NODE_COMPILE_CACHE" to context.cacheDir.resolve("node").path,
            "OPENSSL_CONF" to "/dev/null",
        ),
    )

    private fun privatePaths() =
        context.dataDir.path.let { listOf(it, it.replace("/data/user/0/", "/data/data/")) }.distinct()

    override suspend fun launch(
        settings: ToEngine.Initialize,
        routes: Routes,
        onLost: suspend (Words) -> Unit,
    ): Engine = launcherIn(scope).launch(settings, routes, onLost)

    override suspend fun launchOcr(scope: CoroutineScope, routes: Routes) = launcherIn(scope).launchOcr(routes)

    private suspend fun launcherIn(scope: CoroutineScope): EngineLauncher {
        if (!runtime.isPresent) throw EngineFailure(context.getString(R.string.lacks_runtime))
        val ready = withContext(Dispatchers.IO) { prepare() }
        return EngineLauncher(ready, spawner, FileSystem.SYSTEM, scope, Dispatchers.IO)
    }

    private fun prepare(): EngineInstall = try {
        // Android may empty the cache at any time.
        temporary.mkdirs()
        install.copy(bundle = installBundle(context, install.bundle) / "main.mjs", network = context.networkRoute())
    } catch (failure: IOException) {
        throw EngineFailure(
            words("engine_not_unpacked", "The engine could not be unpacked: {why}.", "why" to "${failure.message}"),
        )
    }
}
