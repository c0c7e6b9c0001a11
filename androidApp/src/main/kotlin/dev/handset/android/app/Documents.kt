package dev.handset.android.app

import android.content.ContentResolver
import android.content.Context
import android.net.Uri
import android.provider.OpenableColumns
import dev.handset.schema.BadInput
import dev.handset.schema.child
import dev.handset.schema.deleteTree
import dev.handset.words.words
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.withContext
import okio.FileSystem
import okio.Path
import okio.Path.Companion.toOkioPath
import okio.buffer
import okio.sink
import okio.source
import java.util.UUID

/** Carries other apps' documents to and from the cache, since the core works on files. */
class Documents(private val context: Context) {
    private val files = FileSystem.SYSTEM
    private val folder = context.cacheDir.toOkioPath() / "documents"

    /** The copies last until the next call. */
    suspend fun fetch(uris: List<Uri>, mostMib: Long = MAX_MIB): List<Path> = withContext(Dispatchers.IO) {
        deleteTree(folder)
        uris.map { copyIn(it, mostMib) }
    }

    private fun copyIn(uri: Uri, mostMib: Long): Path {
        // Another app could name Handset's own files, which it cannot read itself.
        val isOwn = uri.host.orEmpty().substringAfter('@').startsWith("${context.packageName}.")
        if (uri.scheme != ContentResolver.SCHEME_CONTENT || isOwn) {
            throw BadInput(words("document_own", "{uri} is not another app's document.", "uri" to uri))
        }
        val name = nameOf(uri)
        val copy = (folder / "${UUID.randomUUID()}").also(files::createDirectories).child(name)
        val input =
            context.contentResolver.openInputStream(uri)
                ?: throw BadInput(words("document_not_opened", "{name} could not be opened.", "name" to name))
        input.source().use { source ->
            files.write(copy) {
                var size = 0L
                while (true) {
                    size += source.read(buffer, 1L shl 16).takeIf { it >= 0 } ?: break
                    if (size > mostMib shl 20) {
                        throw BadInput(
                            words(
                                "document_too_large",
                                "{name} is larger than {most} MiB.",
                                "name" to name,
                                "most" to mostMib,
                            ),
                        )
                    }
                    emitCompleteSegments()
                }
            }
        }
        return copy
    }

    /** The other app chooses it, so it is kept from being a path. */
    private fun nameOf(uri: Uri): String {
        val shown = context.contentResolver.query(uri, arrayOf(OpenableColumns.DISPLAY_NAME), null, null, null)?.use {
            if (it.moveToFirst()) it.getString(0) else null
        }
        return (shown ?: uri.lastPathSegment)
            .orEmpty()
            .replace(Regex("""[/\\\p{Cntrl}]"""), "_")
            .takeLast(60)
            .trimStart('.')
            .ifEmpty { "document" }
    }

    suspend fun <T> store(uri: Uri, write: suspend (Path) -> T): T = withContext(Dispatchers.IO) {
        val staged = context.cacheDir.toOkioPath() / "${UUID.randomUUID()}"
        try {
            write(staged).also {
                val output =
                    context.contentResolver.openOutputStream(uri, "wt")
                        ?: throw BadInput(words("document_not_writable", "{uri} is not writable.", "uri" to uri))
                output.sink().use { sink -> files.read(staged) { readAll(sink) } }
            }
        } finally {
            files.delete(staged)
        }
    }

    /** The file lasts until the next is shared, since the other app may read it late. */
    suspend fun share(name: String, write: suspend (Path) -> Unit) = withContext(Dispatchers.IO) {
        val outgoing = context.cacheDir.toOkioPath() / "outgoing"
        deleteTree(outgoing)
        // An app that got an earlier file of this name must not be able to read this one.
        val file = (outgoing / "${UUID.randomUUID()}").also(files::createDirectories).child(name)
        write(file)
        // A chat app may hand this type on, and Handset is offered for it.
        context.offerToApps(
            file.toFile(),
            if (name.endsWith(".yaml")) "application/yaml" else "application/octet-stream",
        )
    }

    private companion object {
        const val MAX_MIB = 1024L
    }
}
