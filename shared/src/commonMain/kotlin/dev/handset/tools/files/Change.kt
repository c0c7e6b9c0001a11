package dev.handset.tools.files

import dev.handset.capability.failed
import dev.handset.device.FileType
import dev.handset.device.PermissionMissing
import dev.handset.tools.quoted
import kotlinx.coroutines.CancellationException
import okio.Buffer
import okio.IOException

/**
 * All or nothing. New content is made out of sight and renamed into place, and a failure takes back every step.
 * [nextStamp] gives the time in milliseconds, never the same twice.
 */
internal class Change(val disk: Disk, private val trashOf: (Root) -> Trash, private val nextStamp: () -> Long) {
    private val undoSteps = mutableListOf<() -> Unit>()
    private val workFolders = mutableListOf<String>()
    private val opened = mutableMapOf<Root, Trash>()
    private var isReversible = true

    /** Each move that a person would notice, with the fingerprint of what it moved. */
    val made = mutableListOf<Pair<FileWay, String?>>()

    fun <T> perform(work: Change.() -> T): T = try {
        work()
    } catch (failure: Throwable) {
        val outcome = if (undo()) "Nothing was changed." else "Part of it was done. Check the files and the trash."
        when (failure) {
            is CancellationException, is Error -> throw failure
            // Passed on, this would make the hub run the tool a second time.
            is PermissionMissing -> failed("The permission to use files was withdrawn during the call. $outcome")
            else -> failed("${failure.message} $outcome")
        }
    } finally {
        // What cannot be erased now is purged later.
        workFolders.forEach { runCatching { disk.erase(it) } }
    }

    /** A free path on the volume of [target]. Whatever is still there at the end is erased. */
    fun scratchFor(target: String) = trashFor(target).newWorkFolder(nextStamp()).also(workFolders::add) + "/new"

    /** Makes what is missing of [folder]. */
    fun makeFolders(folder: String) {
        disk.checkFolders(folder)
        val missing = generateSequence(folder) { it.parentPath }.takeWhile { disk.stat(it) == null }.toList()
        for (path in missing.asReversed()) {
            disk.makeFolder(path)
            undoSteps += { disk.delete(path) }
            note(from = null, path)
        }
    }

    /** Moves [path] to the trash, as what was at [origin], and returns its id there: its [formerId] if it can. */
    fun discard(path: String, origin: String = path, formerId: String? = null): String {
        val folder = with(trashFor(path)) { formerId?.let(::formerItemFolder) ?: newItemFolder(nextStamp()) }
        undoSteps += { disk.erase(folder) }
        disk.save("$folder/${Trash.ORIGIN}", Buffer().writeUtf8(origin))
        rename(path, "$folder/${Trash.CONTENT}")
        note(origin, "$folder/${Trash.CONTENT}")
        return folder.fileName
    }

    /**
     * Renames [from] to [target] on the same volume. Returns the trash id of the file that it replaced, if any.
     * With no [origin] it is something new.
     */
    fun place(from: String, target: String, overwrite: Boolean, origin: String? = null): String? {
        val replaces = disk.wouldReplace(target, overwrite, withFolder = disk.stat(from)?.type == FileType.Folder)
        makeFolders(target.parentPath)
        val trashId = if (replaces) discard(target) else null
        rename(from, target)
        note(origin, target)
        return trashId
    }

    /** Changes only the case of a name. */
    fun respell(from: String, to: String) {
        rename(from, to)
        note(from, to)
    }

    /** Moves the [content] of an item of the trash to [target], which must be free. */
    fun bringBack(content: Found, target: String) {
        val root = disk.paths.roots.first { content.path.isWithin(it.trash) }
        move(content, target, overwrite = false, root)
        rename(content.path.parentPath, scratchFor(root.path))
    }

    /** Replaces a file with one that holds all of it, so there is nothing to keep. This must be the last step. */
    fun supersede(from: String, target: String) {
        disk.checkActive()
        disk.rename(from, target)
        isReversible = false
    }

    private fun rename(from: String, to: String) {
        disk.checkActive()
        disk.rename(from, to)
        undoSteps += { disk.rename(to, from) }
    }

    /** Moves something to another volume or within one. The original goes only once the copy is in place. */
    fun move(source: Found, target: String, overwrite: Boolean, from: Root): String? {
        if (from == disk.paths.rootOf(target)) return place(source.path, target, overwrite, source.path)
        val copy = scratchFor(target)
        val leftOut = disk.copyTree(source, copy)
        if (leftOut.links > 0) failed("Links and special files cannot move between shared storage and the workspace.")
        if (leftOut.closed.isNotEmpty()) failed("It cannot be moved whole.${closedFolders(leftOut.closed)}")
        return place(copy, target, overwrite, source.path).also { rename(source.path, scratchFor(from.path)) }
    }

    fun readBack(path: String) = Found(path, disk.stat(path) ?: failed("The phone did not keep ${quoted(path)}."))

    /** What cannot be read can still be moved. An undo then leaves it alone. */
    private fun note(from: String?, to: String) {
        val fingerprint = try {
            disk.fingerprintOf(to)
        } catch (_: IOException) {
            "unreadable"
        }
        made += FileWay(from, to) to fingerprint
    }

    private fun trashFor(path: String) =
        disk.paths.rootOf(path).let { root -> opened.getOrPut(root) { trashOf(root).apply { purge() } } }

    /** Stops at the first step that fails, since an earlier one may erase what that step had to bring back. */
    private fun undo() = isReversible && runCatching { undoSteps.asReversed().forEach { it() } }.isSuccess
}

/** Whether a file at [target] would go to the trash. Fails if anything is in the way that may not. */
internal fun Disk.wouldReplace(target: String, overwrite: Boolean, withFolder: Boolean = false): Boolean {
    val existing = stat(target) ?: return false.also { checkFolders(target.parentPath) }
    val name = quoted(target)
    return when {
        // A whole folder goes only through file_delete, which always asks.
        existing.type == FileType.Folder -> failed("$name is a folder, which is never overwritten.")
        existing.type != FileType.File -> failed("$name is a link or a special file, which is never overwritten.")
        withFolder -> failed("$name is a file, so a folder cannot take its place.")
        !overwrite -> failed("$name already exists. To replace it, pass overwrite: true.")
        else -> true
    }
}

/** Fails unless [folder] is one, or can be made one. */
internal fun Disk.checkFolders(folder: String) {
    val root = paths.rootOf(folder).path
    for (path in folder.removePrefix(root).pathNames().runningFold(root) { parent, name -> "$parent/$name" }) {
        val info = stat(path) ?: return
        if (info.type != FileType.Folder) failed("${quoted(path)} exists and is not a folder.")
    }
}
