package dev.handset.tools.files

import dev.handset.capability.CallContext
import dev.handset.capability.Restorable
import dev.handset.device.FileType
import dev.handset.tools.quoted
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.Json
import okio.Buffer
import okio.ByteString.Companion.encodeUtf8
import kotlin.time.Instant

/** The place in a text file at which something was added. */
@Serializable
internal data class FileEnd(val path: String, val offset: Long) {
    val key get() = Json.encodeToString(this)
}

/** The [text] from there on, and the hash of all before it. */
@Serializable
internal data class FileTail(val start: String, val text: String, val modified: Instant)

/** Keeps only what was added, since a rule that logs to a file would fill the trash with its copies. */
internal class FileAdditions(private val files: Files) : Restorable<FileTail> {
    override val kind = "file_end"
    override val states = FileTail.serializer()
    override val reads = null

    override suspend fun read(key: String): FileTail? {
        val (path, offset) = Json.decodeFromString<FileEnd>(key)
        val disk = files.disk()
        val info = disk.stat(disk.paths.resolve(path))
            ?.takeIf { it.type == FileType.File && it.size in offset..offset + MAX_TEXT_BYTES } ?: return null
        return disk.read(disk.paths.resolve(path)) {
            FileTail(it.readByteString(offset).sha256().hex(), it.readUtf8(), info.modified)
        }
    }

    override suspend fun CallContext.restore(key: String, state: FileTail?): String = files.changeUnrecorded {
        val (given, offset) = Json.decodeFromString<FileEnd>(key)
        val path = disk.paths.resolve(given)
        val tail = checkNotNull(state)
        val draft = scratchFor(path)
        disk.save(draft, Buffer().write(disk.read(path) { it.readByteString(offset) }).writeUtf8(tail.text))
        disk.setModified(draft, tail.modified)
        supersede(draft, path)
        key
    }

    override fun describe(key: String, before: FileTail?, after: FileTail?): Words {
        val path = "path" to quoted(Json.decodeFromString<FileEnd>(key).path)
        val growth = after?.text.orEmpty().encodeUtf8().size - before?.text.orEmpty().encodeUtf8().size.toLong()
        return when {
            growth < 0 -> words("did_shorten", "Took {size} off the end of {path}", "size" to showSize(-growth), path)
            else -> words("did_append", "Added {size} to {path}", "size" to showSize(growth), path)
        }
    }
}
