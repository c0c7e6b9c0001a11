package dev.handset.tools.screen

import kotlinx.serialization.Serializable
import kotlinx.serialization.SerializationException
import kotlinx.serialization.json.Json
import okio.FileSystem
import okio.Path
import kotlin.concurrent.Volatile

/** One of Android's app operations that Handset has set to `ignore`, and the mode that it had. */
@Serializable
internal data class MutedOperation(val app: String, val operation: String, val earlier: String)

/** What Handset must put back. Android keeps such a setting across restarts, so this is in a [file], if there is one. */
internal class MutedApps(private val file: Pair<FileSystem, Path>? = null) {
    @Volatile
    private var known: List<MutedOperation>? = null

    /** Setting it throws [okio.IOException], and nothing may then be muted. */
    var all: List<MutedOperation>
        get() = known ?: read().also { known = it }
        set(value) {
            write(value)
            known = value
        }

    private fun read(): List<MutedOperation> {
        val (files, path) = file ?: return emptyList()
        if (!files.exists(path)) return emptyList()
        return try {
            Json.decodeFromString<List<MutedOperation>>(files.read(path) { readUtf8() })
        } catch (_: SerializationException) {
            emptyList()
        }
    }

    private fun write(value: List<MutedOperation>) {
        val (files, path) = file ?: return
        if (value.isEmpty()) return files.delete(path)
        val folder = checkNotNull(path.parent).also(files::createDirectories)
        val staged = folder / "${path.name}.new"
        val bytes = Json.encodeToString(value).encodeToByteArray()
        val handle = files.openReadWrite(staged)
        try {
            handle.resize(0)
            handle.write(0, bytes, 0, bytes.size)
            handle.flush()
        } finally {
            handle.close()
        }
        files.atomicMove(staged, path)
    }
}
