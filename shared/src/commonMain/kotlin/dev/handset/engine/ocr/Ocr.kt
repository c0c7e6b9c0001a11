package dev.handset.engine.ocr

import dev.handset.device.GreyPicture
import dev.handset.device.OcrFailure
import dev.handset.device.OcrLine
import dev.handset.device.OcrPort
import dev.handset.device.PictureKind
import dev.handset.engine.Engine
import dev.handset.engine.EngineFailure
import dev.handset.wire.Request
import dev.handset.wire.Routes
import dev.handset.wire.wireJson
import kotlinx.coroutines.CancellationException
import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.CoroutineScope
import kotlinx.coroutines.Job
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.SupervisorJob
import kotlinx.coroutines.delay
import kotlinx.coroutines.launch
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import kotlinx.coroutines.withContext
import kotlinx.serialization.SerializationException
import okio.FileSystem
import okio.Path
import kotlin.io.encoding.Base64
import kotlin.time.Duration
import kotlin.time.Duration.Companion.seconds

fun interface OcrStarter {
    /** Starts the engine's reader, whose connection is served in [scope]. Throws [EngineFailure]. */
    suspend fun launchOcr(scope: CoroutineScope, routes: Routes): Engine
}

/** A home's OCR models, and the process that reads with them. That starts when needed, and ends after [idleLimit]. */
class Ocr(
    home: Path,
    private val files: FileSystem,
    private val io: CoroutineDispatcher,
    private val idleLimit: Duration = 60.seconds,
    private val starter: OcrStarter,
) : OcrPort {
    val folder = home / "ocr"
    private val record = folder / "models.json"

    /** In real time, also where the phone's time is virtual. */
    private val scope = CoroutineScope(io + SupervisorJob())
    private val turn = Mutex()
    private var reader: Engine? = null
    private var idling: Job? = null

    override val isInstalled get() = files.exists(record)

    /** Null if none are installed, or their record is damaged. */
    fun models(): OcrModels? = try {
        if (isInstalled) wireJson.decodeFromString<OcrModels>(files.read(record) { readUtf8() }) else null
    } catch (_: SerializationException) {
        null
    }

    override suspend fun read(picture: GreyPicture, kind: PictureKind): List<OcrLine> = turn.withLock {
        idling?.cancel()
        val (width, height) = picture.size
        try {
            val running = reader?.takeIf { it.isRunning } ?: starter.launchOcr(scope, Routes()).also { reader = it }
            val params = OcrWire.Read("$folder", kind.name.lowercase(), width, height, Base64.encode(picture.shades))
            running.call(OcrWire.read, params).lines.map { it.toOcrLine() }.also { letGoLater() }
        } catch (failure: EngineFailure) {
            letGo()
            throw OcrFailure(failure.words)
        } catch (stopped: CancellationException) {
            // It would go on working for nobody.
            letGo()
            throw stopped
        }
    }

    /** Throws [EngineFailure], and the models that were there stay. */
    suspend fun download(hub: String?, onProgress: (OcrProgress) -> Unit): OcrModels {
        val routes = Routes().apply { take(OcrWire.progress) { onProgress(it) } }
        return install(OcrWire.download, OcrWire.Download("$folder", hub ?: MAKERS_HUB), routes)
    }

    /** Throws [EngineFailure], and the models that were there stay. */
    suspend fun copyFrom(source: Path): OcrModels = install(OcrWire.copy, OcrWire.Copy("$folder", "$source"), Routes())

    suspend fun remove() = turn.withLock {
        letGo()
        withContext(io) {
            files.delete(record)
            files.deleteRecursively(folder)
        }
    }

    /** Ends the reader. The next picture starts another. */
    suspend fun release() = withContext(NonCancellable) { turn.withLock { letGo() } }

    /** In a process of its own, so that the old models go on reading meanwhile. */
    private suspend fun <Params> install(
        method: Request<Params, OcrModels>,
        params: Params,
        routes: Routes,
    ): OcrModels {
        val installer = starter.launchOcr(scope, routes)
        try {
            return installer.call(method, params)
        } finally {
            installer.kill()
            release()
        }
    }

    private fun letGoLater() {
        idling = scope.launch {
            delay(idleLimit)
            turn.withLock { letGo() }
        }
    }

    private suspend fun letGo() {
        val ending = reader
        reader = null
        idling?.cancel()
        ending?.kill()
    }

    private companion object {
        const val MAKERS_HUB = "https://huggingface.co"
    }
}
