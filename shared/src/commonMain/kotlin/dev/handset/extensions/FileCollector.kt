package dev.handset.extensions

import dev.handset.device.FileType
import dev.handset.schema.BadInput
import dev.handset.tools.files.Unreadable
import dev.handset.tools.files.readZip
import dev.handset.tools.quoted
import okio.ByteString
import okio.FileSystem
import okio.IOException
import okio.Path
import okio.Source
import okio.buffer
import okio.use

internal const val MAX_SKILL_MIB = 20
internal const val MAX_SKILL_BYTES = MAX_SKILL_MIB * 1024L * 1024
private const val MAX_FILES = 1000
private const val MAX_DEPTH = 16

/** What a checkout or a desktop leaves in a folder. */
private val LITTER = setOf(".git", "node_modules", "__MACOSX", "__pycache__", ".DS_Store", "Thumbs.db")

/** Reads the files of [origin] into memory, by their relative paths, within the limits. Throws [BadInput]. */
internal class FileCollector(private val origin: String) {
    private val collected = mutableMapOf<String, ByteString>()
    private var room = MAX_SKILL_BYTES
    private var entries = 0

    fun fromFolder(fileSystem: FileSystem, folder: Path): Map<String, ByteString> = try {
        addFolder(fileSystem, folder, above = emptyList())
        collected
    } catch (failure: IOException) {
        throw BadInput("$origin cannot be read: ${failure.message}.")
    }

    private fun addFolder(fileSystem: FileSystem, folder: Path, above: List<String>) {
        for (path in fileSystem.list(folder).filter { it.name !in LITTER }) {
            val names = admit(above + path.name)
            val metadata = fileSystem.metadata(path)
            when {
                metadata.symlinkTarget != null -> refuse(names, "is a link")
                metadata.isDirectory -> addFolder(fileSystem, path, names)
                metadata.isRegularFile -> add(names, fileSystem.source(path))
            }
        }
    }

    fun fromZip(fileSystem: FileSystem, zip: Path): Map<String, ByteString> = try {
        fileSystem.openReadOnly(zip).use { file ->
            readZip(file) { all ->
                for (entry in all) {
                    val names = entry.name.split('/', '\\').filter { it.isNotEmpty() && it != "." }
                    if (names.isEmpty() || names.any { it in LITTER }) continue
                    if (entry.type == FileType.Link) refuse(names, "is a link")
                    if (entry.type == FileType.File) add(admit(names), entry.open())
                }
            }
        }
        collected
    } catch (unreadable: Unreadable) {
        throw BadInput("$origin cannot be read: ${unreadable.reason.substringBefore(". Pass")}.")
    }

    private fun admit(names: List<String>): List<String> {
        if (".." in names || names.any { '\u0000' in it || '\\' in it }) refuse(names, "is not a path within it")
        if (names.size > MAX_DEPTH) refuse(names, "is over $MAX_DEPTH folders deep")
        if (++entries > MAX_FILES) throw BadInput("$origin has over $MAX_FILES files, the limit.")
        return names
    }

    private fun add(names: List<String>, source: Source) = source.buffer().use { content ->
        if (content.request(room + 1)) throw BadInput("$origin holds over $MAX_SKILL_MIB MiB, the limit.")
        room -= content.buffer.size
        val path = names.joinToString("/")
        val clashes = collected.keys.any { it.startsWith("$path/") || path.startsWith("$it/") }
        if (clashes) refuse(names, "clashes with a file or folder of the same name")
        if (collected.put(path, content.readByteString()) != null) refuse(names, "is there twice")
    }

    private fun refuse(names: List<String>, why: String): Nothing =
        throw BadInput("In $origin, ${quoted(names.joinToString("/").take(200))} $why.")
}
