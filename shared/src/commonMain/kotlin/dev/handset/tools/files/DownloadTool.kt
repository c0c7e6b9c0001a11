package dev.handset.tools.files

import dev.handset.capability.Carried
import dev.handset.capability.Group
import dev.handset.capability.Meaning
import dev.handset.capability.Means
import dev.handset.capability.Plan
import dev.handset.capability.ToolFacts
import dev.handset.capability.ToolFailure
import dev.handset.capability.ToolResult
import dev.handset.capability.failed
import dev.handset.capability.invalidArguments
import dev.handset.capability.plannedTool
import dev.handset.capability.usuallyReads
import dev.handset.capability.wrongArguments
import dev.handset.device.DownloadPort
import dev.handset.device.FileType
import dev.handset.device.SHARED_STORAGE
import dev.handset.device.Served
import dev.handset.policy.Risk
import dev.handset.schema.Doc
import dev.handset.schema.Length
import dev.handset.schema.Mistakes
import dev.handset.tools.DATA_NOTICE
import dev.handset.tools.browser.fetch
import dev.handset.tools.browser.objectionTo
import dev.handset.tools.browser.withScheme
import dev.handset.tools.quoted
import dev.handset.tools.sentenceOf
import dev.handset.words.words
import kotlinx.coroutines.withTimeoutOrNull
import kotlinx.serialization.Serializable
import okio.IOException
import kotlin.time.Duration.Companion.minutes

private const val MAX_DOWNLOAD_BYTES = 500 * MB
private const val DOWNLOADS = "$SHARED_STORAGE/Download/"

/** Less than the hub gives a call, so that the outcome of a slow download is known. */
private val TIME_LIMIT = 4.minutes

@Serializable
internal data class DownloadFile(
    @Length(1, 4096) @Means(Meaning.Url) val url: String,
    @Doc("A file, or a folder/. Default: $DOWNLOADS") @Means(Meaning.Path) val to: String = DOWNLOADS,
    @Doc(OVERWRITE_DOC) @Means(Meaning.Widening) val overwrite: Boolean = false,
) {
    val address get() = withScheme(url)

    fun summary(target: String) =
        words("file_download", "Download {url} to {path}", "url" to quoted(address), "path" to quoted(target))
}

internal fun Files.fileDownload(web: DownloadPort) = plannedTool<DownloadFile>(
    name = "file_download",
    group = Group.Files,
    risk = Risk.Write,
    description = "Download a file of up to ${showSize(MAX_DOWNLOAD_BYTES)} from the public web.",
    reads = Group.Browser.usuallyReads,
    facts = ToolFacts(alsoOf = Group.Browser),
    summary = { request ->
        objectionTo(request.address)?.let {
            wrongArguments("url $it. Only public addresses can be downloaded.", Mistakes.address, "url")
        }
        if (request.to.substringBefore('/').lowercase() in setOf("download", "downloads")) {
            invalidArguments("to would be in the workspace. For the user's downloads, start it with $DOWNLOADS.")
        }
        request.summary(request.to)
    },
) { request ->
    val found = disk()
    val path = found.paths.resolve(request.to)
    val isFolder = request.to.endsWith('/') || found.stat(path)?.type == FileType.Folder
    if (isFolder) found.checkFolders(path)
    // The server chooses the name in a folder, and must not choose what is replaced.
    val replaces = !isFolder && found.wouldReplace(path, request.overwrite)
    val scopes = found.scopesOf(if (isFolder) path else path.parentPath)
    Plan(sentenceOf(request.summary(path), replacing(replaces)), scopes, carries = Carried.Address(request.url)) {
        withDraftFor(path) { draft ->
            val arrival = web.receive(request.address, disk(), draft)
            change {
                val target = if (isFolder) disk.paths.resolve(disk.freePath(path, arrival.name)) else path
                val trashId = place(draft, target, overwrite = replaces)
                val isStrayPage = arrival.isPage && target.extension !in setOf("html", "htm")
                val caveat = if (isStrayPage) " The server sent a web page, perhaps a login." else ""
                ToolResult("Downloaded ${disk.describe(readBack(target))}.${replaced(trashId)}$caveat $DATA_NOTICE")
            }
        }
    }
}

/** A free path out of sight on the volume of [target], outside a change, so that a slow server holds up no other. */
private suspend fun <T> Files.withDraftFor(target: String, use: suspend (draft: String) -> T): T {
    val disk = disk()
    val folder = trash(disk, disk.paths.rootOf(target)).newWorkFolder(clock.now().toEpochMilliseconds())
    try {
        return use("$folder/new")
    } finally {
        // What cannot be erased now is purged later.
        runCatching { disk.erase(folder) }
    }
}

private class Arrival(val name: String, val isPage: Boolean)

private suspend fun DownloadPort.receive(address: String, disk: Disk, draft: String): Arrival = try {
    withTimeoutOrNull(TIME_LIMIT) {
        fetch(address) { url, served ->
            disk.saveWhole(served, draft)
            Arrival(served.nameFor(url), isPage = served.mediaType == "text/html")
        }
    }
        ?: failed(
            words(
                "failed_download_slow",
                "The download took over {minutes} minutes.",
                "minutes" to TIME_LIMIT.inWholeMinutes,
            ),
            BY_THE_BROWSER,
        )
} catch (failure: IOException) {
    failed(
        words(
            "failed_download",
            "The download failed: {why}. Nothing was saved.",
            "why" to quoted(failure.message.orEmpty()),
        ),
    )
} catch (failure: ToolFailure) {
    failed("${failure.message} Nothing was saved.", failure.result.reason)
}

private const val BY_THE_BROWSER = "app_open_link hands the address to the phone's browser."

private fun Disk.saveWhole(served: Served, draft: String) {
    fun checkSize(bytes: Long) {
        if (bytes > MAX_DOWNLOAD_BYTES) {
            failed(
                words("failed_download_size", "The file is over {size}.", "size" to showSize(MAX_DOWNLOAD_BYTES)),
                BY_THE_BROWSER,
            )
        }
    }
    val status = "status" to served.status
    when (served.status) {
        200, 203 -> Unit
        401, 403 -> failed(
            words("failed_login", "The server answered HTTP {status}, and may want a login.", status),
            BY_THE_BROWSER,
        )
        else -> failed(words("failed_http", "The server answered HTTP {status}.", status))
    }
    served.size?.let(::checkSize)
    save(draft, served.body, onProgress = ::checkSize)
}
