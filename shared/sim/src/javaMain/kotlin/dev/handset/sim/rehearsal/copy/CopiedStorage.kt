package dev.handset.sim.rehearsal.copy

import dev.handset.device.FileInfo
import dev.handset.device.FileType
import dev.handset.device.StoragePort
import dev.handset.sim.SimPhone
import dev.handset.words.words
import okio.FileHandle
import okio.Sink
import okio.buffer
import kotlin.time.Instant

/** Files are read where they are. Before one changes it is copied to the simulated [phone], and changed there. */
internal class CopiedStorage(private val reading: PhoneReading, private val phone: SimPhone) : StoragePort {
    private val disk = phone.storage

    /** For these paths and all under them, only the copy counts. */
    private val taken = mutableSetOf<String>()

    override val workspace get() = reading.once("workspace") { storage.workspace }
    override val workspaceTrash get() = reading.once("workspaceTrash") { storage.workspaceTrash }

    override fun stat(path: String): FileInfo? = if (isTaken(path)) disk.stat(path) else realInfo(path)

    override fun list(folder: String): List<String> {
        if (isTaken(folder)) return disk.list(folder)
        val own = taken.filter { it.parent == folder && disk.stat(it) != null }.map { it.substringAfterLast('/') }
        return realNames(folder).filter { "$folder/$it" !in taken } + own
    }

    override fun open(path: String): FileHandle =
        if (isTaken(path)) disk.open(path) else reading.bytesOf(realInfo(path)?.size ?: 0) { storage.open(path) }

    override fun create(path: String): Sink = disk.create(take(path))

    override fun makeFolder(path: String) = disk.makeFolder(take(path))

    override fun rename(from: String, to: String) = disk.rename(take(from), take(to))

    override fun delete(path: String) = disk.delete(take(path))

    override fun setModified(path: String, time: Instant) = disk.setModified(take(path), time)

    private fun realInfo(path: String) = reading.once("stat", path) { storage.stat(path) }

    private fun realNames(folder: String) = reading.once("list", folder) { storage.list(folder) }

    private fun isTaken(path: String) = generateSequence(path) { it.parent.ifEmpty { null } }.any { it in taken }

    private fun take(path: String): String {
        if (isTaken(path)) return path
        require(path.split('/').none { it == ".." }) { "$path is not a plain path." }
        phone.files.makeFolder(path.parent)
        copyTree(path)
        return path
    }

    private fun copyTree(path: String) {
        if (path in taken) return
        val info = realInfo(path)
        when (info?.type) {
            null -> Unit
            FileType.Folder -> {
                phone.files.makeFolder(path)
                realNames(path).forEach { copyTree("$path/$it") }
            }
            FileType.File -> {
                open(path).use { file -> disk.create(path).use { to -> file.source().buffer().use { it.readAll(to) } } }
                disk.setModified(path, info.modified)
            }
            FileType.Link, FileType.Other -> reading.lack(words("omitted_link", "Links are not copied."))
        }
        taken += path
    }
}

private val String.parent get() = substringBeforeLast('/', "")
