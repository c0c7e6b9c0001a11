package dev.handset.device

import kotlinx.serialization.json.JsonPrimitive
import okio.FileHandle
import okio.FileSystem
import okio.ForwardingSink
import okio.Path.Companion.toOkioPath
import okio.Sink
import okio.sink
import java.io.IOException
import java.nio.channels.Channels
import java.nio.channels.FileChannel
import java.nio.file.DirectoryNotEmptyException
import java.nio.file.FileAlreadyExistsException
import java.nio.file.FileSystemException
import java.nio.file.Files
import java.nio.file.InvalidPathException
import java.nio.file.LinkOption.NOFOLLOW_LINKS
import java.nio.file.NoSuchFileException
import java.nio.file.Path
import java.nio.file.StandardCopyOption.ATOMIC_MOVE
import java.nio.file.StandardOpenOption.CREATE_NEW
import java.nio.file.StandardOpenOption.WRITE
import java.nio.file.attribute.BasicFileAttributeView
import java.nio.file.attribute.BasicFileAttributes
import java.nio.file.attribute.FileTime
import kotlin.time.Instant

/** The storage port over a real disk, whose errors name only the phone's paths. */
abstract class DiskStorage : StoragePort {
    /** How far the phone's clock is ahead of the one that stamps the files. */
    protected open val clockLeadMs = 0L

    /** Where [path] is, or null if it cannot be there. Throws [PermissionMissing]. */
    protected abstract fun locate(path: String): Path?

    protected open fun targetOf(link: Path) = "${Files.readSymbolicLink(link)}"

    /** Told of each file that is written, moved, deleted or dated. */
    protected open fun onChanged(path: String) = Unit

    override fun stat(path: String): FileInfo? = translating(path) {
        val real = locate(path) ?: return null
        val attributes = try {
            Files.readAttributes(real, BasicFileAttributes::class.java, NOFOLLOW_LINKS)
        } catch (failure: FileSystemException) {
            if (failure is NoSuchFileException || !Files.isDirectory(real.parent)) return null
            throw failure
        }
        val type = when {
            attributes.isSymbolicLink -> FileType.Link
            attributes.isDirectory -> FileType.Folder
            attributes.isRegularFile -> FileType.File
            else -> FileType.Other
        }
        val modified = phoneTimeOf(attributes.lastModifiedTime().toMillis())
        FileInfo(type, attributes.size(), modified, if (type == FileType.Link) targetOf(real) else null)
    }

    override fun list(folder: String): List<String> = at(folder) { real ->
        if (!Files.isDirectory(real, NOFOLLOW_LINKS)) throw FileSystemException(null, null, "Not a folder")
        Files.newDirectoryStream(real).use { entries -> entries.map { "${it.fileName}" } }
    }

    override fun open(path: String): FileHandle = at(path) { real ->
        if (!Files.isRegularFile(real, NOFOLLOW_LINKS)) throw FileSystemException(null, null, "Not a file")
        FileSystem.SYSTEM.openReadOnly(real.toFile().toOkioPath())
    }

    override fun create(path: String): Sink = at(path) { real ->
        val channel = FileChannel.open(real, CREATE_NEW, WRITE)
        object : ForwardingSink(Channels.newOutputStream(channel).sink()) {
            override fun close() {
                channel.use { if (it.isOpen) it.force(false) }
                onChanged(path)
            }
        }
    }

    override fun makeFolder(path: String) {
        at(path) { Files.createDirectory(it) }
    }

    override fun rename(from: String, to: String) {
        val target = at(to) { it }
        at(from) { Files.move(it, target, ATOMIC_MOVE) }
        onChanged(from)
        onChanged(to)
    }

    override fun delete(path: String) {
        at(path) { Files.delete(it) }
        onChanged(path)
    }

    override fun setModified(path: String, time: Instant) {
        at(path) { stamp(it.toOkioPath(), time) }
        onChanged(path)
    }

    /** Dates a file of the disk by the phone's clock, with no check of permissions. */
    fun stamp(real: okio.Path, time: Instant) =
        Files.getFileAttributeView(real.toNioPath(), BasicFileAttributeView::class.java, NOFOLLOW_LINKS)
            .setTimes(FileTime.fromMillis(time.toEpochMilliseconds() - clockLeadMs), null, null)

    fun phoneTimeOf(diskMillis: Long) = Instant.fromEpochMilliseconds(diskMillis + clockLeadMs)

    private fun <T> at(path: String, work: (Path) -> T): T =
        translating(path) { work(locate(path) ?: throw NoSuchFileException(null)) }

    /** Java's own messages are often just the real path. */
    private inline fun <T> translating(path: String, work: () -> T): T = try {
        work()
    } catch (failure: IOException) {
        val reason = when (failure) {
            is NoSuchFileException -> "No such file or folder"
            is FileAlreadyExistsException -> "It exists already"
            is DirectoryNotEmptyException -> "The folder is not empty"
            else -> (failure as? FileSystemException)?.reason ?: "Access was refused"
        }
        throw IOException("${JsonPrimitive(path)}: $reason.", failure)
    } catch (failure: InvalidPathException) {
        throw IOException("${JsonPrimitive(path)}: Not a valid name.", failure)
    }

    companion object {
        fun isShared(path: String) = "$path/".startsWith("$SHARED_STORAGE/")
    }
}
