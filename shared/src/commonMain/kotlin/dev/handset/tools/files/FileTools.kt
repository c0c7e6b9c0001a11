package dev.handset.tools.files

import dev.handset.capability.CallContext
import dev.handset.capability.Tool
import dev.handset.device.DownloadPort
import dev.handset.device.OcrPort
import dev.handset.device.PhoneClock
import dev.handset.device.PicturePort
import dev.handset.device.StoragePort
import kotlinx.coroutines.currentCoroutineContext
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock

fun fileTools(
    storage: StoragePort,
    clock: PhoneClock,
    pictures: PicturePort,
    web: DownloadPort,
    ocr: OcrPort? = null,
): List<Tool> = with(Files(storage, clock)) {
    listOf(
        fileSearch(),
        fileRead(pictures, OcrReader(ocr)),
        fileList(),
        fileStat(),
        photoList(),
        fileWrite(),
        fileMove(),
        fileMkdir(),
        fileDownload(web),
        archiveExtract(),
        archiveCreate(),
        fileDelete(),
        fileRestore(),
    )
}

/** What the file tools share. */
internal class Files(private val storage: StoragePort, val clock: PhoneClock) {
    private val changing = Mutex()
    private var lastStamp = Long.MIN_VALUE
    val reader = ContentReader()
    val moves by lazy { FileMoves(this, GrantedPaths(storage)) }
    val additions = FileAdditions(this)

    suspend fun disk() = Disk(storage, currentCoroutineContext())

    fun trash(disk: Disk, root: Root) = Trash(disk, root, clock.now())

    /** Its moves go on the call's receipt. */
    suspend fun <T> CallContext.change(work: Change.() -> T): T {
        val (result, made) = changeUnrecorded { work() to made }
        record.add(made.map { (way, fingerprint) -> moves.lineOf(way, fingerprint) })
        return result
    }

    /** One change at a time, so that none replaces what another has just made. */
    suspend fun <T> changeUnrecorded(work: Change.() -> T): T = changing.withLock {
        val disk = disk()
        Change(disk, { trash(disk, it) }, ::nextStamp).perform(work)
    }

    private fun nextStamp() = maxOf(lastStamp + 1, clock.now().toEpochMilliseconds()).also { lastStamp = it }
}
