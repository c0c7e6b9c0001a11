package dev.handset.tools.files

import dev.handset.capability.CallContext
import dev.handset.capability.Restorable
import dev.handset.capability.ThingChange
import dev.handset.capability.changeOf
import dev.handset.capability.failed
import dev.handset.device.FileType
import dev.handset.policy.Reads
import dev.handset.policy.TextSource
import dev.handset.tools.quoted
import dev.handset.words.Words
import dev.handset.words.words
import kotlinx.serialization.Serializable
import kotlinx.serialization.json.Json

/** Every change of files is some of these. Either end may be in the trash, and what is new comes from nowhere. */
@Serializable
internal data class FileWay(val from: String?, val to: String) {
    val key get() = Json.encodeToString(this)
}

/** The fingerprint of what is at each end of a [FileWay]. */
@Serializable
internal data class FileEnds(val from: String? = null, val to: String? = null)

/** Takes a move back by moving the other way. What has nowhere to go goes to the trash, so an undo erases nothing. */
internal class FileMoves(private val files: Files, private val paths: GrantedPaths) : Restorable<FileEnds> {
    override val kind = "file"
    override val states = FileEnds.serializer()
    override val reads = Reads(TextSource.File, private = true)

    /** For a move that has just been made. */
    fun lineOf(way: FileWay, fingerprint: String?): Pair<Words, ThingChange> {
        val before = FileEnds(from = fingerprint.takeIf { way.from != null })
        val after = FileEnds(to = fingerprint)
        return describe(way.key, before, after) to changeOf(way.key, before, after)
    }

    override suspend fun read(key: String): FileEnds {
        val (from, to) = Json.decodeFromString<FileWay>(key)
        val disk = files.disk()
        // Where case is ignored, a file that was respelt seems to have both names.
        val isRespelt = from.equals(to, ignoreCase = true)
        fun at(path: String) = disk.fingerprintOf(path.also { disk.checkUnlinked(it) })
            ?.takeUnless { isRespelt && path.fileName !in disk.list(path.parentPath) }
        return FileEnds(from?.let(::at), at(to))
    }

    override suspend fun CallContext.restore(key: String, state: FileEnds?): String {
        val way = Json.decodeFromString<FileWay>(key)
        return files.changeUnrecorded {
            if (state?.to == null) {
                way.copy(from = carry(way.to, way.from))
            } else {
                way.copy(to = checkNotNull(carry(way.from, way.to)))
            }
        }.key
    }

    /** Returns where it is now. */
    private fun Change.carry(source: String?, target: String?): String? = when {
        source == null -> checkNotNull(target).also(::makeFolders)
        target == null && disk.fingerprintOf(source) == EMPTY_FOLDER -> null.also { disk.delete(source) }
        target == null || paths.isInAnyTrash(target) -> {
            // Under its old id, by which the change that first put it there will look for it.
            val id = discard(source, formerId = target?.parentPath?.fileName)
            "${paths.rootOf(source).trash}/$id/${Trash.CONTENT}"
        }
        paths.isInAnyTrash(source) -> target.also { bringBack(readBack(source), it) }
        source.equals(target, ignoreCase = true) -> target.also { respell(source, it) }
        else -> target.also { move(readBack(source), it, overwrite = false, paths.rootOf(source)) }
    }

    override fun describe(key: String, before: FileEnds?, after: FileEnds?): Words {
        val way = Json.decodeFromString<FileWay>(key)
        val (source, target) = if (after?.to == null) way.to to way.from else way.from to way.to
        val from = "from" to quoted(source.orEmpty())
        val to = "to" to quoted(target.orEmpty())
        return when {
            source == null && after?.to == EMPTY_FOLDER -> words("did_make_folder", "Made the folder {to}", to)
            source == null -> words("did_create_file", "Created {to}", to)
            target == null -> words("did_remove_folder", "Removed the empty folder {from}", from)
            paths.isInAnyTrash(target) -> words("did_trash", "Moved {from} to the trash", from)
            paths.isInAnyTrash(source) -> words("did_restore_file", "Restored {to} from the trash", to)
            else -> words("did_move", "Moved {from} to {to}", from, to)
        }
    }

    /** A folder on the way may have become a link since. */
    private fun Disk.checkUnlinked(path: String) {
        val item = path.parentPath
        val isSound = when {
            paths.isInAnyTrash(path) -> listOf(item.parentPath, item).none { stat(it)?.type == FileType.Link }
            else -> paths.resolve(path, followLast = false) == path
        }
        if (!isSound) failed("A folder on its way has become a link.")
    }
}
