package dev.handset.desktop.scenario

import dev.handset.desktop.host.Environment
import dev.handset.desktop.host.Home
import dev.handset.desktop.host.NodeProgram
import dev.handset.desktop.host.desktopEngine
import dev.handset.desktop.host.ocr
import dev.handset.schema.deleteTree
import dev.handset.storage.SqlStores
import dev.handset.storage.openStorage
import io.ktor.server.application.ApplicationCall
import io.ktor.server.cio.CIO
import io.ktor.server.engine.embeddedServer
import io.ktor.server.routing.get
import io.ktor.server.routing.post
import io.ktor.server.routing.routing
import kotlinx.coroutines.runBlocking
import okio.FileSystem
import okio.Path.Companion.toOkioPath
import java.nio.file.Files
import kotlin.time.Clock

/** Where scenarios run, one at a time: a warm engine, a scratch folder, and the address that stands for the model. */
class Stage(node: NodeProgram, environment: Environment, ocrHome: Home = environment.home(null)) : AutoCloseable {
    private val folder = Files.createTempDirectory("handset").toOkioPath()

    /** Outside [home], which is emptied for each run while the engine stays. */
    private val logs = Home(folder)

    internal val home = Home(folder / "run")
    internal val phoneFolder = home.folder / "phone"
    internal val install = desktopEngine(home, node, phoneFolder, environment).let {
        it.copy(logFile = logs.engineLog, environment = it.environment + ("HANDSET_SCRATCH" to "1"))
    }
    internal val engine = WarmEngine(install)
    internal val ocr = ocrHome.ocr { install }

    @Volatile
    internal var onModelCall: suspend (ApplicationCall) -> Unit = {}

    /** The engine asks a local server what window it has. */
    @Volatile
    internal var onLookUp: suspend (ApplicationCall) -> Unit = {}

    private val server = embeddedServer(CIO, port = 0, host = "127.0.0.1") {
        routing {
            post("{...}") { onModelCall(call) }
            post("/api/{...}") { onLookUp(call) }
            get("{...}") { onLookUp(call) }
        }
    }.start()

    internal val host = "127.0.0.1:${runBlocking { server.engine.resolvedConnectors() }.single().port}"

    internal fun scratchStores() = SqlStores(FileSystem.SYSTEM, home.folder, Clock.System) {
        openStorage(home.folder / "handset.db", isScratch = true)
    }

    /** The engine's log goes with the stage, so a message quotes it. */
    internal fun quotingLog(message: String) = logs.quotingLog(message)

    /** Nothing of the last run is left: not its phone, its database, or the engine's logs and budget. */
    internal fun clear() {
        deleteTree(home.folder)
        FileSystem.SYSTEM.createDirectories(phoneFolder)
    }

    override fun close() {
        runBlocking { engine.close() }
        server.stop(gracePeriodMillis = 0, timeoutMillis = 0)
        deleteTree(folder)
    }
}
