package dev.handset.sim.apps

import dev.handset.schema.child
import dev.handset.schema.childrenOf
import dev.handset.schema.decodeText
import dev.handset.schema.deleteTree
import dev.handset.sim.SimPhone
import kotlinx.datetime.toLocalDateTime
import okio.FileSystem
import okio.IOException
import okio.Path

/** The files of one folder of shared storage, which `where: {folder}` names. Links are neither shown nor followed. */
internal class FileRows(private val phone: SimPhone) : Rows {
    private val disk = FileSystem.SYSTEM
    private val root = disk.canonicalize(phone.files.root)

    override fun rows(where: Values): List<Values> = onDisk {
        val folder = where["folder"] ?: SHARED
        val place = real(folder)
        val listed = if (disk.listOrNull(place) == null) emptyList() else disk.childrenOf(place)
        val entries = listed.filter { it.parent == place }.map { it to disk.metadata(it) }
        entries.filter { (path, about) -> !path.name.startsWith(".") && about.symlinkTarget == null }
            .map { (path, about) ->
                val isText = about.isRegularFile && TEXT_FILE.matches(path.name) && (about.size ?: 0) <= MAX_TEXT
                val changed = phone.storage.phoneTimeOf(about.lastModifiedAtMillis ?: 0)
                mapOf(
                    KEY to "$folder/${path.name}",
                    "folder" to folder,
                    "name" to path.name,
                    "kind" to if (about.isDirectory) "Folder" else "File",
                    "icon" to if (about.isDirectory) "folder" else "note",
                    "modified" to "${changed.toLocalDateTime(phone.clock.zone)}".take(16).replace('T', ' '),
                    "editable" to "$isText",
                    "text" to if (isText) disk.read(path) { readByteString() }.decodeText() else "",
                )
            }
    }

    override fun add(row: Values) = onDisk {
        val path = free(row["folder"].orEmpty(), row["name"].orEmpty())
        disk.createDirectories(checkNotNull(path.parent))
        val original = row["copyOf"]
        when {
            original != null -> disk.copy(real(original), path)
            row["kind"] == "Folder" -> disk.createDirectory(path)
            else -> write(path, row["text"].orEmpty())
        }
    }

    override fun update(key: String, changes: Values) = onDisk {
        val folder = changes["folder"] ?: key.substringBeforeLast('/')
        val name = changes["name"] ?: key.substringAfterLast('/')
        val target = if (real("$folder/$name") == real(key)) real(key) else free(folder, name)
        disk.atomicMove(real(key), target)
        changes["text"]?.let { write(target, it) } ?: Unit
    }

    override fun remove(key: String) = onDisk { deleteTree(real(key)) }

    private fun write(path: Path, text: String) {
        disk.write(path) { writeUtf8(text) }
    }

    private fun free(folder: String, name: String): Path {
        if (name.isBlank() || name.startsWith(".") || '/' in name) throw AppError("Enter a name, with no slash.")
        return real("$folder/$name").also { if (disk.exists(it)) throw AppError("$name is there already.") }
    }

    private fun real(path: String): Path {
        val names = path.split('/').filter { it.isNotEmpty() }
        val isShared = "/${names.firstOrNull()}" == SHARED && ".." !in names && path.none { it in "\u0000\\" }
        if (!isShared) throw AppError("$path is not in $SHARED.")
        return names.fold(root) { folder, name ->
            if (disk.metadataOrNull(folder.child(name))?.symlinkTarget != null) throw AppError("$name is a link.")
            folder.child(name)
        }
    }

    private fun <T> onDisk(work: () -> T): T = try {
        work()
    } catch (_: IOException) {
        throw AppError("That file or folder cannot be used.")
    }

    private companion object {
        const val SHARED = "/sdcard"
        const val MAX_TEXT = 64 * 1024
        val TEXT_FILE = Regex("""[^.]+|.*\.(txt|md|csv|json|log)""")
    }
}
